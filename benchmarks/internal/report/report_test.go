package report_test

import (
	"strings"
	"testing"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
)

func TestAnUnsolvedRunGivesNoFigure(t *testing.T) {
	run := report.Run{Rows: []report.Row{{Family: "most", Instance: "a", Size: 6, Solver: "default", Seconds: 8, Limit: 8}}}
	table := strings.Join(strings.Fields(report.Markdown(run)), " ")
	if want := "| at least 10642 | 1 unsolved | **no** |"; !strings.Contains(table, want) {
		t.Errorf("no %q in %s", want, table)
	}
}

func TestUnsolvedCountsTwiceTheLimit(t *testing.T) {
	run := report.Run{Rows: []report.Row{
		{Family: "planted-large", Instance: "a", Size: 100, Solver: "direct", Solved: true, Seconds: 1, Limit: 8},
		{Family: "planted-large", Instance: "a", Size: 100, Solver: "clingo", Seconds: 8, Limit: 8},
		{Family: "planted-large", Instance: "b", Size: 144, Solver: "direct", Seconds: 8, Limit: 8},
		{Family: "planted-large", Instance: "b", Size: 144, Solver: "clingo", Seconds: 8, Limit: 8},
	}}
	table := strings.Join(strings.Fields(report.Markdown(run)), " ")
	for _, want := range []string{"| direct | 1/2 | 17 s | 1 s |", "| clingo | 0/2 | 32 s |", "| 1.88× | **no** |", "| 16× | yes |"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in %s", want, table)
		}
	}
	if plots, err := report.Plots(run); err != nil || len(plots) != 2 {
		t.Errorf("%d plots, %v", len(plots), err)
	}
}

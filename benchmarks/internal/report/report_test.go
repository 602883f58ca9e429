package report_test

import (
	"strings"
	"testing"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
)

func TestSolversAreComparedOnTheInstancesThatTheyRan(t *testing.T) {
	run := report.Run{Rows: []report.Row{
		{Instance: "a", Size: 100, Solver: "default", Solved: true, Seconds: 1},
		{Instance: "a", Size: 100, Solver: "clingo", Seconds: 8},
		{Instance: "b", Size: 144, Solver: "default", Seconds: 8},
		{Instance: "b", Size: 144, Solver: "clingo", Skipped: true},
	}}
	for i := range run.Rows {
		run.Rows[i].Family, run.Rows[i].Limit = "planted-large", 8
	}
	table := strings.Join(strings.Fields(report.Markdown(run)), " ")
	for _, want := range []string{"| default | 1/2 | | 17 s | | 1 s |", "| clingo | 0/1 | 1 | 16 s | 16 | |"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in %s", want, table)
		}
	}
	if plots, err := report.Plots(run); err != nil || len(plots) != 2 {
		t.Errorf("%d plots, %v", len(plots), err)
	}
}

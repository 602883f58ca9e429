package main

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
)

func TestADisagreementFailsTheRun(t *testing.T) {
	if _, err := exec.LookPath("echo"); err != nil {
		t.Skip(err)
	}
	asSaid := func(o bench.Outcome) (bench.Verdict, error) { return bench.Verdict(strings.TrimSpace(o.Stdout)), nil }
	f := family{plan: func(s *planner) {
		s.add(bench.Row{File: "i"}, gini, asSaid, "echo", "unique")
		s.add(bench.Row{File: "i"}, wordCount, asSaid, "echo", "timed")
		s.add(bench.Row{File: "i"}, direct, asSaid, "echo", "several")
	}}
	_, err := suite{}.measure(t.Context(), f)
	if err == nil || !strings.Contains(err.Error(), "gini says unique, but direct says several") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongLayoutFailsTheRun(t *testing.T) {
	judge := judgeLayouts(bench.IsItUnique, puzzle.Puzzle{Words: []puzzle.Word{"AB"}})
	for output, want := range map[string]string{
		`{"status":"solved","layouts":[[["A","B"],["?"]]]}`: "does not solve", `{"status":"solved"}`: "no layout",
	} {
		if _, err := judge(bench.Outcome{Stdout: output}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", output, err)
		}
	}
}

func TestTheBestIsChosenForEachInstance(t *testing.T) {
	row := func(file string, one solver, seconds float64, verdict bench.Verdict) bench.Row {
		plan := bench.Plan{Limit: 4 * time.Second}
		return bench.Row{Plan: plan, File: file, Backend: one.name, Median: seconds, Verdict: verdict}
	}
	all := results{{family{Name: "f", racing: true}, []bench.Row{
		row("a", byDefault, 0.09, bench.Unique), row("a", gini, 0.01, bench.Unique), row("a", direct, 2, bench.Unique),
		row("b", byDefault, 2, bench.Unique), row("b", gini, 0.1, bench.Unknown), row("b", direct, 2, bench.Unique),
	}}}
	for table, want := range map[string]string{
		all.headline(): "| f | 2/2, ×0.52 | 1/2, ×2.00 | not run | not run | 2/2, ×1.00 | 2/2, ×0.50 | not run |",
		all.duels():    "| f | 3.00, at worst 1.00 |",
	} {
		if !strings.Contains(strings.Join(strings.Fields(table), " "), want) {
			t.Errorf("no %q in\n%s", want, table)
		}
	}
}

package suite

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/run"
	"github.com/blocksat/blocksat/puzzle"
)

func TestADisagreementFailsTheRun(t *testing.T) {
	saying := func(answer string) entrant {
		return entrant{solver: answer, inline: func(_ context.Context, row *report.Row) error {
			row.Answer = answer
			return nil
		}}
	}
	s := Suite{Limits: run.Limits{Time: time.Minute}}
	if _, err := s.Run(t.Context(), "f", Instance{entrants: []entrant{saying("1"), saying("1"), saying("2")}}); err == nil || !strings.Contains(err.Error(), "says 2") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongLayoutFailsTheRun(t *testing.T) {
	judge := judgeLayout(&puzzle.Puzzle{Words: []puzzle.Word{"AB"}})
	if err := judge(&report.Row{}, run.Outcome{Stdout: "AB\nCD\n"}); err == nil {
		t.Error("a wrong layout passed")
	}
}

func TestATimeOutIsUnsolved(t *testing.T) {
	if _, err := exec.LookPath("sleep"); err != nil {
		t.Skip(err)
	}
	s := Suite{Limits: run.Limits{Time: 20 * time.Millisecond, MemoryMB: 100}}
	rows, err := s.Run(t.Context(), "f", Instance{entrants: []entrant{{commands: [][]string{{"sleep", "3600"}}}}})
	if err != nil || rows[0].Solved {
		t.Errorf("got %+v, %v", rows, err)
	}
}

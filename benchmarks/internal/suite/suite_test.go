package suite

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
)

func TestADisagreementFailsTheRun(t *testing.T) {
	saying := func(answer string) entrant {
		return entrant{solver: answer, inline: func(_ context.Context, row *report.Row) error {
			row.Answer = answer
			return nil
		}}
	}
	s := Suite{Limits: bench.Limits{Time: time.Minute}}
	_, err := s.Run(t.Context(), "f", Instance{entrants: []entrant{saying("1"), saying("1"), saying("2")}})
	if err == nil || !strings.Contains(err.Error(), "says 2") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongLayoutFailsTheRun(t *testing.T) {
	judge := judgeLayout(&puzzle.Puzzle{Words: []puzzle.Word{"AB"}})
	err := judge(&report.Row{}, bench.Outcome{Stdout: `{"status":"solved","layouts":[[["A","B"],["?"]]]}`})
	if err == nil || !strings.Contains(err.Error(), "wrong layout") {
		t.Errorf("got %v", err)
	}
}

func TestTimeOutsAreUnsolvedAndRationed(t *testing.T) {
	if _, err := exec.LookPath("sleep"); err != nil {
		t.Skip(err)
	}
	sleep := bench.Command{Argv: []string{"sleep", "3600"}}
	in := Instance{entrants: []entrant{{solver: byDefault, command: sleep}, {solver: gini, command: sleep}}}
	s := Suite{Limits: bench.Limits{Time: 20 * time.Millisecond}, Ration: 1}
	for _, want := range []struct {
		family  string
		skipped bool
	}{{"f", false}, {"f", true}, {"g", false}} {
		rows, err := s.Run(t.Context(), want.family, in)
		if err != nil || rows[0].Solved || rows[1].Solved || rows[0].Skipped || rows[1].Skipped != want.skipped {
			t.Errorf("want %+v, got %+v, %v", want, rows, err)
		}
	}
}

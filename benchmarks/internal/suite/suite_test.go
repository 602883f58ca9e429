package suite

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/puzzle"
)

func TestADisagreementFailsTheRun(t *testing.T) {
	saying := func(answer string) entrant {
		return entrant{solver: answer, inline: func(_ context.Context, row *Row) error {
			row.Answer = answer
			return nil
		}}
	}
	s := Suite{Limits: bench.Limits{Time: time.Minute}}
	_, err := s.runInstance(t.Context(), instance{"i", []entrant{saying("1"), saying("1"), saying("2")}}, func(Row) {})
	if err == nil || !strings.Contains(err.Error(), "says 2") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongLayoutFailsTheRun(t *testing.T) {
	judge := judgeLayout(&puzzle.Puzzle{Words: []puzzle.Word{"AB"}})
	err := judge(&Row{}, bench.Outcome{Stdout: `{"status":"solved","layouts":[[["A","B"],["?"]]]}`})
	if err == nil || !strings.Contains(err.Error(), "wrong layout") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsLeftOutIsLeftOutForAllAndSaid(t *testing.T) {
	answering := func(solver solver, seconds float64, err error) entrant {
		return entrant{solver: solver.name, inline: func(_ context.Context, row *Row) error {
			row.Seconds = seconds
			return err
		}}
	}
	family := Family{Name: "f", racing: true, make: func(*Suite, context.Context) ([]instance, error) {
		return []instance{
			{"a", []entrant{answering(gini, 3, nil), answering(direct, 2, nil)}},
			{"b", []entrant{answering(gini, 1, nil), answering(direct, 1, context.DeadlineExceeded)}},
		}, nil
	}}
	s := Suite{Limits: bench.Limits{Time: time.Minute}}
	r, err := s.Run(t.Context(), family, func(Row) {})
	headline := strings.Join(strings.Fields(Results{r}.Headline()), " ")
	for _, want := range []string{
		"| f | not run | 1/1, ×1.50 | not run | not run | 1/1, ×1.00 | not run |",
		"`f`: the budget ran out", "`f`: no run of default, gini+candidates, gophersat or clingo.",
	} {
		if err != nil || !strings.Contains(headline, want) {
			t.Errorf("%v; no %q in %s", err, want, headline)
		}
	}
}

func TestATimeOutIsUnsolved(t *testing.T) {
	if _, err := exec.LookPath("sleep"); err != nil {
		t.Skip(err)
	}
	in := instance{"i", []entrant{{solver: "sleep", command: bench.Command{Argv: []string{"sleep", "3600"}}}}}
	s := Suite{Limits: bench.Limits{Time: 20 * time.Millisecond}}
	if rows, err := s.runInstance(t.Context(), in, func(Row) {}); err != nil || rows[0].Solved {
		t.Errorf("got %+v, %v", rows, err)
	}
}

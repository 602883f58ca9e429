package engine

import (
	"context"
	"errors"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/sattest"
)

func numbered(t *testing.T, source string) *problem.Problem {
	t.Helper()
	p, err := puzzle.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := problem.New(p)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

var counting = Solver{Name: "gini", New: gini.New, Stops: true, Counts: true, Cores: true}

func newEngine(way Way, solver Solver) *Engine {
	return &Engine{Stats: &Stats{}, Way: way, Solver: solver, SATAlone: way == BySAT}
}

func TestDeciders(t *testing.T) {
	const triangle, path = "blocks: 2\nfaces: 2\nwords: AB BC CA", "blocks: 2\nfaces: 2\nwords: AB BC"
	for _, way := range []Way{Auto, BySAT, Direct, Race} {
		e := newEngine(way, counting)
		for i, test := range []struct {
			source string
			decide Decider
			found  bool
			err    error
		}{
			{path, e.Guesser(1), true, nil},
			{path + "\nknown: A C", e.Prover(work.Endless), true, nil},
			{triangle, e.Guesser(1), false, work.ErrSpent},
			{triangle, e.Prover(work.Endless), false, nil},
		} {
			if way == BySAT {
				test.err = nil // even a short run is a proof
			}
			on, err := test.decide(t.Context(), numbered(t, test.source), nil)
			if (on != nil) != test.found || !errors.Is(err, test.err) {
				t.Errorf("way %d, case %d: got %v, %v", way, i, on, err)
			}
		}
	}
}

func TestBudgetEndsAHardProof(t *testing.T) {
	for _, solver := range []Solver{counting, {Name: "uncounted", New: gini.New, Stops: true}} {
		err := work.Within(t.Context(), 20e6, func(ctx context.Context) error {
			_, err := newEngine(BySAT, solver).Formula(ctx, sattest.Pigeonhole(20))
			return err
		})
		if !errors.Is(err, work.ErrSpent) {
			t.Errorf("%s: got %v", solver.Name, err)
		}
	}
}

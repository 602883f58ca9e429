package design_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// stalled never answers, as a solver on a hard proof does.
type stalled struct{}

func (stalled) Add(...cnf.Lit) {}

func (stalled) Solve(ctx context.Context, _ ...cnf.Lit) (sat.Result, error) {
	<-ctx.Done()
	return sat.Result{}, ctx.Err()
}

func TestFewestSettlesForTheBestFound(t *testing.T) {
	// Counting allows two blocks, but three letters that all share words need three, or a fourth face.
	p := &puzzle.Puzzle{Faces: []int{2}, Words: []puzzle.Word{"AB", "BC", "CA", "D"}, Repeats: true}
	solver := sat.Factory(func() sat.Solver { return stalled{} })
	r, err := design.Fewest(t.Context(), p, solve.Options{Solver: &solver, Patience: 10 * time.Millisecond}, nil)
	if err != nil || len(r.Layout) != 3 || r.AtLeast != 2 || !errors.Is(r.Stopped, solve.ErrOutOfPatience) {
		t.Errorf("got %+v, %v", r, err)
	}
}

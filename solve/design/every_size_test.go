package design_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

func TestFewestWithRareRulesAgreesWithBruteForce(t *testing.T) {
	const mostBlocks = 3 // for the brute force
	found := 0
	brute.Trials(t, 500, func(random *rand.Rand) {
		small := brute.WithRareRules(random, brute.RandomSplits(random, random.IntN(2) == 0))
		if len(small.Quotas)+small.Except == 0 || len(strings.Join(small.Words, "")) > 7 {
			return
		}
		faces, want := min(small.Sizes[0], 2), 0
		for blocks := mostBlocks; blocks > 0; blocks-- {
			small.Sizes = slices.Repeat([]int{faces}, blocks)
			if small.HasLayout() {
				want = blocks
			}
		}
		r, err := design.Fewest(t.Context(), read(t, small.String()), solve.Options{}, nil)
		right := len(r.Layout) == want || want == 0 && len(r.Layout) > mostBlocks
		if err != nil && !errors.Is(err, puzzle.ErrNoSolution) || !right || err == nil && !r.Optimal() {
			t.Fatalf("got %+v, %v; want %d blocks for\n%s", r, err, want, small)
		}
		checkSpelled(t, r.Layout, read(t, small.String()))
		found += min(want, 1)
	})
	if found < 30 {
		t.Errorf("only %d had a design", found)
	}
}

// laboured is a solver for which every question takes more than a few seconds' work.
type laboured struct{ sat.Solver }

func (s laboured) Solve(ctx context.Context, assume ...cnf.Lit) (sat.Result, error) {
	work.Charge(ctx, 2*engine.BriefWork)
	return s.Solver.Solve(ctx, assume...)
}

func TestSizesThatWerePutOffAreSettled(t *testing.T) {
	p := read(t, "repeats: yes\nfaces: 2\neach: at most 1 of A B C D E\nwords: AB CD E")
	solver := sat.Factory(func() sat.Solver { return laboured{gini.New()} })
	r, err := design.Fewest(t.Context(), p, solve.Options{Solver: &solver}, nil)
	if err != nil || len(r.Layout) != 5 || !r.Optimal() {
		t.Errorf("got %+v, %v", r, err)
	}
	r, err = design.Fewest(t.Context(), p, solve.Options{Solver: &solver, Patience: engine.BriefWork}, nil)
	if err != nil || len(r.Layout) != 5 || r.Optimal() || !errors.Is(r.Stopped, solve.ErrOutOfPatience) {
		t.Errorf("with little patience: got %+v, %v", r, err)
	}
}

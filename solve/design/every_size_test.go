package design_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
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

package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
)

// withAnyRule returns a small puzzle with repeats, or nil for its problem if it is plainly impossible.
func withAnyRule(t *testing.T, random *rand.Rand) (brute.Puzzle, *problem.Problem) {
	t.Helper()
	small := brute.Random(random, true)
	if random.IntN(3) == 0 {
		small = brute.RandomSplits(random, true)
	}
	small = brute.WithRareRules(random, small)
	return small, parse(t, small.String())
}

func TestSwapsKeepEveryRule(t *testing.T) {
	possible, found := map[problem.Features]int{}, map[problem.Features]int{}
	rules := []problem.Features{problem.NotWords, problem.KnownBlocks, problem.Quotas, problem.Exceptions}
	brute.Trials(t, 2000, func(random *rand.Rand) {
		small, p := withAnyRule(t, random)
		if p == nil || !CanGuess(p) {
			return
		}
		seed := random.Uint64()
		on := Guess(t.Context(), p, nil, seed, 3e5)
		if on != nil && !small.Fits(brute.From(p.Layout(on))) {
			t.Fatalf("got %v for\n%s", p.Layout(on), small)
		}
		if on != nil && !slices.Equal(on, Guess(t.Context(), p, nil, seed, 3e5)) {
			t.Fatalf("one seed gives two layouts for\n%s", small)
		}
		for _, rule := range rules {
			if !p.Within(^rule) && (on != nil || small.HasLayout()) {
				possible[rule]++
				found[rule] += min(1, len(on))
			}
		}
	})
	for _, rule := range rules {
		if found[rule] < 20 || found[rule] < possible[rule]*8/10 {
			t.Errorf("with feature %b, it finds %d of %d layouts", rule, found[rule], possible[rule])
		}
	}
}

func TestWordsRefuteOnlyWhatHasNoLayout(t *testing.T) {
	refutations := 0
	brute.Trials(t, 2000, func(random *rand.Rand) {
		small, p := withAnyRule(t, random)
		if p == nil || !WordsMayRefute(p) {
			return
		}
		refuted, err := WordsRefute(t.Context(), p, 1)
		if err != nil || refuted && small.HasLayout() {
			t.Fatalf("got %v, %v for\n%s", refuted, err, small)
		}
		if refuted {
			refutations++
		}
	})
	if refutations < 10 {
		t.Errorf("only %d were refuted", refutations)
	}
}

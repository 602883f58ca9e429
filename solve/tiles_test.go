package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/solve"
)

// tiled returns a tiny puzzle without repeats, whose first word may have the tile or its two letters.
func tiled(random *rand.Rand) brute.Puzzle {
	small := brute.RandomSplits(random, false)
	small.Tile = true
	small.Words = slices.Insert(small.Words, 0, []string{"QU", "QUA", "BQU"}[random.IntN(3)])
	small.Words = slices.Compact(slices.Sorted(slices.Values(small.Words)))
	if len(small.Sizes)*len(small.Letters()) > 18 {
		return tiled(random) // the brute force would take too long
	}
	return small
}

func TestARuleNeverAddsALayout(t *testing.T) {
	narrowed := 0
	brute.Trials(t, 800, func(random *rand.Rand) {
		ruled := brute.WithRareRules(random, tiled(random))
		free := ruled
		free.Quotas, free.Not = nil, nil
		if len(ruled.Quotas)+len(ruled.Not) == 0 {
			return
		}
		for _, backend := range backends {
			opts := solve.Options{Backend: backend}
			all := allLayouts(t, cases.Parse(t, free.String()), opts, free.Key)
			left := allLayouts(t, cases.Parse(t, ruled.String()), opts, free.Key)
			isNew := func(key string) bool { return !slices.Contains(all, key) }
			if slices.ContainsFunc(left, isNew) || len(slices.Compact(slices.Clone(left))) < len(left) {
				t.Fatalf("%s lists %q, and without the rules %q, for\n%s", backend, left, all, ruled)
			}
			if 0 < len(left) && len(left) < len(all) {
				narrowed++
			}
		}
	})
	if narrowed < 50 {
		t.Errorf("only %d lists were narrowed", narrowed)
	}
}

// pairsIn returns the faces that share a block, two by two and sorted.
func pairsIn(l brute.Layout) (pairs []string) {
	for _, block := range l {
		for _, a := range block {
			for _, b := range block {
				if a < b {
					pairs = append(pairs, string(a)+string(b))
				}
			}
		}
	}
	slices.Sort(pairs)
	return pairs
}

func TestSurveyWithTilesAgreesWithBruteForce(t *testing.T) {
	agreeing := 0
	brute.Trials(t, 800, func(random *rand.Rand) {
		small := brute.WithRareRules(random, tiled(random))
		if len(small.Layouts()) < 2 {
			return
		}
		var want []string
		first := true
		small.Each(small.Letters(), false, func(l brute.Layout) {
			pairs := pairsIn(small.Core(l))
			if first {
				want, first = pairs, false
			}
			want = slices.DeleteFunc(want, func(pair string) bool { return !slices.Contains(pairs, pair) })
		})
		agreeing += min(1, len(want))
		for _, backend := range backends {
			r, err := solve.Survey(t.Context(), cases.Parse(t, small.String()), solve.Options{Backend: backend})
			if got := pairsIn(brute.From(r.Together)); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s says %q, %v; want %q for\n%s", backend, got, err, want, small)
			}
		}
	})
	if agreeing < 30 {
		t.Errorf("only %d puzzles had letters that always share a block", agreeing)
	}
}

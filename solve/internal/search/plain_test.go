package search

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
)

// hideRules makes the "not" words and known blocks stand for a rule of the
// future: the checker knows them, and the problem only that it has such a rule.
func hideRules(p *problem.Problem) {
	p.Not, p.Known = nil, nil
	other := reflect.ValueOf(p).Elem().FieldByName("other")
	*(*problem.Features)(other.Addr().UnsafePointer()) = 1 << 30
}

func TestUnknownRuleFallsBackOnTheChecker(t *testing.T) {
	solved := 0
	brute.Trials(t, 1500, func(random *rand.Rand) {
		small := brute.RandomSplits(random, random.IntN(2) == 0)
		p := parse(t, small.String())
		if p == nil {
			return
		}
		hideRules(p)
		want := small.Layouts()
		on, err := Any(t.Context(), p, 1)
		if err != nil || (on != nil) != (len(want) > 0) || on != nil && !small.Fits(brute.From(p.Layout(on))) {
			t.Fatalf("Any gives %v, %v; want one of %q for\n%s", on, err, want, small)
		}
		if small.Repeats && len(small.Not) > 0 { // the brute force lists those with blanks too
			return
		}
		var got []string
		err = Layouts(t.Context(), p, 1, func(on placement) bool {
			got = append(got, brute.Key(p.Layout(on)))
			return true
		})
		slices.Sort(got)
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("Layouts gives %q, %v; want %q for\n%s", got, err, want, small)
		}
		solved += min(1, len(got))
	})
	if solved < 300 {
		t.Errorf("only %d puzzles had a layout", solved)
	}
}

func TestUnknownRuleTurnsOffTheShortCuts(t *testing.T) {
	// Each reports whether it did anything.
	shortCuts := map[string]func(*problem.Problem) bool{
		"CanGuess":       CanGuess,
		"Guess":          func(p *problem.Problem) bool { return Guess(t.Context(), p, nil, 1, 1e6) != nil },
		"ListCandidates": func(p *problem.Problem) bool { return ListCandidates(t.Context(), p, 100, 1e6) != nil },
		"Count": func(p *problem.Problem) bool {
			count, _ := Count(t.Context(), p, 1e6)
			return count != nil
		},
		"Trim": func(p *problem.Problem) bool {
			on := placement{3, 2, 1, 2}
			Trim(p, on)
			return on[0] != 3
		},
		"annealer": func(p *problem.Problem) (improved bool) {
			c := &Wishlist{Problem: p, Optional: [][]letter{{0, 2}}, Weights: []int64{1}, Start: placement{1, 2, 1, 2}}
			newAnnealer(c).Run(t.Context(), 1, 1, 1000, func(_ placement, score int64) { improved = score > 0 })
			return improved
		},
	}
	for name, acts := range shortCuts {
		p := parse(t, "faces: 2\nwords: AB CD")
		if !acts(p) {
			t.Errorf("%s does nothing for a plain puzzle", name)
		}
		hideRules(p)
		if acts(p) {
			t.Errorf("%s ignores a rule that it does not know", name)
		}
	}
}

package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// mixed returns a puzzle with any mix of rules, on more blocks than brute force can take.
func mixed(random *rand.Rand) *puzzle.Puzzle {
	blocks, faces := 4+random.IntN(4), 2+random.IntN(2)
	p := planted(random, blocks, faces, 4+random.IntN(3*faces))
	some := func(n int) []puzzle.Letter {
		all := slices.Concat(p.Letters()...)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		return all[:min(n, len(all))]
	}
	word := func(n int) (w puzzle.Word) {
		for _, l := range some(n) {
			w += puzzle.Word(l)
		}
		return w
	}
	quota := func() puzzle.Quota {
		bound := []puzzle.Bound{puzzle.AtLeast, puzzle.AtMost, puzzle.Exactly}[random.IntN(3)]
		return puzzle.Quota{Bound: bound, N: 1 + random.IntN(2), Letters: some(blocks + random.IntN(blocks))}
	}
	for range 1 + random.IntN(3) {
		switch random.IntN(8) {
		case 0:
			p.Each = append(p.Each, quota())
		case 1:
			p.Some = append(p.Some, quota())
		case 2:
			p.Known = append(p.Known, some(1+random.IntN(2)))
		case 3:
			p.Not = append(p.Not, word(blocks-1))
		case 4:
			p.Words, p.Except = slices.Compact(slices.Sorted(slices.Values(append(p.Words, word(blocks))))), 1
		case 5:
			p.Faces = slices.Repeat([]int{faces}, blocks)
			p.Faces[random.IntN(blocks)]++
		default:
			p.Words, p.Repeats = append(p.Words, word(3)), true
		}
	}
	return p
}

// At these sizes the counter, annealing by swaps, the search by sets and counting by words all have a part.
func TestBackendsAgreeOnMixedRules(t *testing.T) {
	verdicts := map[bool]int{}
	brute.Trials(t, 120, func(random *rand.Rand) {
		p := mixed(random)
		limit := 200
		if p.Repeats {
			limit = 1
		}
		count := func(opts solve.Options) int {
			r, err := solve.Solve(t.Context(), p, limit, opts)
			if err != nil && !errors.Is(err, puzzle.ErrNoSolution) {
				t.Fatalf("%+v gives %v for\n%s", opts, err, p)
			}
			return r.Count
		}
		want := count(solve.Options{Backend: solve.Gini, Encoding: encode.Options{Counting: encode.ByLetters}})
		verdicts[want > 0]++
		for _, opts := range []solve.Options{
			{}, {Backend: solve.Direct}, {Backend: solve.Gini, Encoding: encode.Options{Counting: encode.ByWords}},
			{Backend: solve.Gini, Encoding: encode.Options{Counting: encode.ByCliques}},
		} {
			if got := count(opts); got != want {
				t.Fatalf("%+v counts %d; want %d for\n%s", opts, got, want, p)
			}
		}
	})
	if min(verdicts[true], verdicts[false]) < 20 {
		t.Errorf("the verdicts are too much alike: %v", verdicts)
	}
}

package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
)

// The blocks of the brute force are too small for looking ahead, so backtracking without it is the judge.
func TestLookingAheadLosesNoLayout(t *testing.T) {
	compared, differed := 0, 0
	brute.Trials(t, 120, func(random *rand.Rand) {
		k, faces := 3+random.IntN(3), 4+random.IntN(2)
		source := planted(random, k, faces, 2, 3, k*faces*(k-1)*3/4)
		source.Faces = slices.Repeat([]int{faces}, k)
		source.Faces[0] += random.IntN(3) / 2
		addRules(random, source)
		source.Except = 0
		p, err := problem.Possible(source)
		if err != nil {
			return
		}
		var found [2][]string
		var left [2]int
		for i, looksAhead := range []bool{false, true} {
			m := &meter{left: 1e7, refill: func() bool { return false }}
			m.found = func(on placement) bool {
				found[i] = append(found[i], p.Key(on))
				return true
			}
			if newBacktracker(p, p.Graph(), looksAhead).run(m); m.stopped {
				return
			}
			slices.Sort(found[i])
			left[i] = m.left
		}
		if !slices.Equal(found[0], found[1]) {
			t.Fatalf("%d layouts, but %d when looking ahead, for\n%s", len(found[0]), len(found[1]), source)
		}
		compared += min(1, len(found[0]))
		if left[0] != left[1] {
			differed++
		}
	})
	if compared < 40 || differed < 40 {
		t.Errorf("only %d puzzles had a layout, and %d looked ahead", compared, differed)
	}
}

// An operation settles whether each of 20 puzzles is unique, so that the slowest shows.
func BenchmarkShortWords(b *testing.B) {
	for _, c := range []struct{ blocks, faces, length, words int }{
		{8, 8, 3, 294}, {8, 8, 3, 330}, {8, 8, 4, 145}, {8, 10, 3, 416}, {10, 6, 3, 388},
	} {
		var puzzles []*problem.Problem
		for seed := range uint64(20) {
			source := planted(newRandom(seed, 0), c.blocks, c.faces, c.length, c.length, c.words)
			puzzles = append(puzzles, parse(b, source.String()))
		}
		b.Run(fmt.Sprintf("size=%dx%d/length=%d/words=%d", c.blocks, c.faces, c.length, c.words), func(b *testing.B) {
			for b.Loop() {
				for _, p := range puzzles {
					found := 0
					err := Layouts(b.Context(), p, 1, func(placement) bool {
						found++
						return found < 2
					})
					if err != nil || found == 0 {
						b.Fatal(found, err)
					}
				}
			}
		})
	}
}

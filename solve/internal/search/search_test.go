package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
)

// parse returns nil for a puzzle that is plainly impossible.
func parse(t testing.TB, file string) *problem.Problem {
	t.Helper()
	p, _ := problem.Possible(cases.Parse(t, file))
	return p
}

// Taking turns hides a strategy's faults on small puzzles, where the first
// finishes before the others start. So each is tested alone.
func TestEachStrategyAlone(t *testing.T) {
	reached := map[string]int{}
	brute.Trials(t, 4000, func(random *rand.Rand) {
		small := brute.Random(random, random.IntN(4) == 0)
		p := parse(t, small.String())
		if p == nil {
			return
		}
		strategies := map[string]func(*meter) bool{"swaps": func(m *meter) bool { return annealBySwaps(p, nil, 1, m) }}
		if !p.Repeats {
			strategies = map[string]func(*meter) bool{
				"restarts": newBacktracker(p, p.Graph(), true).runWithRestarts,
			}
			if p.Within(candidatesSupport) {
				strategies["cover"] = func(m *meter) bool { return coverByBlocks(p, p.Graph(), m) }
			}
			if p.Within(breakoutSupports) {
				strategies["breakout"] = newBreakout(p, p.Graph(), 1).run
			}
		}
		for name, run := range strategies {
			var got []string
			m := budgeted(t.Context(), 1e5)
			m.found = func(on placement) bool {
				if !small.Fits(brute.From(p.Layout(on))) {
					t.Fatalf("%s finds %v for\n%s", name, p.Layout(on), small)
				}
				got = append(got, brute.Key(p.Layout(on)))
				return name != "breakout" || len(got) < 5 // it never ends
			}
			exhausted := run(m) && !m.stopped
			slices.Sort(got)
			reached[name] += min(1, len(got))
			if exhausted && !slices.Equal(slices.Compact(got), small.Layouts()) {
				t.Fatalf("%s finds %q; want %q for\n%s", name, got, small.Layouts(), small)
			}
		}
	})
	for _, name := range []string{"restarts", "cover", "breakout", "swaps"} {
		if reached[name] < 100 {
			t.Errorf("%s solved only %d puzzles", name, reached[name])
		}
	}
}

// Here the lanes are 8, 16 and 32 bits wide, and the candidates many enough to be sorted and renumbered.
func TestExactCoverAgreesWithBacktracking(t *testing.T) {
	mostCandidates := 0
	brute.Trials(t, 30, func(random *rand.Rand) {
		shape := [][3]int{{5, 6, 10}, {6, 6, 12}, {9, 9, 21}, {10, 4, 14}, {17, 3, 14}}[random.IntN(5)]
		source := &puzzle.Puzzle{Faces: []int{shape[1]}}
		for range shape[2] {
			var w puzzle.Word
			for b := range shape[0] {
				w += puzzle.Word(rune(0x4E00 + random.IntN(shape[1])*shape[0] + b))
			}
			source.Words = append(source.Words, w)
		}
		p, err := problem.Possible(source)
		if err != nil {
			t.Fatal(err)
		}
		var found [2][]string
		cover := func(m *meter) bool { return coverByBlocks(p, p.Graph(), m) }
		for i, run := range []func(*meter) bool{newBacktracker(p, p.Graph(), false).run, cover} {
			m := budgeted(t.Context(), 1e12)
			m.found = func(on placement) bool {
				found[i] = append(found[i], p.Key(on))
				return true
			}
			run(m)
			slices.Sort(found[i])
		}
		if !slices.Equal(found[0], slices.Compact(found[1])) {
			t.Fatalf("%d layouts by backtracking, %d by exact cover, for\n%s", len(found[0]), len(found[1]), source)
		}
		mostCandidates = max(mostCandidates, len(ListCandidates(t.Context(), p, maxCandidates, 1e12).Sets))
	})
	if mostCandidates <= manyCandidates {
		t.Errorf("no puzzle had more than %d candidates", mostCandidates)
	}
}

package solve_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// checkerAccepts tries every way to fill the blocks with the faces, or leave them blank.
func checkerAccepts(c *puzzle.Checker, sizes []int, faces []puzzle.Face, repeats bool) bool {
	layout := make(puzzle.Layout, len(sizes))
	var place func(f, b int) bool
	place = func(f, b int) bool {
		switch {
		case f == len(faces):
			return len(c.Check(layout)) == 0
		case b == len(sizes):
			return place(f+1, 0)
		case place(f, b+1):
			return true
		case len(layout[b]) == sizes[b]:
			return false
		}
		layout[b] = append(layout[b], faces[f])
		defer func() { layout[b] = layout[b][:len(layout[b])-1] }()
		return repeats && place(f, b+1) || !repeats && place(f+1, 0)
	}
	return place(0, 0)
}

// The faces are all that the puzzle's text has, so nothing here rests on what the solver takes to be its letters.
func TestSolveFindsNoLayoutJustIfTheCheckerAcceptsNone(t *testing.T) {
	verdicts := map[bool]int{}
	brute.Trials(t, 2500, func(random *rand.Rand) {
		small := brute.WithRareRules(random, brute.RandomSplits(random, random.IntN(3) == 0))
		p := cases.Parse(t, small.String())
		if len(p.Alphabet) > 1 && random.IntN(2) == 0 {
			p.Omit = p.Alphabet[:1]
		}
		named := strings.Join(slices.Concat(small.Words, small.Not, small.Known), "") + small.Alphabet
		for _, q := range small.Quotas {
			named += strings.ReplaceAll(q.Letters, "@", "")
		}
		everything := puzzle.Puzzle{Words: []puzzle.Word{puzzle.Word(named)}, Turn: p.Turn, Repeats: true}
		faces := everything.Letters()
		if small.Tile {
			faces = append(faces, puzzle.Face{"QU"})
		}
		if cells := len(faces) * len(small.Sizes); cells > 20 || small.Repeats && cells > 12 {
			return
		}
		checker, err := puzzle.NewChecker(p)
		if err != nil {
			t.Fatal(err)
		}
		want := checkerAccepts(checker, small.Sizes, faces, small.Repeats)
		verdicts[want]++
		for _, backend := range backends {
			r, err := solve.Solve(t.Context(), p, 1, solve.Options{Backend: backend})
			if failOnError(t, err) == want {
				t.Fatalf("%s gives %v, but the checker's verdict is %v, for\n%s", backend, err, want, p)
			}
			if want && p.Omit == nil && small.HasNeedless(brute.From(r.Layout), small.Letters()) {
				t.Fatalf("%s prints a face that nothing needs in\n%sfor\n%s", backend, r.Layout, p)
			}
		}
	})
	if min(verdicts[true], verdicts[false]) < 300 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}

func TestSurveyLeavesOutLettersThatALayoutMayLack(t *testing.T) {
	p := cases.Parse(t, "blocks: 4\nknown: C D\nwords: CAT DOG BE\nsome: at least 3 of C D X")
	onEachBackend(t, func(t *testing.T, opts solve.Options) {
		r, err := solve.Survey(t.Context(), p, opts)
		if err != nil || len(r.Together) != 1 || r.Together[0].String() != "C D" {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

// The formula and direct search each have their own way to keep a needless piece off the blocks.
func TestBackendsAgreeOnOverlappingTiles(t *testing.T) {
	several := 0
	brute.Trials(t, 400, func(random *rand.Rand) {
		word := func() puzzle.Word {
			from := random.IntN(4)
			return puzzle.Word("ABCDA"[from:min(5, from+2+random.IntN(2))] + "EF"[:random.IntN(2)])
		}
		p := &puzzle.Puzzle{
			Blocks: 2 + random.IntN(2), Faces: []int{2 + random.IntN(2)}, Except: random.IntN(5) / 4,
			Tiles: []puzzle.Letter{"AB", "BC", "ABC", "DA"}, Words: []puzzle.Word{word(), word(), word()},
		}
		if random.IntN(3) == 0 {
			p.Not = []puzzle.Word{word()}
		}
		if random.IntN(3) == 0 {
			p.Some = []puzzle.Quota{{Bound: puzzle.Exactly, N: 2, Letters: []puzzle.Letter{"C", "AB", "X"}}}
		}
		var counts []int
		for _, backend := range backends {
			r, err := solve.Solve(t.Context(), p, 0, solve.Options{Backend: backend})
			failOnError(t, err)
			counts = append(counts, r.Count)
		}
		if slices.Min(counts) != slices.Max(counts) {
			t.Fatalf("%v count %v layouts of\n%s", backends, counts, p)
		}
		if counts[0] > 1 {
			several++
		}
	})
	if several < 100 {
		t.Errorf("only %d puzzles had several layouts", several)
	}
}

package design_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// randomWishes returns words, and the brute force's faces for them and the puzzle.
func randomWishes(random *rand.Rand, small brute.Puzzle, longest int) (faces string, wishes []design.Entry) {
	if !small.Tile {
		return "ABCD", randomWords(random, 9, longest, "ABCD")
	}
	for _, e := range randomWords(random, 9, longest, "ABQU@@") {
		e.Word = puzzle.Word(strings.ReplaceAll(string(e.Word), "@", "QU"))
		if !slices.Contains(wishes, e) {
			wishes = append(wishes, e)
		}
	}
	return "ABQU@", wishes
}

// spelled returns the words to which the speller says yes.
func spelled(t *testing.T, layout puzzle.Layout, words []puzzle.Word) (yes []puzzle.Word) {
	t.Helper()
	speller, err := solve.NewSpeller(t.Context(), layout, solve.Options{Backend: solve.Direct})
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range words {
		if can, err := speller.CanSpell(t.Context(), w); err != nil {
			t.Fatal(err)
		} else if can {
			yes = append(yes, w)
		}
	}
	return yes
}

func checkSpelled(t *testing.T, layout puzzle.Layout, p *puzzle.Puzzle) {
	t.Helper()
	if layout == nil {
		return
	}
	if yes := spelled(t, layout, p.Words); len(yes) != len(p.Words)-p.Except {
		t.Fatalf("the speller spells %v with\n%sfor\n%s", yes, layout, p)
	}
}

func checkCount(t *testing.T, score design.Score, entries []design.Entry) {
	t.Helper()
	var words []puzzle.Word
	for _, e := range entries {
		words = append(words, e.Word)
	}
	if yes := spelled(t, score.Layout, words); !slices.Equal(yes, score.Spelled) {
		t.Fatalf("the design counts %v, but the speller %v, with\n%s", score.Spelled, yes, score.Layout)
	}
}

// The list is too long for a proof, so the count is that of local search, which knows one split of each word.
func TestMostCountsAnySplitOfALongList(t *testing.T) {
	entries := randomWords(rand.New(rand.NewPCG(1, 0)), 300, 5, "THEIN")
	p := read(t, "blocks: 3\nfaces: 2\ntiles: Th He In\nwords: THE")
	score, err := design.Most(t.Context(), p, entries, solve.Options{}, nil)
	if err != nil || score.Optimal {
		t.Fatalf("got %+v, %v", score, err)
	}
	checkCount(t, score, entries)
}

func TestFillCountsOwnedLettersOutsideTheAlphabet(t *testing.T) {
	p := &puzzle.Puzzle{Omit: []puzzle.Letter{"Q"}, Repeats: true}
	wishes := []design.Entry{{Word: "qi", Weight: 1}, {Word: "qq", Weight: 5}, {Word: "q", Weight: 1}}
	score, err := design.Fill(t.Context(), p, asLayout(brute.Layout{"Q", "?"}), wishes, solve.Options{}, nil)
	if err != nil || blocksOf(score.Layout) != "Q|I" || !score.Optimal {
		t.Fatalf("got %+v, %v", score, err)
	}
	checkCount(t, score, wishes)
}

package search

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
)

func blockOf(pieces ...string) (block puzzle.Block) {
	for _, piece := range pieces {
		block = append(block, puzzle.Face{puzzle.Letter(piece)})
	}
	return block
}

func randomText(random *rand.Rand, letters string, n int) string {
	text := make([]byte, n)
	for i := range text {
		text[i] = letters[random.IntN(len(letters))]
	}
	return string(text)
}

// fit also returns how many splits were tried.
func fit(t *testing.T, set puzzle.Layout, word string) (pieces []puzzle.Letter, tried int) {
	t.Helper()
	s := NewSpeller(set)
	object := func(pieces []puzzle.Letter) *tiles.Quota[puzzle.Letter] {
		tried++
		return s.Shortage(pieces)
	}
	pieces, err := tiles.Fit(t.Context(), puzzle.Word(word).LettersWith(nil), set.Tiles(), object)
	if err != nil {
		t.Fatal(err)
	}
	return pieces, tried
}

func TestFitFindsTheFirstSplitThatIsSpelled(t *testing.T) {
	const trials = 3000
	spelled := 0
	brute.Trials(t, trials, func(random *rand.Rand) {
		set := make(puzzle.Layout, 2+random.IntN(8))
		for b := range set {
			for range 1 + random.IntN(4) {
				set[b] = append(set[b], blockOf(randomText(random, "ABC", 1+random.IntN(3)))...)
			}
		}
		word := randomText(random, "ABC", 1+random.IntN(10))
		var want []puzzle.Letter
		splits, _ := tiles.All(puzzle.Word(word).LettersWith(nil), set.Tiles(), 1000)
		for _, split := range slices.Backward(splits) {
			if _, err := set.Spell(split); err == nil {
				want = split
			}
		}
		if got, _ := fit(t, set, word); !slices.Equal(got, want) {
			t.Fatalf("%s on %v: got %v; want %v", word, set, got, want)
		}
		spelled += min(1, len(want))
	})
	if spelled < trials/5 || spelled > trials*4/5 {
		t.Errorf("%d of %d words were spelled", spelled, trials)
	}
}

// Each word has some 10^7 splits.
func TestFitTriesFewOfManySplits(t *testing.T) {
	const text = "DDBDDADCBCBDCDBDDBCDCBABCADBDBDCAB"
	pairs := blockOf(strings.Fields("A B C D AA AB AC AD BA BB BC BD CA CB CC CD DA DB DC DD")...)
	for name, c := range map[string]struct {
		word    string
		plain   int
		others  puzzle.Layout
		spelled bool
	}{
		"one Z for two":        {text + "ZZ", 34, puzzle.Layout{blockOf("Z")}, false},
		"one Z for both ends":  {"Z" + text + "Z", 34, puzzle.Layout{blockOf("Z", "ZD", "BZ")}, false},
		"a missing letter":     {text + "X", 34, nil, false},
		"too few blocks":       {text, 16, slices.Repeat(puzzle.Layout{blockOf("Z")}, 20), false},
		"two ways, both short": {"X" + text + "YZ", 34, puzzle.Layout{blockOf("X", "YZ", "Y"), blockOf("Z")}, false},
		"just enough":          {text + "Z", 17, puzzle.Layout{blockOf("Z")}, true},
		"an early choice":      {"A" + text + "Z", 34, puzzle.Layout{blockOf("Z", "ADD")}, true},
	} {
		set := append(slices.Repeat(puzzle.Layout{pairs}, c.plain), c.others...)
		if pieces, tried := fit(t, set, c.word); (pieces != nil) != c.spelled || tried > 5 {
			t.Errorf("%s: got %v after %d tries", name, pieces, tried)
		}
	}
}

package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
)

func TestLettersThatALayoutMayLack(t *testing.T) {
	for rules, want := range map[string]string{
		"tiles: Sh\nwords: ASH":                                   "[A [Sh]] of [A [Sh]]",
		"blocks: 3\ntiles: Sh\nwords: ASH":                        "[A] of [A H S [Sh]]",
		"blocks: 4\ntiles: Sh\nwords: SASH":                       "[A S [Sh]] of [A S [Sh]]",
		"blocks: 3\nomit: H\ntiles: Sh\nwords: ASH":               "[A [Sh]] of [A [Sh]]",
		"except: 1\ntiles: Sh\nwords: ASH":                        "[A] of [A H S [Sh]]",
		"words: AB\nsome: at least 2 of A X":                      "[A B] of [A B X]",
		"words: AB\nsome: at most 1 of A X":                       "[A B] of [A B]",
		"omit: X\nwords: AB\nsome: at least 2 of A X":             "[A B] of [A B]",
		"faces: 1\nwords: AB\nsome: at least 1 of A X":            "[A B] of [A B]",
		"blocks: 3\nalphabet: A H S\ntiles: Sh\nwords: ASH\n":     "[A H S [Sh]] of [A H S [Sh]]",
		"blocks: 3\nrepeats: yes\ntiles: Sh\nwords: ASH\nnot: HH": "[A H S [Sh]] of [A H S [Sh]]",
	} {
		p := cases.Parse(t, rules)
		if got := fmt.Sprint(p.Required(), " of ", p.Letters()); got != want {
			t.Errorf("%q: got %s, want %s", rules, got, want)
		}
	}
}

func TestAWordIsSpelledByAnySplit(t *testing.T) {
	p := &puzzle.Puzzle{Tiles: []puzzle.Letter{"SH", "HE"}}
	set := puzzle.Layout{{{"SH"}, {"A"}}, {{"S"}}, {{"H"}, {"HE"}}}
	for word, want := range map[puzzle.Word]string{
		"ash": "A:0 S:1 H:2",
		"she": "S:1 [He]:2",
		"shy": "as [Sh] Y, no block has Y; no other split works either",
		"ax":  "no block has X",
	} {
		spelling, err := p.Spell(set, word)
		got := spelling.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

func TestSpellingDoesNotTryEverySplit(t *testing.T) {
	p := &puzzle.Puzzle{Tiles: []puzzle.Letter{"AB", "BA", "ABA"}}
	set := make(puzzle.Layout, 200)
	for b := range set {
		set[b] = puzzle.Block{{"A"}, {"B"}, {"AB"}, {"BA"}, {"ABA"}}
	}
	if spelling, err := p.Spell(set, puzzle.Word(strings.Repeat("AB", 90)+"X")); err == nil {
		t.Errorf("got %v", spelling)
	}
}

func TestNoLongerTileCoversOneThatAWordInsistsOn(t *testing.T) {
	letters, named := []puzzle.Letter{"A", "SH", "E"}, []puzzle.Letter{"SH", "SHE", "ASH"}
	if splits, _ := tiles.All(letters, named, 9); fmt.Sprint(splits) != "[[A [Sh] E]]" {
		t.Errorf("got %v", splits)
	}
	spelling := puzzle.Spelling{{Letter: "A"}, {Letter: "SHE", Block: 1}}
	if err := (puzzle.Layout{{{"A"}}, {{"SHE"}}}).CheckSpelling(letters, spelling); err == nil {
		t.Error("the checker takes [She] for [Sh] and E")
	}
}

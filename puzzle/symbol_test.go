package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

func TestOnlyNamedSymbolsAreLetters(t *testing.T) {
	named := []puzzle.Letter{"&", "#", "(HEART)", "(TEDDY-BEAR)", "QU"}
	for word, want := range map[puzzle.Word]string{
		"Mo & Jo!":        "[M O & J O]",
		"#1":              "[[#] 1]",
		"I (Heart) U":     "[I (heart) U]",
		"(teddy bear)(x)": "[(teddy-bear) X]",
		"(sun) a-qu":      "[S U N A Q U]",
	} {
		if got := fmt.Sprint(word.LettersWith(named)); got != want {
			t.Errorf("%s: got %s, want %s", string(word), got, want)
		}
	}
}

var withSymbols = map[string]string{
	"tiles: & (heart)\nphrases:\nMo & Jo!\nI (Heart) U": `TILES: & (HEART) WORDS: "MO & JO" "I (HEART) U"`,
	"alphabet: A-B & ! # + -\nwords: A-B B+ #A":         `ALPHABET: A B & ! [#] [+] [-] WORDS: "A-B" "B+" "#A"`,
	"alphabet: - A - C (moon)\nwords: (moon) A(moon)":   `ALPHABET: [-] A B C (MOON) WORDS: "(MOON)" "A(MOON)"`,
	"tiles: #\nphrases:\n#1 DAD # his\n# remark\nC#":    `TILES: [#] WORDS: "#1 DAD" "C#"`,
	"tiles: +\nphrases:\n+1\nGO":                        `TILES: [+] WORDS: "+1" GO`,
	"tiles: Qu &\nknown: & A\nturn: A/&\nwords: A":      `TILES: [QU] & TURN: A & KNOWN: & A WORDS: A`,
	"alphabet: A-B ÄÖÜ # German\ntiles: Qu,\nAB":        `TILES: [QU] ALPHABET: A B Ä Ö Ü WORDS: AB`,
	"words: ↔️‼️":                                       "WORDS: ↔‼",
	"known: A & B\nwords: AB":                           `f:1: known: cannot tell if & is a face`,
	"words: R&B":                                        `TILES: & WORDS: "R&B"`,
}

func TestNamingSymbols(t *testing.T) {
	for input, want := range withSymbols {
		if got := summary(input, puzzle.ReadOptions{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestPhrasesMayUseTheSymbolsOfASet(t *testing.T) {
	opts := puzzle.ReadOptions{Set: func(rules *puzzle.Puzzle) (puzzle.Set, error) {
		return puzzle.ReadSet("set", strings.NewReader("AB(heart) C&#"), rules, puzzle.ReadOptions{})
	}}
	const want = `FOLD-ACCENTS: YES TILES: (HEART) [#] OMIT: É WORDS: "ZOE (HEART)" "#1"`
	if got := summary("fold-accents: yes\nomit: É\nphrases:\nZoë (heart)!\n#1", opts); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Fuzzing seldom finds whole tokens, so this shuffles them.
func TestSymbolsAreWrittenAndReadBack(t *testing.T) {
	pieces := strings.Split(`A|b|x|6|●|Qu|[Qu]|[X]|&|!|#|+|-|[#]|[-]|(sun)|(ice cream)|(9)|/|?|"| | | |,`, "|")
	keys := []string{"tiles: ", "alphabet: ", "omit: ", "known: ", "turn: ", "words: ", "phrases: ", "not: "}
	random := rand.New(rand.NewPCG(1, 2))
	line := func() (s string) {
		for range 1 + random.IntN(5) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	puzzles, sets := 0, 0
	for range 5000 {
		input := "tiles: & # + - ! (sun) (ice cream)\nwords: A\n" + keys[random.IntN(len(keys))] + line()
		if p, err := puzzle.Parse(input); err == nil {
			puzzles++
			again, err := puzzle.Parse(p.String())
			if err != nil || again.String() != p.String() || fmt.Sprint(again.Letters()) != fmt.Sprint(p.Letters()) {
				t.Fatalf("%q, written as %q, came back as %q, %v", input, p, again, err)
			}
		}
		if set, err := puzzle.ParseLayout(line(), nil); err == nil {
			sets++
			if again := blocks(puzzle.ParseLayout(set.String(), nil)); again != blocks(set, nil) {
				t.Fatalf("%q came back as %q", set, again)
			}
		}
	}
	if puzzles < 1000 || sets < 1000 {
		t.Errorf("only %d puzzles and %d sets were read", puzzles, sets)
	}
}

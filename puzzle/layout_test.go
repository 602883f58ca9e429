package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
)

func blocks(l puzzle.Layout, err error) string {
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, b := range l {
		parts = append(parts, b.String())
	}
	return strings.Join(parts, " | ")
}

const two = "A E | N P"

var setFiles = map[string]string{
	"AE\nNP":                       two,
	"ae\r\n\r\nnp":                 two,
	"Block 0: A E\nBlock 1: N P\n": two,
	"Die 1: A, E\nDie 2: N, P.":    two,
	"(A E)\n(N P)":                 two,
	"((A E) (N P))":                two,
	"[[A, E], [N, P]]":             two,
	"[\n  [\"A\", \"E\"],\n  [\"N\", \"P\"]\n]": two,
	"['AE', 'NP']":         two,
	"A-E\nN - P":           two,
	"1. A E\n2. N P":       two,
	"• AE\n• NP":           two,
	"2\nAE\nNP":            two,
	"1,A,E\n2,N,P":         two,
	"A;E;;\n\"N\";\"P\";;": two,
	"AE NP":                two, "Blocks:\nAE # vowels\nNP": two, "title: Two\nAE\nNP": two,
	"AE / NP":                   two,
	"1. C A T (moon)\n2. D O G": "C A T (moon) | D O G",
	"CAT (moon)\n(sun) (teddy bear)\n(sun)DOG": "C A T (moon) | (sun) (teddy-bear) | (sun) D O G",
	"C,A,\"(moon)\"\n[heart] O":                "C A (moon) | [Heart] O",
	"(cat) (dog)":                              "C A T | D O G",
	"[[A, B, (moon)], [C]]":                    "A B (moon) | C",
	"Cube 1: 4,5,6(9)\nCube 2: n(u) (d/p)":     "4 5 6/9 | N/U D/P",
	"A & ! + [#] [-]\n1. &B":                   "A & ! [+] [#] [-] | & B",
	"ABCDEF (2)\nGHIJKL":                       `f:1: cannot tell if "(2)" is copies`,
	"ABCDEF(2)":                                `f:1: cannot tell if "(2)" is copies`,
	"ABCDEF (x2)":                              `f:1: cannot tell if "(x2)" is copies`,
	"[A B (C D)]":                              `f:1: cannot tell if "(C D)" is copies`,
	"ABC red\nDEF blue":                        "f:1: cannot tell if",
	"5 6 / 9":                                  `f:1: "/" in`,
	"H[Qu]?\nH I Qu":                           "H [Qu] ? | H I [Qu]",
	"tiles: Qu\nUQu\nAB":                       "U [Qu] | A B",
	"turn: 6 9\n09\n1 n/u":                     "0 6/9 | 1 N/U",
	"":                                         "f:1: the file has no blocks",
	"3\nAE\nNP":                                "f:1: the count says 3 blocks, but 2 follow",
	"2\n01\n23":                                "f:1: cannot tell if 2 is a count or a block",
	"Boggle\nAE\nNP":                           `f:1: "Boggle" may be a title`,
	"MY DICE\nAE\nNP":                          `f:1: cannot tell if "MY" and "DICE" are one block or two`,
	"Die 1 A E\nDie 2 N P":                     `f:1: cannot tell if "Die" is a tile`,
	"face1,face2\nA,E\nN,P":                    `f:1: "face1,face2" may be a title`,
	"AE\nN*P":                                  `f:2: "*" in "N*P" is not a letter`,
	"(A E\nN P":                                "f:1: a bracket is not closed",
	"Block 0: A\nBlock 0: B":                   `f:2: "block 0" is also on line 1`,
	"words: BAKE":                              "f:1: words: this belongs in a puzzle file",
	"trun: 6 9\n06":                            `f:1: unknown key "trun"`,
	strings.Repeat("A\n", 2e3):                 "f:1025: 1025 blocks are more than the limit of 1024",
}

func TestReadLayout(t *testing.T) {
	for input, want := range setFiles {
		got := blocks(puzzle.ReadLayout("f", strings.NewReader(input), nil))
		if got != want && (!strings.HasPrefix(want, "f:") || !strings.HasPrefix(got, want)) {
			t.Errorf("%.40q: got %q, want %q", input, got, want)
		}
	}
}

func TestParseLayout(t *testing.T) {
	for input, want := range map[string]string{
		"AE NP":            two,
		"ae, np":           two,
		"AE,NP":            two,
		"A E, N P":         two,
		"AE, and NP":       two,
		"A,E N,P":          two,
		"A-E N-P":          two,
		"(A E) (N P)":      two,
		"[[A, E], [N, P]]": two,
		"CAT (moon) DO#":   "C A T (moon) | D O [#]", "+A B": "[+] A | B",
		"A E": "A | E", "3. H R E": "H R E", "[Qu]A 6/9?": "[Qu] A | 6/9 ?", "": "set: the set has no blocks",
	} {
		if got := blocks(puzzle.ParseLayout(input, nil)); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestGuessesAboutSetsAreNoted(t *testing.T) {
	for input, want := range map[string]string{
		"CAT (red)":           "f:1: read as C A T (red); a name in round brackets is a picture",
		"456(9)":              "f:1: read as 4 5 6/9",
		"A B C -":             "f:1: read as A B C; write [-]",
		"A,B,#N/A":            `f:1: "#N/A" is a comment`,
		"A B #":               `f:1: "#" is a comment`,
		"A B # C":             `f:1: "# C" is a comment; write [#]`,
		"A B\n+ C\nD":         "f:2: the first + is taken as a bullet",
		"A, B & C":            "f:1: read as A B & C",
		"\xc4B":               "f: not UTF-8, so read as Windows-1252",
		"Block 0: A B (moon)": "",
		"A-B-C # vowels":      "",
	} {
		notes := ""
		opts := puzzle.ReadOptions{Note: func(note string) { notes += note }}
		_, err := opts.ReadLayout("f", strings.NewReader(input), nil)
		if err != nil || !strings.HasPrefix(notes, want) || want == "" && notes != "" {
			t.Errorf("%q: got %q, %v; want %q", input, notes, err, want)
		}
	}
}

func FuzzReadLayout(f *testing.F) {
	for _, c := range cases.In("spell") {
		f.Add(c.Input)
	}
	for input := range setFiles {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, read := range []func() (puzzle.Layout, error){
			func() (puzzle.Layout, error) { return puzzle.ReadLayout("f", strings.NewReader(input), nil) },
			func() (puzzle.Layout, error) { return puzzle.ParseLayout(input, nil) },
		} {
			if l, err := read(); err == nil {
				again := blocks(puzzle.ReadLayout("f", strings.NewReader(l.String()), nil))
				if again != blocks(l, nil) {
					t.Errorf("%q came back as %q", l, again)
				}
			}
		}
	})
}

func checkerAndLayout(t *testing.T, rules, set string) (*puzzle.Checker, puzzle.Layout) {
	t.Helper()
	p, err := puzzle.Parse(rules)
	if err != nil {
		t.Fatal(err)
	}
	layout, err := puzzle.ParseLayout(set, p)
	if err != nil {
		t.Fatal(err)
	}
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		t.Fatal(err)
	}
	return checker, layout
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ rules, set, want string }{
		{"AB CD", "AC BDX", "[]"},
		{"AB CD", "AB CD", "[{{words 0} AB cannot be spelled: A and B need 2 blocks, " +
			"but only block 0 has any of them} {{words 1}"},
		{"AB", "A B C", "the layout has 3 blocks, but the puzzle has 2"},
		{"faces: 1 3\nAB", "AC BD", "block 1 has 2 faces, but there is room for only 1"},
		{"AB", "AB B", "B is on more than one face"},
		{"repeats: yes\nAB", "AB B", "[]"},
		{"omit: Q\nAB", "AQ B", "block 0 has Q, which is not in the alphabet"},
		{"alphabet: A-C\nAB", "A B", "C must be on a block, but is on none"},
		{"AB", "A/V B", "the puzzle does not turn it so"},
		{"AB", "A[Qu] B", "not a tile of the puzzle"},
		{"turn: 6 9\nwords: 16", "1 9", "[]"},
		{"tiles: Qu\nwords: QA UA\nnot: QU", "Q[Qu]U A", "QU can be spelled, but must not be"},
		{"known: A C\nwords: AB", "A BC", "known: A C does not hold: no block has all of it"},
		{"known: A\nknown: C\nwords: AB", "AC B", "another known line needs the block"},
	} {
		checker, layout := checkerAndLayout(t, c.rules, c.set)
		if got := fmt.Sprint(checker.Check(layout)); !strings.Contains(got, c.want) {
			t.Errorf("%q on %s: got %s, want %s", c.rules, c.set, got, c.want)
		}
	}
}

func TestArrange(t *testing.T) {
	for _, c := range []struct{ rules, set, want string }{
		{"words: GO TEA", "?A OE ZÄT", "Ä T Z | E O | A ?"},
		{"blocks: 4\nwords: ÖL", "Z Ö Ł L", "Ö | L | Ł | Z"},
		{"repeats: yes\nwords: AB", "AB AC", "A C | A B"},
	} {
		checker, layout := checkerAndLayout(t, c.rules, c.set)
		if got := blocks(checker.Arrange(layout), nil); got != c.want {
			t.Errorf("%s: got %s, want %s", c.set, got, c.want)
		}
	}
}

func TestCheckSpelling(t *testing.T) {
	_, layout := checkerAndLayout(t, "A", "[Qu]I IT")
	qu, i0, i1 := puzzle.Use{Letter: "QU"}, puzzle.Use{Letter: "I", Face: 1}, puzzle.Use{Letter: "I", Block: 1}
	for want, spelling := range map[string]puzzle.Spelling{
		"<nil>": {qu, i1}, "block 0 is used twice": {qu, i0}, "the spelling ends before the word": {qu},
		"I is not the next letter of the word": {i1, qu}, "block 7 does not have I": {qu, {Letter: "I", Block: 7}},
	} {
		if got := fmt.Sprint(layout.CheckSpelling(puzzle.Word("qui").Letters(), spelling)); got != want {
			t.Errorf("%v: got %s, want %s", spelling, got, want)
		}
	}
}

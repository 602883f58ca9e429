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
		return describe(err)
	}
	var parts []string
	for _, b := range l {
		parts = append(parts, b.String())
	}
	return strings.Join(parts, " | ")
}

func readSet(input string) (puzzle.Layout, error) {
	set, err := puzzle.ReadSet("f", strings.NewReader(input), nil, puzzle.ReadOptions{})
	return set.Layout, err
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
	"Block,Side 1,Side 2\n1,A,E\n2,N,P": two,
	"My two dice\n1. A E\n2. N P":       two,
	"Block 1: A E; Block 2: N P":        two,
	"A, E; N, P":                        two,
	"HIMNUQu\nABCDEF":                   "H I M N U [Qu] | A B C D E F",
	"AEIO NPST\nBCDF GHJK":              "A E I O | N P S T | B C D F | G H J K",
	"A ['] [.] [?]\n% @ $ [,]":          "A ['] [.] [?] | % @ $ [,]",
	"Die 1,Die 2\nA,N\nE,P":             `f:1: cannot tell what the column "Die 2" is`,
	"DIE 1,DIE 2\nA,N\nE,P":             `f:1: cannot tell what the column "DIE 2" is`,
	"Block 0: S 0\nBlock 1: 0":          "S 0 | 0",
	"S 1\nA 2":                          "S 1 | A 2",
	"Block 1: NO\nBlock 2: AB":          "N O | A B",
	"Die,S1,S2\n1,A,E\n2,N,P":           two,
	"BO XK\nDQ CP":                      "f:1: cannot tell how",
	"A B C, D E\nF G H I J":             "f:1: cannot tell how",
	"A/E\nN/P":                          `f:1: cannot tell if the / of "A/E" separates`,
	"ABC/DEF":                           `f:1: cannot tell if the / of`,
	"[AE] [NP]":                         `f:1: cannot tell if "[AE]" is a block or one face`,
	"C, A, R":                           `f:1: cannot tell if "C, A, R" is one block or several`,
	"A B C -":                           `f:1: "-" in "A B C -" is not a letter`,
	"A B # C":                           `f:1: cannot tell if "# C" is a comment`,
	"A, B & C\nD, E, F":                 "f:1: cannot tell how",
	"AE\n1. NP":                         `f:1: cannot tell if "AE" is a block, as it has no label`,
	"Red - A E\nTan - N P":              two,
	"+ A E\n+ N P":                      two,
	"My blocks\nAE\nNP":                 "f:1: cannot tell how",
	"DIE\nABC":                          "D I E | A B C",
	"A B Sch\nC D E":                    "f:1: cannot tell how",
	"AE / NP":                           two,
	"1. C A T (moon)\n2. D O G":         "C A T (moon) | D O G",
	"CAT (moon)\n(sun) (teddy bear)\n(sun)DOG": "C A T (moon) | (sun) (teddy-bear) | (sun) D O G",
	"C,A,\"(moon)\"\n[heart],O":                "C A (moon) | [Heart] O",
	"(cat) (dog)":                              `f:1: cannot tell if "(cat)" is a block or one face`,
	"[[A, B, (moon)], [C, D]]":                 "A B (moon) | C D",
	"Cube 1: 4,5,6(9)\nCube 2: n(u) d/p":       "4 5 6/9 | N/U D/P",
	"A & ! + [#] [-]\n&B":                      "A & ! [+] [#] [-] | & B",
	"ABCDEF (2)\nGHIJKL":                       `f:1: "(" in`,
	"ABCDEF(2)":                                `f:1: "(" in "ABCDEF(2)" is not a letter`,
	"ABCDEF (x2)":                              `f:1: "(" in`,
	"[A B (C D)]":                              `f:1: "(" in`,
	"ABC red\nDEF blue":                        "f:1: cannot tell how",
	"5 6 / 9":                                  "f:1: cannot tell how",
	"H[Qu]?\nH I Qu":                           "H [Qu] ? | H I [Qu]",
	"tiles: Qu\nUQu\nAB":                       "U [Qu] | A B",
	"turn: 6 9\n09\n1 n/u":                     "0 6/9 | 1 N/U",
	"":                                         "f:1: the set has no blocks",
	"3\nAE\nNP":                                `f:1: cannot tell if "3" is a block, or a count of the 2 lines below`,
	"2\n01\n23":                                `f:1: cannot tell if "2" is a block, or a count`,
	"Weekly report,,\nC,A,R\nO,T,E":            "f:1: cannot tell how",
	"DICE LIST\nABCDEF\nGHIJKL":                "f:1: cannot tell how",
	"Die 1:\nA E\nDie 2:\nN P":                 two,
	"Block,Letters\n1,AE\n2,N P":               two,
	"Block 0: \nBlock 1: A\nBlock 2: ":         " | A | ",
	"a) AE\nb) NP":                             two,
	"1st: AE\n2nd: NP":                         two,
	"C,A,-\nO,T,E":                             "f:1: \"-\" in",
	"C.A.R.\nO.T.E.":                           "f:1: \".\" in",
	"1: CAR\n#2 OTE":                           `f:2: cannot tell if "OTE" is a block`,
	"Block 0: [']":                             "[']",
	"Boggle\nAE\nNP":                           `f:1: cannot tell if "Boggle" is a block {1 #}`,
	"MY DICE\nAE\nNP":                          "f:1: cannot tell how",
	"Die 1 A E\nDie 2 N P":                     two,
	"face1,face2\nA,E\nN,P":                    two,
	"AE\nN/*":                                  `f:2: "/" in "N/*" is not a letter`,
	"(A E\nN P":                                "f:1: a bracket or quote of",
	"A B '":                                    `f:1: "'" in`,
	"A B'":                                     "f:1: a bracket or quote of",
	"Block 0: A\nBlock 0: B":                   `f:2: block 0 is also on line 1`,
	"omit: Q":                                  "f:1: the set has no blocks",
	"trun: 6 9\n06":                            `f:1: unknown key "trun"`,
	strings.Repeat("A\n", 2e3):                 "f:1026: there are more blocks than the limit of 1024",
}

func TestReadLayout(t *testing.T) {
	for input, want := range setFiles {
		got := blocks(readSet(input))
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
		"CAT(moon) DO#":    "C A T (moon) | D O [#]", "+A B": "[+] A | B",
		"A E": "A | E", "3. H R E": "H R E", "[Qu]A 6/9?": "[Qu] A | 6/9 ?", "": "set:1: the set has no blocks",
	} {
		if got := blocks(puzzle.ParseLayout(input, nil)); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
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
		l, err := readSet(input)
		if err == nil && blocks(readSet(l.String())) != blocks(l, nil) {
			t.Errorf("%q came back as %q", l, blocks(readSet(l.String())))
		}
	})
}

func TestAFixSettlesASet(t *testing.T) {
	readings := 0
	for input := range setFiles {
		_, err := readSet(input)
		for _, text := range fixed(input, err) {
			readings++
			if _, err := readSet(text); err != nil {
				t.Errorf("%q, a reading of %q: %v", text, input, err)
			}
		}
	}
	if readings < 4 {
		t.Errorf("there were only %d readings", readings)
	}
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
		if got := fmt.Sprint(layout.CheckSpelling(puzzle.Word("qui").LettersWith(nil), spelling)); got != want {
			t.Errorf("%v: got %s, want %s", spelling, got, want)
		}
	}
}

func TestOrdered(t *testing.T) {
	layout, err := puzzle.ParseLayout("AZ BC MN YZ", nil)
	if err != nil {
		t.Fatal(err)
	}
	for letters, want := range map[puzzle.Word]string{
		"":    "[A Z B C M N Y Z]",
		"M":   "[M N A Z B C Y Z]",
		"ZA":  "[Y Z A Z B C M N]", // the first place must give up its first choice
		"BC":  "[]",
		"ZZZ": "[]",
	} {
		wanted := letters.LettersWith(nil)
		got := layout.Ordered(len(wanted), func(i int, b puzzle.Block) bool { return b.HasAll(wanted[i : i+1]) })
		if fmt.Sprint([]puzzle.Block(got)) != want {
			t.Errorf("by %q: got %v, want %s", letters, []puzzle.Block(got), want)
		}
	}
}

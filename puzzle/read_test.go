package puzzle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
)

// summary reads a puzzle and writes it on one line in capitals, or gives the error.
func summary(input string, opts puzzle.ReadOptions) string {
	p, err := puzzle.Read("f", iotest.OneByteReader(strings.NewReader(input)), opts)
	if err != nil {
		return describe(err)
	}
	return puzzle.Word(strings.Join(strings.Fields(p.String()), " ")).String()
}

// describe gives an error, and the readings of a question.
func describe(err error) string {
	s := err.Error()
	if q, asks := errors.AsType[*puzzle.Question](err); asks {
		for _, reading := range q.Readings {
			s += " {" + strings.Join(reading.Lines(), "; ") + "}"
		}
	}
	return s
}

func wide(s string, bigEndian bool) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		b = append(b, byte(unit), byte(unit>>8))
		if bigEndian {
			b[len(b)-2], b[len(b)-1] = b[len(b)-1], b[len(b)-2]
		}
	}
	return string(b)
}

var typedLists = []string{
	"- [ ] bär\n- [x] onyx\n- [ ] echo", "i. bär\nii. onyx\niii. echo", "(a) bär (b) onyx (c) echo",
	"bär onyx echo", "BÄR\r\nONYX\r\nECHO\r\n", "BÄR\rONYX\rECHO", "\ufeffBÄR\tONYX\u00a0ECHO\x1a",
	wide("\ufeffBÄR\r\nONYX ECHO", false), wide("\ufeffBÄR\nONYX ECHO", true), "BA\u0308R ON\u00adYX\u2028ＥＣＨＯ\u200b",
	"3\nBÄR\nONYX\nECHO\n\n",
	"words:\n3\nBÄR ONYX ECHO",
	"1. Bär\n2) Onyx\n(3) Echo",
	"1.Bär 2.Onyx 3.Echo",
	"a) bär\nb) onyx\nc) echo",
	"1 bär\n2 onyx\n3 echo",
	"0,bär\n1,onyx\n2,echo",
	"- BÄR\n* ONYX\n● ECHO",
	"•BÄR\n•ONYX\n•ECHO\n•bär",
	"Bär, onyx and echo.",
	"Bär, Onyx und Echo",
	"BÄR / ONYX / ECHO",
	`["bär", "onyx", "echo"]`,
	"[\n 'bär',\n 'onyx',\n 'echo',\n]",
	"{“bär”; „onyx“; «echo»}",
	`words = ("bär", "onyx", "echo")`,
	"sep=;\nBÄR;ONYX;;\n;;;\nECHO;;;", "\"BÄR\",\"ONYX\"\n\"ECHO\",\"\"", "| BÄR | ONYX |\n|---|---|\n| ECHO | |",
	"# a list\nWords : BÄR # first\nONYX\nwords: ECHO",
	"phrases:\nBÄR\nONYX\nECHO",
	"BÄR、ONYX，ECHO。",
	"Here are the words:\nbär\nonyx\necho",
	"Clues:\nbär\nonyx\necho",
	intro + "Bär, Onyx, Echo\nWhat is on each?",
	"**Building Blocks**\n===\n**BÄR**\nONYX\n---\nECHO",
	"No,Word,Clue\n1,bär,an animal\n2,onyx,a stone\n3,echo,a sound",
	"\x1b[1;32mBÄR\x1b[0m ONYX ECHO",
}

func TestListsAsTyped(t *testing.T) {
	for _, input := range typedLists {
		if got := summary(input, puzzle.ReadOptions{}); got != "WORDS: BÄR ONYX ECHO" {
			t.Errorf("%q: got %q", input, got)
		}
	}
}

var keyed = map[string]string{
	"alphabet: a-c 0–2 Ä\nomit: b, 1\nwords: CA":          "ALPHABET: A B C 0 1 2 Ä OMIT: B 1 WORDS: CA",
	"omit: Q and Z.\nBAKE":                                "OMIT: Q Z WORDS: BAKE",
	"\"omit: QZ\",,\nblocks:;4;\nBAKE":                    "BLOCKS: 4 OMIT: Q Z WORDS: BAKE",
	"faces: 2, 3, 4\nrepeats: Yes\nwords: A":              "FACES: 2 3 4 REPEATS: YES WORDS: A",
	"turn: 6/9 n/u\nturn: d p\nwords: 01":                 "TURN: 6 9 TURN: N U TURN: D P WORDS: 01",
	"known: A-D-L ?\nknown:\nB C\n(E F)\nwords: GO":       "KNOWN: A D L KNOWN: B C KNOWN: E F WORDS: GO",
	"known: H Qu\ntiles: Th\nwords: QUIZ":                 "TILES: [TH] [QU] KNOWN: H [QU] WORDS: QUIZ",
	"phrases:\n1. I love you!\n4TH OF JULY\nnot: \"a b\"": `WORDS: "I LOVE YOU" "4TH OF JULY" NOT: "A B"`,
	"words: \"#1 dad\" 'it's'":                            `WORDS: "1 DAD" ITS`,
	"title: Puzzle #3\nwords: A":                          `TITLE: "PUZZLE \X233" WORDS: A`,
	"turn: M W, N Z\nturn: 6-9 d-p\nwords: A":             "TURN: M W TURN: N Z TURN: 6 9 TURN: D P WORDS: A",
	"phrases:\n\"1 DAY\"\n2 DAYS":                         `WORDS: "1 DAY" "2 DAYS"`,
	"omit: Q or Z\nalphabet: A-B ÄÖ\n" +
		"known: Block 3: A B ?\nwords: Ä": "ALPHABET: A B Ä Ö OMIT: Q Z KNOWN: A B WORDS: Ä",
	"turn: 6=9\nwords: 16":                "TURN: 6 9 WORDS: 16",
	"phrases:\nName\nAge":                 "WORDS: NAME AGE",
	"cat dog\nhen pig cow\nant bee fly":   "WORDS: CAT DOG HEN PIG COW ANT BEE FLY",
	"words:\n2\n10 20":                    "WORDS: 2 10 20",
	"2\nbake onyx\nomit: Q\n1 cat\n2 dog": "OMIT: Q WORDS: BAKE ONYX CAT DOG",
	"01 02\n31.":                          "WORDS: 01 02 31",
	"words: 08..11 9..10":                 "WORDS: 08 09 10 11 9",
	"words: Building Cubes":               "WORDS: BUILDING CUBES",
}

func TestKeys(t *testing.T) {
	for input, want := range keyed {
		if got := summary(input, puzzle.ReadOptions{}); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

const four = "BAKE ONYX\nECHO OVAL\nGIRD SMUG\n"

var refused = map[string]string{
	"":                                                 "f:1: the file is empty",
	"# nothing\nomit: Q":                               "f:2: the puzzle has no words",
	"BAKE\n\x00\x01\x02":                               "f:2: this is a binary file",
	"BAKE\nomitt: Q":                                   `f:2: unknown key "omitt"; did you mean "omit"?`,
	"author: me\nBAKE":                                 `f:1: unknown key "author"; the keys are`,
	"7\n" + four:                                       "f:1: the count says 7 words, but 6 follow",
	"2\n10\n20":                                        "f:1: cannot tell if 2 is a count or a word",
	"DICE\nwords: BAKE":                                "{words: BAKE} {words: DICE; BAKE}",
	"Cannot spell:\ncat\ndog":                          "f:1: the list may be of words that cannot be spelled",
	four + "HORSE SHEEP":                               `f:4: cannot tell if "HORSE SHEEP" belongs`,
	intro + four + "They also spell HORSE.":            "f:5: cannot tell what part HORSE has",
	"WRAP LUSH\n" + intro + four:                       "f:1: cannot tell what part WRAP LUSH has",
	intro + "the cubes can spell\ncat\ndog":            "f:1: cannot tell which words",
	"BAKE\nomitt = Q":                                  `f:2: unknown key "omitt"`,
	intro + "cat dog hen\nThey spell cow too.":         "f:1: cannot tell which words",
	"BAKE,ONYX,ECHO\nOVAL,GIRD,tricky\nSMUG":           "f:1: cannot tell if every column",
	"Words are: cat, dog":                              "{words: cat dog}",
	intro + four + "omitt: Q Z":                        `f:5: unknown key "omitt"`,
	intro + four + "omit Q Z":                          `f:5: cannot tell if "omit" is a word, or a key`,
	four + "not words: HARM, FARM":                     "GIRD SMUG; not: HARM FARM}",
	four + "not\nHARM":                                 "GIRD SMUG; not: HARM}",
	four + "exclude: HARM":                             `f:4: unknown key "exclude"`,
	"turn: none\nGO":                                   "f:1: turn: want letters",
	"tiles: none\nGO":                                  "f:1: tiles: want letters",
	"phrases:\n4. JULI":                                "f:2: cannot tell if 4 numbers the line",
	"alphabet: A to Z\nGO":                             `f:1: alphabet: cannot tell if "to" is a word or letters`,
	"omit: none\nGO":                                   "f:1: omit: want letters",
	"known: A B, C D\nwords: GO":                       "f:1: known: cannot tell if",
	"turn: 6/9 g\nGO":                                  "f:1: turn: want the letters",
	"kot, dom, las oraz sad":                           `f:1: cannot tell if "oraz" is a word`,
	"B,A,K,E\nO,N,Y,X":                                 "f:1: cannot tell if \"B,A,K,E\" is one word or several",
	four + "TOTAL 6":                                   `f:4: cannot tell if "TOTAL 6" belongs`,
	four + "omit Q Z":                                  "GIRD SMUG; omit: Q Z}",
	four + "not HARM":                                  "GIRD SMUG; not: HARM}",
	"BAKE (verb)":                                      "f:1: cannot tell if \"(verb)\" is a word or a remark",
	"known: A B\nC D\nwords: GO":                       `f:2: cannot tell if this line continues "known"`,
	"not: AB\nomit: Q\nCD":                             "f:3: cannot tell which list",
	"known: A A\nwords: GO":                            "f:1: known: A is there twice",
	"blocks: four\nGO":                                 "f:1: blocks: want a whole number",
	"blocks: 2\nblocks: 3\nGO":                         "f:2: blocks was already set on line 1",
	"blocks: 2\nfaces: 1 2 3\nGO":                      "f:2: there are 2 blocks, but faces gives 3 sizes",
	"blocks: 99999999999999999999\nA":                  "blocks are more than the limit of 64",
	"alphabet: Z-A\nGO":                                `f:1: alphabet: "Z-A" is not a range`,
	"alphabet: 一-龥\nGO":                                "more than the limit of 4096",
	"turn: 6\nGO":                                      "f:1: turn: want the letters",
	"Can spell:\n" + four + "Cannot spell:\nPOKE HOPE": "GIRD SMUG; not: POKE HOPE}",
	intro + four + "It can NOT spell HARM.":            "f:5: cannot tell what part NOT has",
	intro + four + `They spell "wrap" too.`:            "GIRD SMUG; wrap}",
	intro + "BAKE ONYX Viny ECHO":                      "cannot tell what part Viny has",
	"Animals\ncat\ndog\npig\nhen":                      "{words: cat; dog; pig; hen} {words: Animals;",
	four + "Good luck":                                 `f:4: cannot tell if "Good luck" belongs`,
	"word\nbake\nonyx":                                 `f:1: cannot tell if "word" is a heading`,
	"They can spell cat.":                              "is a sentence",
	"phrases:\n#blessed\nMOM":                          `f:2: cannot tell if "#blessed" is a comment`,
	"phrases:\n1 DAY\n2 DAYS":                          "f:2: cannot tell if the numbers are part",
	"cat,30\ndog,10":                                   `f:1: cannot tell if every column`,
	"B\xc4R":                                           "f:1: this line is not in UTF-8",
	"words: 9..1":                                      "f:1: the range 9..1 runs backwards",
	"repeats: maybe\nGO":                               "f:1: repeats: want yes or no",
	strings.Repeat("A", 65):                            "65 blocks are more than the limit of 64",
}

func TestRefusals(t *testing.T) {
	for input, want := range refused {
		if got := summary(input, puzzle.ReadOptions{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func readingsOf(err error) (texts []string) {
	if q, asks := errors.AsType[*puzzle.Question](err); asks {
		for _, reading := range q.Readings {
			texts = append(texts, reading.Text)
		}
	}
	return texts
}

// A reading is offered as ready to use, so it must raise no question of its own.
func TestReadingsAreReady(t *testing.T) {
	readings := 0
	for input := range refused {
		_, err := puzzle.Parse(input)
		for _, text := range readingsOf(err) {
			readings++
			if _, err := puzzle.Parse(text); err != nil {
				t.Errorf("%q, a reading of %q: %v", text, input, err)
			}
		}
	}
	if readings < 40 {
		t.Errorf("there were only %d readings", readings)
	}
}

func TestErrorsHaveAPlace(t *testing.T) {
	var errs []error
	for input := range refused {
		_, err := puzzle.Parse(input)
		errs = append(errs, err)
	}
	_, emptySet := puzzle.ParseLayout("", nil)
	_, badSet := puzzle.ParseLayout("A/*", nil)
	_, emptyWord := puzzle.ReadWord("", nil, puzzle.ReadOptions{})
	for _, err := range append(errs, emptySet, badSet, emptyWord) {
		if e, ok := errors.AsType[*puzzle.Error](err); !ok || e.Source == "" {
			t.Errorf("%v has no place", err)
		}
	}
}

func TestDesignAsksIfLinesArePhrases(t *testing.T) {
	for input, want := range map[string]string{
		"HAPPY BIRTHDAY\nMERRY CHRISTMAS": "f:1: cannot tell if \"HAPPY BIRTHDAY\" is one phrase or several words",
		"Joy\nMerry Christmas\nThank you": `REPEATS: YES WORDS: JOY "MERRY CHRISTMAS" "THANK YOU"`,
		"- GOOD DAY\n- JOY":               `REPEATS: YES WORDS: "GOOD DAY" JOY`,
		"a) John F. Kennedy\nb) Joy":      `REPEATS: YES WORDS: "JOHN F KENNEDY" JOY`,
		"Family:\nAnne-Marie\nBoo!":       "REPEATS: YES WORDS: ANNEMARIE BOO",
		"Anna, Bob\nEve, Maximilian":      "REPEATS: YES WORDS: ANNA BOB EVE MAXIMILIAN",
		"Anna\nBob, Eve\n\"Mary Jo\"":     `REPEATS: YES WORDS: ANNA BOB EVE "MARY JO"`,
	} {
		if got := summary(input, puzzle.ReadOptions{Design: true}); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestALongTextIsRefusedWithoutReadings(t *testing.T) {
	_, err := puzzle.Parse(strings.Repeat("BAKE\n", 300_000) + "42")
	if err == nil || !strings.Contains(err.Error(), ":300001: cannot tell if the number 42") || readingsOf(err) != nil {
		t.Errorf("got %v", err)
	}
}

func TestSettingsReplaceOrAdd(t *testing.T) {
	var opts puzzle.ReadOptions
	for key, value := range map[puzzle.Key]string{"blocks": "5", "omit": "Z", "words": "echo, bake"} {
		setting := puzzle.Setting{Key: key, Source: "flag", Value: strings.NewReader(value)}
		opts.Settings = append(opts.Settings, setting)
	}
	if got := summary("blocks: 4\nomit: Q\nBAKE", opts); got != "BLOCKS: 5 OMIT: Q Z WORDS: BAKE ECHO" {
		t.Errorf("got %q", got)
	}
}

func TestLetters(t *testing.T) {
	for word, want := range map[puzzle.Word]string{
		"Straße STRAẞE": "[S T R A ß E S T R A ß E]",
		"λόγος ΛΌΓΟΣ":   "[Λ Ό Γ Ο Σ Λ Ό Γ Ο Σ]",
		"Żółć":          "[Ż Ó Ł Ć]",
		"ёЁе\u0308":     "[Ё Ё Ё]",
		"か\u3099ー":      "[が ー]", "👩‍👩‍👧🇵🇱❤️👍🏽": "[👩‍👩‍👧 🇵🇱 ❤ 👍🏽]", "ıIiİ": "[ı I I İ]", "r2-d2": "[R 2 D 2]",
	} {
		if got := fmt.Sprint(word.LettersWith(nil)); got != want {
			t.Errorf("%s: got %s, want %s", string(word), got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range append(cases.In("solve"), cases.In("design")...) {
		f.Add(c.Input)
	}
	for _, inputs := range []map[string]string{keyed, refused, withSymbols} {
		for input := range inputs {
			f.Add(input)
		}
	}
	for _, input := range slices.Concat(typedLists, pages) {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		p, err := puzzle.Parse(input)
		if err != nil {
			return
		}
		// DIMACS files rest on this.
		for _, exact := range []bool{true, false} {
			again, err := puzzle.Read("f", strings.NewReader(p.String()), puzzle.ReadOptions{Exact: exact})
			if err != nil || again.String() != p.String() {
				t.Errorf("%q came back as %q, %v", p, again, err)
			}
		}
	})
}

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
		for _, fix := range q.Fixes {
			s += fmt.Sprintf(" {%d %s}", fix.Line, strings.TrimSpace(fix.Put))
		}
		if q.Words != nil {
			s += fmt.Sprint(" ", q.Words)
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
	"1.bär\n2.onyx\n3.echo\n4.", "1. bär\n1. onyx\n1. echo", "☐ bär\n☑ onyx\n☐ echo", "- bär\n- onyx\n- echo\n-",
	"Spelling word,Done\nbär,x\nonyx,\necho,x", "Words\tMore words\nbär\tonyx\necho",
	"- [ ] bär\n- [x] onyx\n- [ ] echo", "i. bär\nii. onyx\niii. echo",
	"bär onyx echo", "BÄR\r\nONYX\r\nECHO\r\n", "BÄR\rONYX\rECHO", "\ufeffBÄR\tONYX\u00a0ECHO\x1a",
	wide("\ufeffBÄR\r\nONYX ECHO", false), wide("\ufeffBÄR\nONYX ECHO", true), "BA\u0308R ON\u00adYX\u2028ＥＣＨＯ\u200b",
	"3\nBÄR\nONYX\nECHO\n\n",
	"1. Bär\n2) Onyx\n(3) Echo",
	"a) bär\nb) onyx\nc) echo",
	"1 bär\n2 onyx\n3 echo",
	"0,bär\n1,onyx\n2,echo",
	"● BÄR\n● ONYX\n● ECHO",
	"•BÄR\n•ONYX\n•ECHO\n•BÄR",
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
	"**Building Blocks**\n===\n- **BÄR**\n- ONYX\n---\n- ECHO",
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
	"alphabet: a-c 0–2 Ä\nomit: b, 1\nwords: CA":             "ALPHABET: A B C 0 1 2 Ä OMIT: B 1 WORDS: CA",
	"omit: Q and Z.\nBAKE":                                   "OMIT: Q Z WORDS: BAKE",
	"\"omit: QZ\",,\nblocks:;4;\nBAKE":                       "BLOCKS: 4 OMIT: Q Z WORDS: BAKE",
	"faces: 2, 3, 4\nrepeats: Yes\nwords: A":                 "FACES: 2 3 4 REPEATS: YES WORDS: A",
	"turn: 6/9 n/u\nturn: d p\nwords: 01":                    "TURN: 6 9 TURN: N U TURN: D P WORDS: 01",
	"known: A-D-L ?\nknown:\nB C\n(E F)\nwords: GO":          "KNOWN: A D L KNOWN: B C KNOWN: E F WORDS: GO",
	"known: H Qu\ntiles: Th\nwords: QUIZ":                    "TILES: [TH] [QU] KNOWN: H [QU] WORDS: QUIZ",
	"phrases:\n1. I love you!\n2. 4TH OF JULY\nnot: \"a b\"": `WORDS: "I LOVE YOU" "4TH OF JULY" NOT: "A B"`,
	"words: \"#1 dad\" 'it's'":                               `WORDS: "1 DAD" ITS`,
	"title: Puzzle #3\nwords: A":                             `TITLE: "PUZZLE \X233" WORDS: A`,
	"turn: M W, N Z\nturn: 6-9 d-p\nwords: A":                "TURN: M W TURN: N Z TURN: 6 9 TURN: D P WORDS: A",
	"phrases:\n\"1 DAY\"\n2 DAYS":                            `WORDS: "1 DAY" "2 DAYS"`,
	"omit: Q or Z\nalphabet: A-B ÄÖ\n" +
		"known: Block 3: A B ?\nwords: Ä": "ALPHABET: A B Ä Ö OMIT: Q Z KNOWN: A B WORDS: Ä",
	"turn: 6=9\nwords: 16":              "TURN: 6 9 WORDS: 16",
	"phrases:\nName\nAge":               "WORDS: NAME AGE",
	"cat dog\nhen pig cow\nant bee fly": "WORDS: CAT DOG HEN PIG COW ANT BEE FLY",
	"words:\n2\n10 20":                  "WORDS: 2 10 20",
	"4\nbake\nonyx\nomit: Q\ncat\ndog":  "OMIT: Q WORDS: BAKE ONYX CAT DOG",
	"words:\n1 A B C\n2 D E F":          "WORDS: 1 A B C 2 D E F",
	"phrases:\n1 DAY\n2 DAYS":           `WORDS: "1 DAY" "2 DAYS"`,
	"words: Mary-Kate Mom's Boo!":       "WORDS: MARYKATE MOMS BOO",
	"Don’t go":                          "WORDS: DONT GO",
	four + "HORSE SHEEP":                six + " HORSE SHEEP",
	"01 02\n31.":                        "WORDS: 01 02 31",
	"words: 08..11 9..10":               "WORDS: 08 09 10 11 9",
	"words: Building Cubes":             "WORDS: BUILDING CUBES",
}

func TestKeys(t *testing.T) {
	for input, want := range keyed {
		if got := summary(input, puzzle.ReadOptions{}); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

const four = "BAKE ONYX\nECHO OVAL\nGIRD SMUG\n"

const (
	prose   = ": cannot tell which words of this text are the puzzle's, as prose is not read"
	heading = " is a heading {1 #} {1 words:}"
)

// Each has what the message holds, with a question's fixes in braces and its words in brackets.
var refused = map[string]string{
	"":                      "f:1: the file is empty",
	"# nothing\nomit: Q":    "f:2: the puzzle has no words",
	"BAKE\n\x00\x01\x02":    "f:2: this is a binary file",
	"B\xc4R":                "f:1: this line is not in UTF-8",
	strings.Repeat("A", 65): "65 blocks are more than the limit of 64",

	// Keys.
	"BAKE\nomitt: Q":                  `f:2: unknown key "omitt"; did you mean "omit"?`,
	"BAKE\nomitt = Q":                 `f:2: unknown key "omitt"`,
	intro + four + "omitt: Q Z":       `f:5: unknown key "omitt"`,
	"author: me\nBAKE":                `f:1: cannot tell if "author:" is to be spelled`,
	four + "omit Q Z":                 `f:4: cannot tell if "omit" is a word, or a key that lost its colon`,
	"turn: none\nGO":                  "f:1: turn: want letters",
	"tiles: Qu/Th\nGO":                `f:1: tiles: "/" in "Qu/Th" is not a letter`,
	"tiles: none\nGO":                 "f:1: tiles: want letters",
	"omit: none\nGO":                  "f:1: omit: want letters",
	"alphabet: A to Z\nGO":            `f:1: alphabet: cannot tell if "to" is a word or letters`,
	"known: A B, C D\nwords: GO":      "f:1: known: cannot tell if",
	"known: A B\nC D\nwords: GO":      "f:2: cannot tell if this line goes on with known {2 known:} {2 words:}",
	"known: A A\nwords: GO":           "f:1: known: A is there twice",
	"GO\nUP\nnot: AB\nomit: Q\nCD":    "f:5: cannot tell which list",
	"turn: 6/9 g\nGO":                 "f:1: turn: want the letters",
	"turn: 6\nGO":                     "f:1: turn: want the letters",
	"blocks: four\nGO":                "f:1: blocks: want a whole number",
	"blocks: 2\nblocks: 3\nGO":        "f:2: blocks was already set on line 1",
	"blocks: 2\nfaces: 1 2 3\nGO":     "f:2: there are 2 blocks, but faces gives 3 sizes",
	"blocks: 99999999999999999999\nA": "blocks are more than the limit of 64",
	"alphabet: Z-A\nGO":               `f:1: alphabet: "Z-A" is not a range`,
	"alphabet: 一-龥\nGO":               "more than the limit of 4096",
	"words: 9..1":                     "f:1: the range 9..1 runs backwards",
	"words: 1-25":                     `f:1: cannot tell if "1-25" is a range`,
	"repeats: maybe\nGO":              "f:1: repeats: want yes or no",

	// Lists.
	"7\n" + four:                               "f:1: the count says 7 words, but 6 follow",
	"2\n10\n20":                                `f:1: cannot tell if "2"` + heading,
	"DICE\nwords: BAKE":                        `f:1: cannot tell if "DICE"` + heading,
	"DICE\n\n" + four:                          `f:1: cannot tell if "DICE"` + heading,
	"BUILDING BLOCKS\n" + four:                 `f:1: cannot tell if "BUILDING BLOCKS"` + heading,
	"Animals\ncat\ndog\npig\nhen":              `f:1: cannot tell if "Animals"` + heading,
	"word\nbake\nonyx":                         `f:1: cannot tell if "word"` + heading,
	"Dice\n" + four:                            `f:1: cannot tell if "Dice" is a word, as it is typed unlike "OVAL" {1 #} {1 words:}`,
	four + "TOTAL 6":                           `f:4: cannot tell if "6" is a word`,
	four + "not HARM":                          `f:4: cannot tell if "not" is a word`,
	four + "Good luck":                         `f:4: cannot tell if "Good" is a word`,
	"- BAKE\n- ONYX\nECHO":                     `f:3: cannot tell if "ECHO" is part of the list`,
	"✓ BAKE\n✓ ONYX\n✗ ECHO":                   `f:3: cannot tell if "✗ ECHO" is part of the list`,
	"1. BAKE 2. ONYX\n3. ECHO":                 "f:1: cannot tell",
	"BAKE (verb)\nONYX":                        `f:1: cannot tell if "BAKE (verb)" is a remark`,
	"bake, onyx, etc.":                         `f:1: the list ends in "etc."`,
	"kot, dom, las oraz sad":                   `f:1: cannot tell if all of "las oraz sad" is to be spelled`,
	"repeats: yes\nThank you, Mom and Dad":     `f:2: cannot tell if all of "Mom and Dad" is`,
	"B,A,K,E\nO,N,Y,X":                         `f:1: cannot tell if "B,A,K,E" is one word or several`,
	"phrases:\n4. JULI\nMAI":                   `f:2: cannot tell if "4. JULI" is part of the list`,
	"phrases:\n#blessed\nMOM":                  `f:2: cannot tell if "#blessed" is a comment`,
	"repeats: yes\nwords: Aunt May, Uncle Ben": `f:2: cannot tell if "Aunt May" is one phrase or several words`,
	"repeats: yes\nHAPPY BIRTHDAY":             "is one phrase or several words {2 phrases:} {2 words:}",
	"repeats: yes\nMila - mom\nBen":            `f:2: cannot tell if "Mila - mom" is one phrase, or has a remark`,
	"repeats: yes\nDAY 1\nDAY 2":               `f:3: cannot tell if all of "DAY 2" is to be spelled`,

	// Tables.
	"BAKE,ONYX,ECHO\nOVAL,GIRD,SMUG\nJUMP,tricky": `f:3: cannot tell if every cell of "JUMP,tricky"`,
	"cat,30\ndog,10":                       "{1 word,note} {1 word} {1 word,word}",
	"1\tcat\t900\n7\tdog\t500":             "{1 note\tword\tnote}",
	"Words,Not\ncat,horse":                 `f:1: cannot tell what the column "not" is`,
	"Class name,Student name\n3B,Ann":      `f:1: cannot tell what the column "class name" is`,
	"Name;Vorname\nLee;Anna":               `f:1: cannot tell what the column "vorname" is`,
	"| Animal |\n|---|\n| cat |":           `f:1: cannot tell if "Animal" is a heading`,
	"✅ cat\n✅ pig\n❌ dog":                  `f:2: cannot tell if "✅ pig" starts with a bullet`,
	"repeats: yes\n1. cat, 2. dog":         "f:2: cannot tell if \"1. cat, 2. dog\" is one item",
	"repeats: yes\ncat, dog or pig":        `f:2: cannot tell if all of "dog or pig"`,
	"MY WORDS\nCAT DOG PIG HEN":            `f:1: cannot tell if "MY WORDS"` + heading,
	"NAME,BAKE\nONYX,ECHO":                 `f:1: cannot tell if "NAME,BAKE" is a header`,
	"word,spelled\nBAKE,yes\nHARM,no":      `f:3: cannot tell what "no" says of its row`,
	`{"words": ["BAKE"], "not": ["HARM"]}`: "f:1: want JSON that is an array",
	`[["cat", 9]]`:                         `f:1: cannot tell if "9" is to be spelled`,
	`{"cannot": ["HARM"]}`:                 `f:1: cannot tell what "cannot" says`,

	// Prose.
	intro + four:                                       "f:2" + prose + " [BAKE ONYX ECHO OVAL GIRD SMUG]",
	intro + "1. BAKE\n2. ONYX":                         "f:2" + prose + " [BAKE ONYX]",
	intro + "cat dog hen\nWhat is on each?":            "f:2" + prose + " [CAT DOG HEN]",
	"Cannot spell:\ncat\ndog":                          "f:2" + prose + " [CAT DOG]",
	"They can spell cat.":                              "f:1" + prose,
	"Can spell:\n" + four + "Cannot spell:\nPOKE HOPE": "GIRD SMUG POKE HOPE]",
}

func TestRefusals(t *testing.T) {
	for input, want := range refused {
		if got := summary(input, puzzle.ReadOptions{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func fixed(input string, err error) (texts []string) {
	if q, asks := errors.AsType[*puzzle.Question](err); asks {
		for _, fix := range q.Fixes {
			texts = append(texts, fix.Apply(input))
		}
	}
	return texts
}

func TestAFixSettlesItsQuestion(t *testing.T) {
	readings := 0
	for input := range refused {
		_, err := puzzle.Parse(input)
		for _, text := range fixed(input, err) {
			readings++
			if _, err := puzzle.Parse(text); err != nil {
				t.Errorf("%q, a reading of %q: %v", text, input, err)
			}
		}
	}
	if readings < 25 {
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
	_, emptyWord := puzzle.ReadWord("", &puzzle.Puzzle{}, nil)
	for _, err := range append(errs, emptySet, badSet, emptyWord) {
		if e, ok := errors.AsType[*puzzle.Error](err); !ok || e.Source == "" {
			t.Errorf("%v has no place", err)
		}
	}
}

func TestASpaceWhereLettersMayRepeat(t *testing.T) {
	for input, want := range map[string]string{
		"HAPPY BIRTHDAY\nMERRY CHRISTMAS": `"HAPPY BIRTHDAY" "MERRY CHRISTMAS"`,
		"jan feb mar\napr may jun":        "JAN FEB MAR APR MAY JUN",
		"words: Good day":                 "GOOD DAY",
		"phrases: Hi, you":                `"HI YOU"`,
		"Good day, Sleep well":            `"GOOD DAY" "SLEEP WELL"`,
		"Anna, Bob and Eve":               "ANNA BOB EVE",
		"1,000 KISSES\nJOY":               `"1000 KISSES" JOY`,
		"- GOOD DAY":                      `"GOOD DAY"`,
		"a) John F. Kennedy\nb) Joy":      `"JOHN F KENNEDY" JOY`,
		"A. Smith\nB. Jones":              `"A SMITH" "B JONES"`,
		"Family:\nAnne-Marie\nBoo!":       "ANNEMARIE BOO",
		"Emma\nmama\nXOXO":                "EMMA MAMA XOXO",
		"Anna, Bob\nEve, Maximilian":      "ANNA BOB EVE MAXIMILIAN",
		"Anna\nBob, Eve\n\"Mary Jo\"":     `ANNA BOB EVE "MARY JO"`,
	} {
		if got := summary(input, puzzle.ReadOptions{Repeats: true}); got != "REPEATS: YES WORDS: "+want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestAFileOfWordsIsAskedAboutAsAPuzzleIs(t *testing.T) {
	for _, input := range []string{"cat 90\ndog 50", "cat: a pet\ndog: a friend", "Animals\n=======\ncat\ndog"} {
		setting := puzzle.Setting{Key: puzzle.KeyNot, Source: "n", Value: strings.NewReader(input)}
		if got := summary("GO", puzzle.ReadOptions{Settings: []puzzle.Setting{setting}}); !strings.HasPrefix(got, "n:") {
			t.Errorf("%q: got %q", input, got)
		}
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
		if again, err := puzzle.Parse(p.String()); err != nil || again.String() != p.String() {
			t.Errorf("%q came back as %q, %v", p, again, err)
		}
	})
}

package puzzle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

// noted is summary, followed by the notes.
func noted(input string, opts puzzle.ReadOptions) (got, notes string) {
	opts.Note = func(note puzzle.Note) { notes += note.String() + "\n" }
	got = summary(input, opts)
	return got, notes
}

const (
	six   = "WORDS: BAKE ONYX ECHO OVAL GIRD SMUG"
	intro = "I have 4 cubes. A letter is on each side, and Q and Z are left out.\n"
)

// Each of these made-up pages holds the same six words.
var pages = []string{
	intro + "They spell BAKE, ONYX, ECHO, OVAL,\nGIRD and SMUG. Which letters share a cube?",
	"Teaser 3117: Cubes\nBy A. Setter (2019)\n\n" + intro + "1. BAKE\n2. ONYX\n3. ECHO\n4. OVAL\n5. GIRD\n6. SMUG",
	"PUZZLE CORNER\n\n" + intro + "\n" + four + "\nANSWER NEXT WEEK\n",
	"THE TIMES\nCUBE GAME\n" + intro + four,
	intro + "Each is used EXACTLY ONCE.\n" + four + "HINT: start with O. I'm sure it's in A-Z!",
	intro + "\nTHE WORDS\nBAKE\nONYX\nECHO\nOVAL\nGIRD\nSMUG\n\nSOLUTION\n\nSee page 12.",
	intro + "On Monday: BAKE, ONYX, ECHO, OVAL, GIRD, SMUG\nNote: no letter is used twice.",
	intro + "Words: BAKE ONYX ECHO\nOVAL GIRD SMUG\nSee https://example.org/p?id=3 for more.",
	intro + "- **BAKE** (verb)\n- **ONYX** (stone)\n- ECHO\n- OVAL\n- GIRD\n- SMUG",
	intro + "i. BAKE\nii. ONYX\niii. ECHO\niv. OVAL\nv. GIRD\nvi. SMUG",
	"Home > Puzzles\n" + intro + four + "\nSHOW ANSWER\n© 2011 PUZZLE PRESS LTD. All rights reserved.",
	four + "Which letters are on each cube?",
	"Words are: BAKE, ONYX, ECHO, OVAL, GIRD, and SMUG.",
	four + "Good luck!",
}

func TestPastedPages(t *testing.T) {
	for _, page := range pages {
		got, notes := noted(page, puzzle.ReadOptions{})
		if got != six || !strings.Contains(notes, "6 words in capitals: BAKE ONYX") ||
			!strings.Contains(notes, "omit:") {
			t.Errorf("%q: got %q, noting %q", page, got, notes)
		}
		for _, withKey := range []string{"omit: Q Z\n" + page, page + "\nomit: Q Z"} {
			if got := summary(withKey, puzzle.ReadOptions{}); got != "OMIT: Q Z "+six {
				t.Errorf("%q: got %q", withKey, got)
			}
		}
	}
}

var guessed = []struct{ input, want, note string }{
	{"PUZZLE CORNER\n" + intro + four, six, "and the capitals PUZZLE CORNER"},
	{"Puzzle corner\nomit: Q\n" + four, "OMIT: Q " + six, "set aside as a heading"},
	{intro + "BAKE ONYX ECH0\nOVAL GIRD SMUG", "WORDS: BAKE ONYX ECH0 OVAL GIRD SMUG", "6 words in capitals"},
	{intro + "BAKE ONYX ECHo\nOVAL GIRD SMUG", six, "6 words in capitals"},
	{intro + "BAKE ONYX ECHO\nJUMPTORN LUCK\nOVAL GIRD SMUG",
		"WORDS: BAKE ONYX ECHO JUMPTORN LUCK OVAL GIRD SMUG", "8 words in capitals"},
	{"BUILDING BLOCKS\n" + four, six, `f:1: "BUILDING BLOCKS" is set aside`},
	{"Dice\n" + four, six, `f:1: "Dice" is set aside`},
	{"DICE\n\n" + four, six, `f:1: "DICE" is set aside`},
	{"DICE\n1. BAKE\n2. ONYX", "WORDS: BAKE ONYX", `f:1: "DICE" is set aside`},
	{"Building Blocks\n" + four, six, `f:1: "Building Blocks" is set aside`},
	{"Words\nbake\nonyx", "WORDS: BAKE ONYX", `f:1: "Words" is set aside`},
	{"Don’t go", "WORDS: DONT GO", `dropped "’"`},
	{"bake, onyx, etc.", "WORDS: BAKE ONYX", `"etc." is taken as part of the sentence`},
	{"phrases: I (heart) U", `WORDS: "I HEART U"`, `is a face only if "tiles"`},
	{"\"We all love you!\"\nMOM\nDAD", `WORDS: "WE ALL LOVE YOU" MOM DAD`, `dropped "!"`},
}

func TestGuessesAreNoted(t *testing.T) {
	for _, c := range guessed {
		if got, notes := noted(c.input, puzzle.ReadOptions{}); got != c.want || !strings.Contains(notes, c.note) {
			t.Errorf("%q: got %q, noting %q", c.input, got, notes)
		}
	}
}

func TestANameIsAWordOnAnyLine(t *testing.T) {
	for _, name := range []string{"Emma", "Alexander"} {
		for line := range 5 {
			input := strings.Join(slices.Insert([]string{"mama", "papa", "baby", "granny"}, line, name), "\n")
			for _, design := range []bool{false, true} {
				p, err := puzzle.Read("f", strings.NewReader(input), puzzle.ReadOptions{Design: design})
				if err != nil || len(p.Words) != 5 {
					t.Errorf("%q: got %v, %v", input, p, err)
				}
			}
		}
	}
}

package puzzle_test

import (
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

// Each of these made-up pages has the same six words as one plain run.
var pages = []string{
	intro + "They spell BAKE, ONYX, ECHO, OVAL,\nGIRD and SMUG. Which letters share a cube?",
	"Teaser 3117: Cubes\nBy A. Setter (2019)\n\n" + intro + "1. BAKE\n2. ONYX\n3. ECHO\n4. OVAL\n5. GIRD\n6. SMUG",
	intro + "On Monday: BAKE, ONYX, ECHO, OVAL, GIRD, SMUG\nNote: no letter is used twice.",
	intro + "Words: BAKE ONYX ECHO\nOVAL GIRD SMUG\nSee https://example.org/p?id=3 for more.",
	intro + "i. BAKE\nii. ONYX\niii. ECHO\niv. OVAL\nv. GIRD\nvi. SMUG",
	intro + "They spell these:\nbake, onyx, echo, oval, gird and smug.",
	"No letter is used twice. They spell:\n" + four,
	four + "Which letters are on each cube?",
	"Words are: BAKE, ONYX, ECHO, OVAL, GIRD, and SMUG.",
	"Building Blocks\n" + four,
	"Dice\n" + four,
}

var agreeing = puzzle.ReadOptions{Confirm: func(*puzzle.Puzzle) bool { return true }}

func TestAPlainPageIsTakenOnlyIfConfirmed(t *testing.T) {
	for _, page := range pages {
		if got, notes := noted(page, agreeing); got != six || !strings.Contains(notes, "took these 6 words") {
			t.Errorf("%q: got %q, noting %q", page, got, notes)
		}
		for _, withKey := range []string{"omit: Q Z\n" + page, page + "\nomit: Q Z"} {
			if got := summary(withKey, agreeing); got != "OMIT: Q Z "+six {
				t.Errorf("%q: got %q", withKey, got)
			}
		}
		for _, confirm := range []func(*puzzle.Puzzle) bool{nil, func(*puzzle.Puzzle) bool { return false }} {
			if got := summary(page, puzzle.ReadOptions{Confirm: confirm}); !strings.Contains(got, "cannot tell") {
				t.Errorf("%q: got %q", page, got)
			}
		}
	}
}

func TestAnyOtherPageIsAQuestion(t *testing.T) {
	for _, page := range []string{
		intro + four + "They also spell WRAP.",
		intro + four + "HORSE SHEEP",
		intro + "BAKE ONYX Viny ECHO",
		intro + "They cannot spell these.\n" + four,
		intro + "They spell all but one of these:\n" + four,
		intro + "They spell BAKE, ONYX and ECHO, which is not all.",
		intro + "✓ BAKE\n✓ ONYX\n✗ ECHO",
		intro + "Can\tCannot\nBAKE\tONYX\nECHO\t",
	} {
		if got := summary(page, agreeing); !strings.Contains(got, prose) {
			t.Errorf("%q: got %q", page, got)
		}
	}
}

func TestAWordOfAnotherLengthIsNeverDropped(t *testing.T) {
	for _, first := range []string{"J", "HORSE", "BUILDING BLOCKS"} {
		if got := summary(first+"\n"+four, agreeing); !strings.Contains(got, heading) {
			t.Errorf("%q: got %q", first, got)
		}
	}
}

func TestWhatIsSetAsideIsNoted(t *testing.T) {
	for _, c := range []struct{ input, want, note string }{
		{"DICE\n1. BAKE\n2. ONYX", "WORDS: BAKE ONYX", `f:1: "DICE" is set aside as a heading`},
		{"Words\nbake\nonyx", "WORDS: BAKE ONYX", `f:1: "Words" is set aside as a heading`},
		{"word,done\ncat,x", "WORDS: CAT", `the column "done" is set aside`},
		{"repeats: yes\nJAN FEB\nMAR APR", `REPEATS: YES WORDS: "JAN FEB" "MAR APR"`, "each line is read as one phrase"},
		{"repeats: yes\nA B\nC D\nE F", "REPEATS: YES WORDS: A B C D E F", "so each stands alone"},
		{"phrases: I (heart) U", `WORDS: "I HEART U"`, `is a face only if "tiles"`},
		{"\"We all love you!\"\nMOM\nDAD", `WORDS: "WE ALL LOVE YOU" MOM DAD`, `dropped "!"`},
		{"words: a! b! c! d! e! f!", "WORDS: A B C D E F", "f:1: dropped \"!\" from \"a!\"; and likewise 5 more times\n"},
	} {
		got, notes := noted(c.input, puzzle.ReadOptions{})
		if got != c.want || !strings.Contains(notes, c.note) || strings.Count(notes, "\n") != 1 {
			t.Errorf("%q: got %q, noting %q", c.input, got, notes)
		}
	}
}

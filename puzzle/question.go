package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// A Question is a doubt that only a text's author can settle. An [Error] round it gives the line.
type Question struct {
	Doubt string
	Fixes []Fix // each for one thing that the text may mean; there may be none

	// For a text with sentences, Rules has what its keys say, and Words are those that it may be about.
	Rules *Puzzle
	Words []Word
}

func (q *Question) Error() string { return "cannot tell " + q.Doubt }

// A Fix settles a question by putting something at the start of a line.
type Fix struct {
	If   string // what it takes to be so
	Line int    // from 1
	Put  string // if this ends in a line end, it is a line of its own
}

// Apply returns the text with the fix made.
func (f Fix) Apply(whole string) string {
	lines := strings.SplitAfter(whole, "\n")
	return strings.Join(slices.Insert(lines, max(0, min(f.Line, len(lines))-1), f.Put), "")
}

// asked gives a reader's doubt as a Question.
func asked(err error) error {
	placed, _ := errors.AsType[*Error](err)
	if doubt, ok := errors.AsType[*shape.Doubt](err); ok && placed != nil {
		q := &Question{Doubt: doubt.About}
		for _, fix := range doubt.Fixes {
			q.Fixes = append(q.Fixes, Fix(fix))
		}
		placed.Err = q
	}
	return err
}

// A Note has the fields At, with a Source and a Line, and Text.
type Note = text.Note

// More notes of one kind than this would bury the answer.
const mostNotes = 5

// notes are kept until a text has been read. Their kind is their format.
type notes struct {
	first []Note // some of each kind
	kinds []string
	times map[string]int
}

func (n *notes) note(at text.Place, format string, args ...any) {
	if n.times == nil {
		n.times = map[string]int{}
	}
	if n.times[format]++; n.times[format] <= mostNotes {
		n.first, n.kinds = append(n.first, Note{At: at, Text: fmt.Sprintf(format, args...)}), append(n.kinds, format)
	}
}

func (n *notes) tell(hear func(Note)) {
	for i, note := range n.first {
		times := n.times[n.kinds[i]]
		if times > mostNotes {
			note.Text += fmt.Sprintf("; and likewise %d more times", times-1)
		}
		if hear != nil && (times <= mostNotes || slices.Index(n.kinds, n.kinds[i]) == i) {
			hear(note)
		}
	}
}

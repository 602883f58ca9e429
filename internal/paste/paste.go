// Package paste imports loose text: bare lists, pages, tables, and sets as people type them.
// [Puzzle] and [Set] rewrite it in the exact grammar of package puzzle. They act alone only
// where one reading is plausible, and otherwise return a [Question].
package paste

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Options say what is known of a text beforehand.
type Options struct {
	Key     string   // that a setting gives to the whole text, or ""
	Only    []string // if not nil, the keys that are wanted
	Design  bool     // a bare list is of names and greetings, and never a page
	Phrases bool     // a line of such a list is one phrase
	Named   []string // the tiles, signs and pictures that are faces, in capitals
	Note    func(at text.Place, note string)
}

// A Question is a doubt that only the text's author can settle. An error that
// wraps it gives the line.
type Question struct {
	Doubt    string
	Readings []Reading
}

// A Reading is one thing that a text may mean.
type Reading struct {
	Label string // what it takes to be so
	Text  string // to put in place of the whole text; what it sets aside is in comments
}

func (q *Question) Error() string { return "cannot tell " + q.Doubt }

// Lines returns the reading without its comments.
func (r Reading) Lines() []string {
	isComment := func(line string) bool { return line == "" || line[0] == '#' }
	return slices.DeleteFunc(strings.Split(r.Text, "\n"), isComment)
}

// An importer makes one pass over a text, with the answers to some doubts.
type importer struct {
	Options
	in      text.File
	answers map[topic]int
	doubt   *doubt // the first that has no answer
	notes   []text.Line

	out    strings.Builder
	origin []int32
	list   string // the key that the output is under
}

// A topic is a kind of doubt. One answer settles it for the whole text.
type topic string

type doubt struct {
	topic
	at     text.Place
	about  string
	labels []string
}

// choose returns the index of the label that holds. Until it has an answer, that is the first.
func (im *importer) choose(t topic, at text.Place, about string, labels ...string) int {
	answer, known := im.answers[t]
	if !known && im.doubt == nil {
		im.doubt = &doubt{t, at, about, labels}
	}
	return answer
}

// A text with more doubts than this would have too many readings to show. The further ones take their first.
const mostDoubts = 2

// The readings of a longer text are too long to show.
const mostAskedBytes = 1 << 20

func (im *importer) givesUp() bool { return im.doubt != nil && len(im.in.Text) > mostAskedBytes }

// An attempt is the outcome of one pass.
type attempt struct {
	*importer
	labels []string
	err    error
}

// settle makes a pass for each answer to each doubt, and asks unless they all come to the same.
func settle(in text.File, opts Options, pass func(*importer) error) (text.File, error) {
	var first *doubt
	var attempts []attempt
	var try func(answers map[topic]int, labels []string)
	try = func(answers map[topic]int, labels []string) {
		im := &importer{Options: opts, in: in, answers: answers, origin: []int32{}}
		im.Named = slices.Clip(im.Named)
		if opts.Only == nil { // growing by steps would take several times the memory
			im.out.Grow(len(in.Text) + len(in.Text)/8)
			im.origin = make([]int32, 0, strings.Count(in.Text, "\n")+1)
		}
		err := pass(im)
		d := im.doubt
		if im.givesUp() {
			d, err = nil, d.at.Errorf("cannot tell %s; try the first lines alone to see the readings", d.about)
		}
		if d == nil || len(labels) == mostDoubts {
			attempts = append(attempts, attempt{im, labels, err})
			return
		}
		if first == nil {
			first = d
		}
		for i, label := range d.labels {
			more := map[topic]int{d.topic: i}
			maps.Copy(more, answers)
			try(more, append(slices.Clip(labels), label))
		}
	}
	try(nil, nil)
	if readings := distinct(attempts); len(readings) > 1 {
		return text.File{}, first.at.Errorf("%w", &Question{first.about, readings})
	}
	only := attempts[max(0, slices.IndexFunc(attempts, func(a attempt) bool { return a.err == nil }))]
	if only.err != nil {
		return text.File{}, only.err
	}
	for _, note := range only.notes {
		if opts.Note != nil {
			opts.Note(note.Place, note.Text)
		}
	}
	return text.File{Source: in.Source, Text: only.out.String(), Origin: only.origin}, nil
}

func distinct(attempts []attempt) (readings []Reading) {
	for _, a := range attempts {
		r := Reading{strings.Join(a.labels, ", and "), a.out.String()}
		isSame := func(other Reading) bool { return slices.Equal(other.Lines(), r.Lines()) }
		if a.err == nil && !slices.ContainsFunc(readings, isSame) {
			readings = append(readings, r)
		}
	}
	return readings
}

// More notes than this about one text would bury the answer.
const mostNotes = 100

func (im *importer) note(at text.Place, format string, args ...any) {
	if len(im.notes) < mostNotes {
		im.notes = append(im.notes, text.Line{Place: at, Text: fmt.Sprintf(format, args...)})
	}
}

func (im *importer) write(at text.Place, line string) {
	im.out.WriteString(line)
	im.out.WriteByte('\n')
	im.origin = append(im.origin, int32(at.Line))
}

func (im *importer) writeRule(at text.Place, key, value string) {
	im.write(at, key+": "+value)
	im.list = ""
}

// setAside keeps a line as a comment.
func (im *importer) setAside(line text.Line) {
	im.write(line.Place, "# "+strings.TrimLeft(line.Text, "# "))
}

func (im *importer) isNamed(face string) bool { return slices.Contains(im.Named, face) }

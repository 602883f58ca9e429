package bridge

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const firstBlock = 1

// controls has the label of each control that a remedy can name.
var controls = map[string]string{
	"blocks": "Number of blocks", "faces": "Faces on each", "backend": "Solve it with",
	"min-length": "Fewest letters", "max-length": "Most letters", "no-names": "Skip names",
	"size": "Block size", "paper": "Paper", "mat": "Cutting mat",
	"number": "How many", "difficulty": "Difficulty", "include": "Theme words", "not": "Words to keep out",
}

// fileControls hold files, and so are not among the fields.
var fileControls = map[string]string{"font": "Your own font", "dict": "Your own word list"}

// keys are the remedies that a line of a puzzle can supply.
var keys = strings.Fields("blocks faces alphabet omit not known turn tiles each some except")

// advise names the controls of this view, or else the lines to type. It passes over what only the command has.
func (c *call) advise(remedy puzzle.Remedy) string {
	var places []string
	_, hasPuzzle := c.asked.Fields["puzzle"]
	for _, name := range remedy.Settings() {
		_, hasControl := c.asked.Fields[name]
		switch {
		case hasControl && controls[name] != "":
			places = append(places, "“"+controls[name]+"”")
		case fileControls[name] != "" && c.asked.Job != "solve":
			places = append(places, "“"+fileControls[name]+"”")
		case hasPuzzle && name == "repeats":
			places = append(places, "the line “repeats: yes”")
		case hasPuzzle && slices.Contains(keys, name):
			places = append(places, "a “"+name+":” line")
		}
	}
	if len(places) == 0 {
		return ""
	}
	return ". To change that, use " + text.Or(places)
}

// sentence makes one of the library's messages fit to stand alone.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + stopped(message)[size:]
}

func stopped(message string) string {
	if strings.ContainsAny(message[len(message)-1:], ".:?") {
		return message
	}
	return message + "."
}

// A box of more notes than this would bury the answer.
const mostNotes = 8

// noteInput names a file, and the line of a field that has several.
func (c *call) noteInput(note puzzle.Note) {
	switch value, isField := c.asked.Fields[note.At.Source]; {
	case !isField:
		c.addNote(stopped(note.String()))
	case note.At.Line > 0 && strings.Contains(value, "\n"):
		c.note(fmt.Sprintf("line %d: %s", note.At.Line, note.Text))
	default:
		c.note(note.Text)
	}
}

func (c *call) note(message string) { c.addNote(sentence(message)) }

func (c *call) addNote(message string) {
	switch {
	case slices.Contains(c.Notes, message):
	case len(c.Notes) < mostNotes:
		c.Notes = append(c.Notes, message)
	case len(c.Notes) == mostNotes:
		c.Notes = append(c.Notes, "There are more notes like these.")
	}
}

// say sets the verdict.
func (c *call) say(t tone, headline string, details ...string) {
	c.Tone, c.Headline, c.Details = t, headline, nil
	for _, detail := range details {
		c.detail(detail)
	}
}

func (c *call) detail(line string) {
	if line != "" {
		c.Details = append(c.Details, sentence(line))
	}
}

// view has a result's sentences added to the details.
func (c *call) view() render.View {
	tell := func(note render.Note) {
		if note.Remark {
			c.note(note.Text)
		} else {
			c.detail(strings.TrimSpace(note.Text + " " + strings.Join(note.Items, ", ")))
		}
	}
	return render.View{Out: io.Discard, Tell: tell, Numbers: c.numbers, Grouped: true}
}

func (c *call) fail(err error) {
	if status := job.StatusOf(err); status != "" {
		c.sayVerdict(c.env.Verdict(err))
		return
	}
	c.say(no, "That cannot be done")
	finish := sentence
	if placed, ok := errors.AsType[*puzzle.Error](err); ok {
		if placed.Source != "" && placed.Source == c.asked.FileName {
			finish = stopped // a file's name keeps its case
		}
		if value, isField := c.asked.Fields[placed.Source]; isField {
			c.Fault = &fault{placed.Source, placed.Line}
			c.Headline = "Something needs mending"
			if placed.Line > 0 && strings.Contains(value, "\n") {
				c.Headline = "Line " + number(placed.Line) + " needs mending"
			}
			err = &puzzle.Error{Err: placed.Err, Remedy: placed.Remedy}
		}
	}
	c.Details = []string{finish(c.env.Message(err))}
	if question, asks := errors.AsType[*puzzle.Question](err); asks && c.Fault != nil {
		c.offer(question)
	}
}

// offer has the person settle a question with one press.
func (c *call) offer(q *puzzle.Question) {
	field := c.Fault.Field
	for _, f := range q.Fixes {
		c.Fixes = append(c.Fixes, fix{strings.TrimSuffix(sentence(f.If), "."), field, f.Apply(c.asked.Fields[field])})
		c.Tone, c.Headline = open, "Which do you mean?"
	}
	if len(q.Words) > 0 && field == "puzzle" {
		c.Proposal = &proposal{q.Rules.String(), text.Strings(q.Words)}
		c.say(open, "Which of these words can the blocks spell?", "Sentences are not read. If they give a rule, "+
			"such as that Q and Z are not used, add its line afterwards: “omit: Q Z”.")
	}
}

// sayVerdict is for a job that found no layout.
func (c *call) sayVerdict(v job.Verdict) {
	switch {
	case v.Status != job.Impossible:
		c.say(open, "Not decided", v.Reason)
	case c.asked.Job == "set":
		c.say(no, "No such puzzle was found", v.Reason)
	default:
		c.say(no, "No blocks can do all this", v.Reason)
	}
}

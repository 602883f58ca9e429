package bridge

import (
	"errors"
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
		case name == "encoding":
			return ". Save the file as UTF-8"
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

// place matches how the library's messages start, where the source is a field.
var place = text.Pattern(`^(puzzle|set|word|include|not|title|blocks|faces):(\d+:)? `)

// sentence makes one of the library's messages fit to stand alone.
func (c *call) sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	if size == 0 {
		return ""
	}
	if name := c.asked.FileName; name == "" || !strings.HasPrefix(message, name) {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	if !strings.ContainsAny(message[len(message)-1:], ".:?") {
		message += "."
	}
	return message
}

// A box of more notes than this would bury the answer.
const mostNotes = 8

func (c *call) note(message string) {
	if found := place().FindStringSubmatch(message); found != nil {
		message = message[len(found[0]):]
		if found[2] != "" && strings.Contains(c.asked.Fields[found[1]], "\n") {
			message = "line " + found[2] + " " + message
		}
	}
	switch message = c.sentence(message); {
	case slices.Contains(c.Notes, message):
	case len(c.Notes) < mostNotes:
		c.Notes = append(c.Notes, message)
	case len(c.Notes) == mostNotes:
		c.Notes = append(c.Notes, "There are more notes like these.")
	}
}

// say sets the verdict. The details are the library's, with blocks numbered from 0.
func (c *call) say(t tone, headline string, details ...string) {
	c.Tone, c.Headline, c.Details = t, headline, nil
	for _, detail := range details {
		c.detail(detail)
	}
}

var longCount = text.Pattern(`\d{4,} (full )?layouts`)

// detail adds a line as the command prints it: a remark, a sentence, or indented, an item of the sentence before.
func (c *call) detail(line string) {
	line = longCount().ReplaceAllStringFunc(render.Renumber(line, c.numbers), func(phrase string) string {
		digits, noun, _ := strings.Cut(phrase, " ")
		return grouped(digits) + " " + noun
	})
	remark, isRemark := strings.CutPrefix(line, "note: ")
	item, isItem := strings.CutPrefix(line, "  ")
	switch last := len(c.Details) - 1; {
	case line == "":
	case isRemark:
		c.note(remark)
	case isItem && last >= 0 && strings.HasSuffix(c.Details[last], ":"):
		c.Details[last] += " " + item + "."
	case isItem && last >= 0:
		c.Details[last] = strings.TrimSuffix(c.Details[last], ".") + ", " + item + "."
	default:
		c.Details = append(c.Details, c.sentence(line))
	}
}

// view has the command's sentences about a result added to the details.
func (c *call) view() render.View { return render.View{Out: io.Discard, Note: c.detail} }

func (c *call) fail(err error) {
	if status := job.StatusOf(err); status != "" {
		c.sayVerdict(c.env.Verdict(err))
		return
	}
	c.say(no, "That cannot be done")
	if placed, ok := errors.AsType[*puzzle.Error](err); ok {
		if value, isField := c.asked.Fields[placed.Source]; isField {
			c.Fault = &fault{placed.Source, placed.Line}
			c.Headline = "Something needs mending"
			if placed.Line > 0 && strings.Contains(value, "\n") {
				c.Headline = "Line " + number(placed.Line) + " needs mending"
			}
			err = &puzzle.Error{Err: placed.Err, Remedy: placed.Remedy}
		}
	}
	c.Details = []string{c.sentence(c.env.Message(err))}
	if question, asks := errors.AsType[*puzzle.Question](err); asks && c.Fault != nil {
		c.Tone, c.Headline = open, "Which do you mean?"
		for _, reading := range question.Readings {
			c.Choices = append(c.Choices, choice{c.sentence(reading.Label), c.Fault.Field, reading.Text, reading.Lines()})
		}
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

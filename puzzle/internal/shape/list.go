package shape

import (
	"cmp"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// The keys that say what a space does.
const (
	Words   = "words"   // it parts entries
	Phrases = "phrases" // it is inside one
)

// A List says what is known of a list before it is read.
type List struct {
	Context
	Under   string // Words, Phrases, or "" for a bare list
	Keyed   bool   // the key is in the text, so that the list has no title, count or row numbers
	Repeats bool
	Weights bool // a number after each entry is its weight
	OneLine bool // a lone line with no comma is words
	// Skip, if set, takes the doubt about a single line. If it returns nil, the line is left out.
	Skip  func(error) error
	Visit func(Entry) error
}

// An Entry is a word or a phrase, as it was typed.
type Entry struct {
	Text    string
	Line    int
	Phrase  bool // it is in quotes, under Phrases, or a string of JSON
	Weight  string
	Surname string
}

// Read gives each entry to Visit.
func (l List) Read(in *Stream) error {
	head := in.head()
	if len(head) > 0 && !l.Keyed {
		if key, value := CutKey(head[0].Text); key == Words || key == Phrases {
			l.Under, l.Keyed = key, true
			in.ahead[in.index(head[0])].Text = value
			head = in.head()
		}
	}
	if value, valid, err := readJSON(in, head); valid || err != nil {
		return cmp.Or(err, l.visitJSON(value))
	}
	read := l.readLines
	if t := l.findTable(in, head); t != nil {
		read = t.read
	}
	err := read(in, head)
	return cmp.Or(in.err(), err)
}

// parts reports whether a space parts entries, whatever they look like.
func (l List) parts() bool { return l.Under == Words || l.Under == "" && !l.Repeats }

// isPuzzle reports whether the text may be a page round a puzzle.
func (l List) isPuzzle() bool { return l.Under == "" && !l.Repeats }

func (l List) skip(err error) error {
	if l.Skip == nil || err == nil {
		return err
	}
	return l.Skip(err)
}

func putKey(key string, above text.Line) Fix {
	if key == Phrases {
		return Fix{"each line is a phrase", above.Line, "phrases:\n"}
	}
	return Fix{"each word stands alone", above.Line, "words:\n"}
}

// denial finds a word or a mark that may say that words cannot be spelled.
var denial = text.Pattern(`(?i)[✗✘✕✖❌×☒]|n['’]t\b|\b(no|not|never|none|nor|neither|cannot|cant|false|except\w*|but|` +
	`exclud\w*|impossible|unable|un(spell|mak)\w*|fail\w*|forbidden|nicht|kein\w*|pas|niet|nie|non|inte|ikke)\b`)

// entries returns those of a cell: itself, its quoted phrases or, if a space parts, its words.
func entries(cell string, parts bool) []string {
	if !strings.Contains(cell, " ") {
		return []string{cell}
	}
	if items := words(cell); parts || all(items, isQuoted) {
		return items
	}
	return []string{cell}
}

// isSpaced reports whether a cell has words with only a space between them.
func isSpaced(cell string) bool { return len(entries(cell, false)) < len(words(cell)) }

func (l List) visit(found []string, e Entry) error {
	for _, typed := range found {
		e.Text, e.Phrase = typed, l.Under == Phrases
		if inner, size := cutQuoted(typed); size == len(typed) {
			e.Text, e.Phrase = strings.TrimSpace(inner), true
		}
		if err := l.Visit(e); err != nil {
			return err
		}
	}
	return nil
}

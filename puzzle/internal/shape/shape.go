// Package shape reads lists, sets and rules as people type and save them.
//
// A shape is a small grammar for a whole text: JSON, a table, or lines. The first that matches reads the
// text, and a line that does not fit it is refused. Case, length and blank lines may raise a [Doubt],
// but never drop or join a word.
package shape

import (
	"regexp"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Doubt is what only a text's author can settle.
type Doubt struct {
	About string
	Fixes []Fix
}

func (d *Doubt) Error() string { return "cannot tell " + d.About }

// A Fix settles a doubt by putting something at the start of a line.
type Fix struct {
	If   string
	Line int
	Put  string
}

// doubt quotes a line, or a part of one, at the %s of what it is about.
func doubt(line text.Line, about string, fixes ...Fix) error {
	if line.Line == 0 { // a flag has no line to mend
		fixes = nil
	}
	return line.Errorf("%w", &Doubt{strings.Replace(about, "%s", text.Quote(line.Text), 1), fixes})
}

func partOf(line text.Line, part string) text.Line { return text.Line{Place: line.Place, Text: part} }

func comment(line text.Line, what string) Fix { return Fix{"it is " + what, line.Line, "# "} }

type pattern = func() *regexp.Regexp

// Context is what a reader knows before it reads.
type Context struct {
	Named []string // the tiles, signs and pictures that are faces, in capitals
	Note  func(at text.Place, format string, args ...any)
}

func (c Context) isNamed(face string) bool { return slices.Contains(c.Named, face) }

func (c Context) setAside(line text.Line) {
	c.Note(line.Place, "%s is set aside as a heading", text.Quote(line.Text))
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, holds func(T) bool) bool { return count(items, holds) == len(items) }

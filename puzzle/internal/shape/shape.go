// Package shape reads lists, sets and rules as people type and save them.
//
// A shape is a small grammar for a whole text: JSON, a table, or lines. The first that matches reads the
// text, and a line that does not fit it is refused. Case, length and blank lines may raise a [Doubt],
// but never drop or join a word.
package shape

import (
	"regexp"
	"slices"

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

func doubt(at text.Place, about string, fixes ...Fix) error {
	if at.Line == 0 { // a flag has no line to mend
		fixes = nil
	}
	return at.Errorf("%w", &Doubt{about, fixes})
}

func comment(at text.Place, what string) Fix { return Fix{"it is " + what, at.Line, "# "} }

type pattern = func() *regexp.Regexp

// Context is what a reader knows before it reads.
type Context struct {
	Named []string // the tiles, signs and pictures that are faces, in capitals
	Note  func(at text.Place, format string, args ...any)
}

func (c Context) isNamed(face string) bool { return slices.Contains(c.Named, face) }

func (c Context) setAside(line text.Line, as string) {
	c.Note(line.Place, "%s is set aside as %s", text.Quote(line.Text), as)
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

func most[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

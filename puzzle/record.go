package puzzle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Look is how a set's letters were drawn, so that later ones can match. Each part is as a set file has it, or "".
type Look struct {
	Size, Paper, Mat string
	Font             string // a path, or a file's name
	Case             string // "typed", or "" for capitals
	Scale            string // the font's em, as a share of a block's edge
}

func (l *Look) parts() map[Key]*string {
	return map[Key]*string{
		"size": &l.Size, "paper": &l.Paper, "mat": &l.Mat, "font": &l.Font, "case": &l.Case, "scale": &l.Scale,
	}
}

// String returns the set file, which [ReadSet] reads back.
func (s Set) String() string { return s.Layout.Numbered(s.Numbers) + "\n" + s.RecordText() }

// RecordText returns the lines of the set file that follow its blocks.
func (s Set) RecordText() string {
	var b strings.Builder
	p := cmp.Or(s.Record, &Puzzle{})
	writeLine(&b, KeyTitle, quoteTitle(p.Title))
	writeLine(&b, KeyFaces, text.Spaced(p.Faces))
	parts := s.Look.parts()
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		writeLine(&b, key, *parts[key])
	}
	if len(p.Words) > 0 || p.given[KeyRepeats] {
		writeLine(&b, KeyRepeats, map[bool]string{true: "yes", false: "no"}[p.Repeats])
	}
	p.writeRules(&b, func(letters []Letter) string {
		var faces []string
		for _, l := range letters {
			faces = append(faces, strings.Replace(l.String(), strings.Trim(l.String(), "[]"), p.Typed(l), 1))
		}
		return strings.Join(faces, " ")
	})
	for _, list := range []struct {
		key   Key
		words []Word
	}{{KeyWords, p.Words}, {KeyNot, p.Not}} {
		for _, line := range p.wordLines(list.words) {
			fmt.Fprintf(&b, "%s: %s\n", list.key, line)
		}
	}
	return b.String()
}

// readAs has words read as those of a set's record were, unless the puzzle says otherwise. The record may be nil.
func (p *Puzzle) readAs(record *Puzzle) {
	if record == nil {
		return
	}
	if !p.given[KeyRepeats] && (record.given[KeyRepeats] || len(record.Words) > 0) {
		p.Repeats = record.Repeats
	}
	if !p.given[KeyFoldAccents] {
		p.FoldAccents = record.FoldAccents
	}
}

// inherit fills in a rule that the puzzle neither has nor gives as empty.
func inherit[T any](p *Puzzle, key Key, own *[]T, recorded []T) {
	if len(*own) == 0 && !p.given[key] {
		*own = recorded
	}
}

// After returns the puzzle with what a set's record says too: its words come first, and
// its title and rules hold unless the puzzle has its own. The record may be nil.
func (p *Puzzle) After(record *Puzzle) *Puzzle {
	if record == nil {
		return p
	}
	both := *p
	both.Title = cmp.Or(p.Title, record.Title)
	if len(p.Faces) == 0 && len(record.Faces) == 1 {
		both.Faces = record.Faces
	}
	inherit(p, KeyAlphabet, &both.Alphabet, record.Alphabet)
	inherit(p, KeyOmit, &both.Omit, record.Omit)
	inherit(p, KeyKnown, &both.Known, record.Known)
	inherit(p, KeyEach, &both.Each, record.Each)
	inherit(p, KeySome, &both.Some, record.Some)
	both.Tiles = union(record.Tiles, p.Tiles)
	both.Turn = union(record.Turn, p.Turn)
	both.Words = union(record.Words, p.Words)
	both.Not = union(record.Not, p.Not)
	both.typed = map[Letter]string{}
	maps.Copy(both.typed, p.typed)
	maps.Copy(both.typed, record.typed)
	return &both
}

// union leaves out the items that print as an earlier one does.
func union[T fmt.Stringer](first, second []T) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(first, second), func(item T) bool {
		again := seen[item.String()]
		seen[item.String()] = true
		return again
	})
}

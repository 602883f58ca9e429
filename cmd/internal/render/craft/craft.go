// Package craft draws a set of blocks for someone to make: as pages to print,
// in SVG or PDF, and as outlines for a vinyl cutter or a laser. All three come
// from one model, in millimetres, with y growing downwards.
package craft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Options say how to draw. The zero value of each field is its default.
type Options struct {
	Edge     float64 // of a face, in millimetres
	Paper    Size
	Mat      Size
	Scale    float64 // the em, as a share of the edge; by default the largest that fits
	Font     *Font
	KeepCase bool // draw each letter as it was first typed
	Flat     bool // print just the faces to make, in place of nets
	Numbers  puzzle.Numbering
}

func (o Options) withDefaults() Options {
	o.Edge = cmp.Or(o.Edge, 25) // about an inch, the commonest wooden cube
	o.Paper = cmp.Or(o.Paper, a4)
	o.Mat = cmp.Or(o.Mat, standardMat)
	return o
}

// A Set is what to draw.
type Set struct {
	Puzzle *puzzle.Puzzle // gives the title, the typed case, and the words of the cheat sheet
	Layout puzzle.Layout
	// Owned is the blocks that Layout extends, face for face. What is painted on them is not made again.
	Owned puzzle.Layout
}

func (s Set) title() string { return cmp.Or(s.Puzzle.Title, "Letter blocks") }

func (s Set) isPainted(block, face int) bool {
	return block < len(s.Owned) && face < len(s.Owned[block]) && len(s.Owned[block][face]) > 0
}

// toMake returns the letter to draw on each face of a block that is neither blank nor painted already.
func (s Set) toMake(block int) (letters []puzzle.Letter) {
	for f, face := range s.Layout[block] {
		if len(face) > 0 && !s.isPainted(block, f) {
			letters = append(letters, face[0])
		}
	}
	return letters
}

// A Drawing is a set with its lettering chosen. It serves one goroutine.
type Drawing struct {
	set       Set
	opts      Options
	lettering *lettering
}

// New prepares a set for drawing.
func New(set Set, opts Options) *Drawing {
	opts = opts.withDefaults()
	return &Drawing{set, opts, newLettering(set, opts)}
}

func (d *Drawing) number(block int) int { return d.opts.Numbers.Of(block) }

func (d *Drawing) lettersToMake() (letters []puzzle.Letter) {
	for b := range d.set.Layout {
		letters = append(letters, d.set.toMake(b)...)
	}
	return letters
}

// Notes returns what the crafter should know before making the blocks.
func (d *Drawing) Notes() (notes []string) {
	var undrawn []puzzle.Letter
	for _, l := range d.lettersToMake() {
		if isLeftToCrafter(l) && !slices.Contains(undrawn, l) {
			undrawn = append(undrawn, l)
		}
	}
	if len(undrawn) > 0 {
		notes = append(notes, fmt.Sprintf("there is no outline for %s, so %s left for you to draw",
			text.And(undrawn), text.Plural(len(undrawn), "it is", "they are")))
	}
	for character := range text.Characters(text.Printable(d.set.title())) {
		if builtIn().glyph(character) == 0 && d.lettering.font.outline(character) == nil {
			notes = append(notes, fmt.Sprintf("%s has no %s, so a PDF leaves that out of the title",
				d.lettering.font.name, character))
			break
		}
	}
	if d.lettering.font.isVariable {
		notes = append(notes, d.lettering.font.name+" is variable, and is drawn at its default weight; "+
			"for another, use a static file of it")
	}
	small := d.lettering.smallAmongCapitals()
	switch {
	case d.opts.KeepCase && len(d.set.Puzzle.Words) == 0:
		notes = append(notes, "the typed case is that of a puzzle's words, and this set has none")
	case len(small) == 0:
	case d.opts.KeepCase:
		notes = append(notes, "letters are drawn as first typed, so some are capitals and some are not")
	default:
		notes = append(notes, fmt.Sprintf("%s %s among the capitals, so as to turn",
			text.And(small), text.Plural(len(small), "stays small", "stay small")))
	}
	return notes
}

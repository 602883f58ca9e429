package craft

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxFontBytes leaves room for the largest collections of Chinese and Japanese fonts.
const MaxFontBytes = 128 << 20

// A Font gives the outlines of letters.
type Font struct {
	name       string
	glyphs     *sfnt.Font
	zero       sfnt.GlyphIndex // to draw in place of the font's usual 0, if set
	isVariable bool
}

// ParseFont reads a TrueType or OpenType font, or the first of a collection. Errors call it by the name.
func ParseFont(name string, content []byte) (*Font, error) {
	if len(content) > MaxFontBytes {
		return nil, fmt.Errorf("%s: a font is at most %d MB", name, MaxFontBytes>>20)
	}
	if bytes.HasPrefix(content, []byte("wOF")) {
		return nil, fmt.Errorf("%s: it is a web font (WOFF); use the same font as a .ttf or .otf file", name)
	}
	var glyphs *sfnt.Font
	collection, err := sfnt.ParseCollection(content)
	if err == nil {
		glyphs, err = collection.Font(0)
	}
	if err == nil && glyphs.UnitsPerEm() <= 0 {
		err = errors.New("it has no size")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read it as a TrueType or OpenType font: %s", name, cause(err))
	}
	const directory = 1024 // bytes that hold the names of its tables
	isVariable := bytes.Contains(content[:min(len(content), directory)], []byte("fvar"))
	return &Font{name: "the font " + name, glyphs: glyphs, isVariable: isVariable}, nil
}

// cause puts the font library's errors in plain words. It exports none to compare with.
func cause(err error) string {
	message := strings.TrimPrefix(err.Error(), "sfnt: ")
	switch {
	case message == "invalid font collection":
		return "it does not start as one does"
	case message == "invalid table offset":
		return "its tables are not aligned to four bytes; saving it from a font editor mends that"
	case strings.Contains(message, "Type 2 Charstring"), strings.Contains(message, "unrecognized CFF"):
		return "draws it with PostScript operators that blocksat cannot read"
	}
	return "it is damaged or unusual (" + message + ")"
}

// builtIn is Go Bold, parsed on first use so that other commands do not pay for it.
var builtIn = sync.OnceValue(func() *Font {
	glyphs, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	f := &Font{name: "the built-in font", glyphs: glyphs}
	// Its usual zero is slashed, which suits a program but not a calendar.
	for i := sfnt.GlyphIndex(glyphs.NumGlyphs() - 1); i > 0 && f.zero == 0; i-- {
		if name, _ := glyphs.GlyphName(nil, i); name == "zero.empty" {
			f.zero = i
		}
	}
	return f
})

// glyph returns the glyph for one character, or 0. A character of several code
// points has none, since it takes a shaping engine to put those together.
func (f *Font) glyph(character string) sfnt.GlyphIndex {
	r, size := utf8.DecodeRuneInString(character)
	if size < len(character) {
		return 0
	}
	if r == '0' && f.zero != 0 {
		return f.zero
	}
	index, _ := f.glyphs.GlyphIndex(nil, r) // 0 on an error too
	return index
}

// em is the size at which sfnt gives the font's own units, unrounded.
func (f *Font) em() fixed.Int26_6 { return fixed.Int26_6(f.glyphs.UnitsPerEm()) }

// advance returns how far a character moves the pen, in ems. One that the font lacks takes a whole em.
func (f *Font) advance(character string) float64 {
	index := f.glyph(character)
	units, err := f.glyphs.GlyphAdvance(nil, index, f.em(), font.HintingNone)
	if index == 0 || err != nil {
		return 1
	}
	return float64(units) / float64(f.em())
}

// forLabel returns the font for a character of a label: the built-in one, or failing that f.
func (f *Font) forLabel(character string) *Font {
	if builtIn().glyph(character) == 0 {
		return f
	}
	return builtIn()
}

func (f *Font) labelWidth(s string) (ems float64) {
	for character := range text.Characters(s) {
		ems += f.forLabel(character).advance(character)
	}
	return ems
}

// outline returns the closed outlines of a text, in ems from the start of its
// baseline, or nil unless the font can draw every character.
func (f *Font) outline(s string) path {
	whole, _ := f.load(s)
	return whole
}

// load is outline, with an error for a character that the font has but that cannot be read.
func (f *Font) load(s string) (whole path, err error) {
	var pen point
	for character := range text.Characters(asSeen(s)) {
		index := f.glyph(character)
		if index == 0 {
			return nil, nil
		}
		segments, err := f.glyphs.LoadGlyph(nil, index, f.em(), nil)
		if err != nil || segments.Bounds().Empty() {
			return nil, err
		}
		whole = append(whole, trace(segments).placed(1/float64(f.em()), pen)...)
		pen.x += f.advance(character)
	}
	return whole, nil
}

func trace(segments sfnt.Segments) (p path) {
	for _, segment := range segments {
		var points []point
		for _, at := range segment.Args[:max(1, segment.Op)] { // a move, a line and the two curves have 1, 1, 2 and 3
			points = append(points, point{float64(at.X), float64(at.Y)})
		}
		p.step(segment.Op == sfnt.SegmentOpMoveTo, points)
	}
	return p
}

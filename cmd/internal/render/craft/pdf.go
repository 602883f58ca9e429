package craft

import (
	"bytes"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/text/encoding/unicode"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// PDF returns every page in one file: the blocks, and then the cheat sheet on pages of its own.
func (d *Drawing) PDF() ([]byte, error) {
	if err := d.opts.CheckPages(); err != nil {
		return nil, err
	}
	// The cheat sheet shows painted and turned letters too.
	var letters []puzzle.Letter
	for _, use := range d.set.Layout.Uses() {
		letters = append(letters, use.Letter)
	}
	if err := d.lettering.check(letters); err != nil {
		return nil, err
	}
	f := newPDF(d.set.title(), d.opts.Paper, d.lettering.font)
	keep := section{"Keep this with the blocks.", slices.Concat(d.inventory(), d.cheatSheet())}
	for _, page := range d.paginate(d.blocks(), keep) {
		f.AddPage()
		for _, s := range page.shapes {
			f.draw(s)
		}
		for _, l := range page.labels {
			f.write(l)
		}
	}
	var file bytes.Buffer
	err := f.Output(&file)
	return file.Bytes(), err
}

type pdfFile struct {
	*fpdf.Fpdf
	fallback *Font // for the characters of labels that the built-in font lacks
}

func newPDF(title string, paper Size, fallback *Font) pdfFile {
	f := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: paper.Width, Ht: paper.Height}})
	// The library's own UTF-16 would garble an emoji.
	encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text.Printable(title))
	f.SetTitle(encoded, false)
	f.SetCreator("blocksat", false)
	// The same input gives the same bytes.
	f.SetCreationDate(time.Unix(0, 0).UTC())
	f.SetModificationDate(time.Unix(0, 0).UTC())
	f.SetCatalogSort(true)
	// The library writes into the bytes of a font as it takes a subset.
	f.AddUTF8FontFromBytes("labels", "", bytes.Clone(gobold.TTF))
	f.SetFont("labels", "", 0)
	f.SetLineJoinStyle("round")
	return pdfFile{f, fallback}
}

func (c colour) channels() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

func (f pdfFile) draw(s shape) {
	style := "F"
	if s.pen.width == 0 {
		f.SetFillColor(s.pen.colour.channels())
	} else {
		style = "D"
		f.SetDrawColor(s.pen.colour.channels())
		f.SetLineWidth(s.pen.width)
		f.SetDashPattern(s.pen.dashes, 0)
	}
	for _, corners := range s.path {
		f.MoveTo(corners[0].x, corners[0].y)
		for _, at := range corners[1:] {
			f.LineTo(at.x, at.y)
		}
		if len(corners) > 2 {
			f.ClosePath()
		}
	}
	f.DrawPath(style)
}

// write sets a label. A character that neither font has, which only a title or
// a picture's name can hold, leaves a gap rather than a box.
func (f pdfFile) write(l label) {
	pen := point{l.at.x, l.baseline()}
	if l.centred {
		pen.x -= l.size * f.fallback.labelWidth(l.text) / 2
	}
	f.SetFillColor(l.colour.channels())
	f.SetTextColor(l.colour.channels())
	f.SetFontUnitSize(l.size)
	for character := range text.Characters(asSeen(l.text)) {
		if builtIn().glyph(character) != 0 {
			f.Text(pen.x, pen.y, character)
		} else if outline := f.fallback.outline(character); outline != nil {
			f.draw(shape{outline.placed(l.size, pen), filled(l.colour)})
		}
		pen.x += l.size * f.fallback.forLabel(character).advance(character)
	}
}

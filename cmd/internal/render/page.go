// Package render draws layouts, explanations and puzzles: as SVG nets to cut
// and fold, as HTML sheets to print, and as text.
package render

import (
	"fmt"
	"html"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/internal/text"
)

// A Paper is a page size in millimetres.
type Paper struct{ width, height float64 }

// PaperNamed returns A4 or Letter.
func PaperNamed(name string) (Paper, error) {
	switch strings.ToLower(name) {
	case "a4":
		return Paper{210, 297}, nil
	case "letter":
		return Paper{215.9, 279.4}, nil
	}
	return Paper{}, fmt.Errorf("unknown paper %s; use a4 or letter", text.Quote(name))
}

const (
	margin       = 12.0
	headerHeight = 12.0
	gap          = 3.0
)

func (p Paper) usableWidth() float64  { return p.width - 2*margin }
func (p Paper) usableHeight() float64 { return p.height - 2*margin - headerHeight }

// escape keeps users' text as text, and drops what XML does not allow.
func escape(s string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text.Printable(s)))
}

// A drawing is a box of SVG elements, in millimetres from its own corner.
type drawing struct {
	strings.Builder
	width, height float64
	ownRow        bool
}

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(&d.Builder, format+"\n", args...) }

// label writes text round a centre line. Anchor is start, middle or end.
func (d *drawing) label(x, y, size float64, anchor, style, s string) {
	d.add(`<text x="%.2f" y="%.2f" font-size="%.2f" text-anchor="%s" %s>%s</text>`, x, y+0.36*size, size, anchor, style, escape(s))
}

// fit returns the largest font size, up to most, at which s is no wider than width.
func fit(s string, width, most float64) float64 {
	const widestCharacter = 0.8
	return min(most, width/(widestCharacter*float64(max(1, uniseg.StringWidth(s)))))
}

const (
	bold  = `font-weight="bold"`
	faint = `fill="#666"`
)

// paginate lays drawings out in rows, on as many pages as they need.
func paginate(paper Paper, title string, drawings []*drawing) [][]byte {
	bodies := []*drawing{{}}
	var x, y, rowHeight float64
	for _, d := range drawings {
		if x > 0 && (d.ownRow || x+d.width > paper.usableWidth()) {
			x, y, rowHeight = 0, y+rowHeight+gap, 0
		}
		// A heading takes the row below it along.
		if needed := d.height; y > 0 && (y+needed > paper.usableHeight() || d.ownRow && y+needed+cellHeight+gap > paper.usableHeight()) {
			bodies, x, y, rowHeight = append(bodies, &drawing{}), 0, 0, 0
		}
		bodies[len(bodies)-1].add("<g transform=\"translate(%.2f %.2f)\">\n%s</g>", margin+x, margin+headerHeight+y, d.String())
		x, rowHeight = x+d.width+2*gap, max(rowHeight, d.height)
	}
	pages := make([][]byte, len(bodies))
	for i, body := range bodies {
		var page drawing
		page.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]gmm" height="%[2]gmm" viewBox="0 0 %[1]g %[2]g" font-family="Helvetica, Arial, sans-serif">`, paper.width, paper.height)
		page.add(`<title>%s</title>`, escape(title))
		page.add(`<style>@page { size: %gmm %gmm; margin: 0 }</style>`, paper.width, paper.height)
		page.add(`<rect width="%g" height="%g" fill="white"/>`, paper.width, paper.height)
		page.header(paper, title, i+1, len(bodies))
		page.add("%s</svg>", body.String())
		pages[i] = []byte(page.String())
	}
	return pages
}

func (d *drawing) header(paper Paper, title string, page, pages int) {
	const ruler = 50.0
	right := paper.width - margin
	d.label(margin, margin+2, fit(title, paper.usableWidth()-ruler-5, 5.5), "start", bold, title)
	d.label(margin, margin+7.5, 2.6, "start", faint, fmt.Sprintf("Page %d of %d. Cut the solid lines, fold the dashed ones, glue the grey tabs.", page, pages))
	d.add(`<path d="M%.2f %.2fv2h%gv-2" fill="none" stroke="black" stroke-width="0.25"/>`, right-ruler, margin+2, ruler)
	d.label(right-ruler/2, margin+7.5, 2.6, "middle", faint, "50 mm when printed at 100%")
}

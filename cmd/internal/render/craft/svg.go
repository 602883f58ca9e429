package craft

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// SVG returns one file for each page. Without a font of the user's, a letter
// that the built-in one lacks is live text, for the browser to find a font for.
func (d *Drawing) SVG() ([][]byte, error) {
	if err := d.opts.CheckPages(); err != nil {
		return nil, err
	}
	if err := d.lettering.check(d.lettersToMake()); err != nil && d.opts.Font != nil {
		return nil, err
	}
	all := d.blocks()
	if len(all.figures) == 0 {
		all = section{figures: d.inventory()}
	}
	all.figures = slices.Concat(all.figures, d.cheatSheet())
	var files [][]byte
	for _, page := range d.paginate(all) {
		files = append(files, pageSVG(d.set.title(), page))
	}
	return files, nil
}

type svgFile struct{ bytes.Buffer }

func (f *svgFile) add(format string, args ...any) { fmt.Fprintf(&f.Buffer, format+"\n", args...) }

func (f *svgFile) finish() []byte { return svgSeal.close(f.Bytes()) }

// pageSVG is measured in millimetres.
func pageSVG(title string, page *figure) []byte {
	var f svgFile
	f.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]smm" height="%[2]smm" viewBox="0 0 %[1]s %[2]s">`,
		decimal(page.Width), decimal(page.Height))
	f.add(`<title>%s</title>`, escape(title))
	f.add(`<style>@page { size: %gmm %gmm; margin: 0 }</style>`, page.Width, page.Height)
	f.add(`<rect width="%g" height="%g" fill="white"/>`, page.Width, page.Height)
	f.add(`<g stroke-linejoin="round" font-family="Helvetica, Arial, sans-serif" font-weight="bold">`)
	for _, s := range page.shapes {
		f.add(`<path d="%s" %s/>`, s.path.svg(), s.pen.svg())
	}
	for _, l := range page.labels {
		anchor := "start"
		if l.centred {
			anchor = "middle"
		}
		f.add(`<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="#%06x">%s</text>`,
			decimal(l.at.x), decimal(l.baseline()), decimal(l.size), anchor, l.colour, escape(l.text))
	}
	f.add("</g>")
	return f.finish()
}

func (p path) svg() string {
	var b strings.Builder
	for _, corners := range p {
		verb := "M"
		for _, at := range corners {
			b.WriteString(verb + decimal(at.x) + "," + decimal(at.y))
			verb = "L"
		}
		if len(corners) > 2 {
			b.WriteString("Z")
		}
	}
	return b.String()
}

func (p pen) svg() string {
	if p.width == 0 {
		return fmt.Sprintf(`fill="#%06x"`, p.colour)
	}
	stroke := fmt.Sprintf(`fill="none" stroke="#%06x" stroke-width="%g"`, p.colour, p.width)
	if p.dashes != nil {
		stroke += fmt.Sprintf(` stroke-dasharray="%g %g"`, p.dashes[0], p.dashes[1])
	}
	return stroke
}

// escape keeps users' text as text.
func escape(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text.Printable(s))) // a Builder does not fail
	return b.String()
}

package render

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

//go:embed sheet.css
var sheetStyle string

// A Sheet is a puzzle with one layout, and its explanation.
type Sheet struct {
	Puzzle      *puzzle.Puzzle
	Explanation *explain.Explanation
}

// HTML returns a document to print: for each sheet a page to solve on, and one with the answer.
func HTML(sheets []Sheet) []byte {
	var d drawing
	d.add("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")
	d.add(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	d.add("<title>%s</title>\n<style>\n%s</style>", escape(sheets[0].Puzzle.Title), sheetStyle)
	for _, s := range sheets {
		s.question(&d)
		s.answer(&d)
	}
	d.add("</html>")
	return []byte(d.String())
}

func (s Sheet) question(d *drawing) {
	d.add("<section>\n<h1>%s</h1>", escape(s.Puzzle.Title))
	d.add(`<p class="grade">Difficulty: %s</p>`, s.Explanation.Grade)
	d.add("<p>%s</p>\n<ul class=\"words\">", escape(s.rules()))
	for _, w := range s.Puzzle.Words {
		d.add("<li>%s</li>", escape(w.String()))
	}
	d.add("</ul>\n<h2>The blocks</h2>")
	s.blocks(d, false)
	d.add("<h2>Working grid</h2>\n<p>Cross out a square when that letter cannot be on that block. Start by giving each letter of one word a block.</p>")
	const perTable = 14
	letters := s.Explanation.Letters
	tables := (len(letters) + perTable - 1) / perTable
	for part := range slices.Chunk(letters, (len(letters)+tables-1)/tables) {
		d.add("<table>\n<tr><td></td>")
		for _, face := range part {
			d.add("<th>%s</th>", escape(face.String()))
		}
		d.add("</tr>")
		for b := range s.Explanation.Layout {
			d.add("<tr><th>Block %d</th>%s</tr>", b, strings.Repeat("<td></td>", len(part)))
		}
		d.add("</table>")
	}
	d.add("</section>")
}

func (s Sheet) rules() string {
	layout, letters := s.Explanation.Layout, s.Explanation.Letters
	var sizes []int
	blanks := -len(letters)
	for _, block := range layout {
		sizes, blanks = append(sizes, len(block)), blanks+len(block)
	}
	if slices.Min(sizes) == slices.Max(sizes) {
		sizes = sizes[:1]
	}
	which := "Each of the letters " + text.Spaced(letters)
	if len(s.Puzzle.Alphabet) == 0 {
		which = "Each letter of the alphabet except " + text.And(s.Puzzle.Omit)
	}
	rules := fmt.Sprintf("There are %d blocks, of %s faces. %s is on exactly one face. ", len(layout), text.And(sizes), which)
	if blanks > 0 {
		rules += text.Count(blanks, "face") + text.Plural(blanks, " is", " are") + " blank. "
	}
	return rules + "Each word below can be spelled by lining up blocks, one block for each of its letters. Which letters share a block?"
}

func (s Sheet) blocks(d *drawing, filled bool) {
	d.add(`<div class="blocks">`)
	for b, block := range s.Explanation.Layout {
		class := "faces"
		if len(block) == cubeFaces {
			class += " cube"
		}
		d.add(`<figure><figcaption>Block %d</figcaption><div class="%s">`, b, class)
		for _, face := range block {
			if filled && len(face) > 0 {
				d.add("<span>%s</span>", escape(face.String()))
			} else {
				d.add("<span></span>")
			}
		}
		d.add("</div></figure>")
	}
	d.add("</div>")
}

func (s Sheet) answer(d *drawing) {
	d.add("<section>\n<h1>%s: answer</h1>\n<h2>The blocks, in any order</h2>", escape(s.Puzzle.Title))
	s.blocks(d, true)
	d.add("<h2>Step by step</h2>\n<div class=\"steps\">%s", Sizes(s.Explanation))
	for i, step := range s.Explanation.Steps {
		walk(step, explain.Label("", i), 0, func(label string, depth int, sentence string) {
			d.add(`<p style="margin-left: %dmm"><b>%s.</b> %s</p>`, 6*depth, label, escape(sentence))
		})
	}
	d.add("</div>\n</section>")
}

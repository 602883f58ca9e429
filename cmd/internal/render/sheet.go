package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// question writes the page on which a puzzle is solved.
func (b *booklet) question(i int, s job.Sheet) {
	p, e := s.Puzzle, s.Explanation
	// More than this overflows a page of Letter paper at the full size.
	const roomyBlocks, roomyWords = 4, 16
	if len(e.Layout) > roomyBlocks || len(p.Words) > roomyWords || len(p.Not)+len(p.Known) > 0 {
		b.add(`<section class="crowded">`)
	} else {
		b.add("<section>")
	}
	b.add("<h1>%s</h1>", b.name(i, s.PupilsTitle()))
	b.add(`<p class="aside">Difficulty: %s</p>`, e.Grade)
	if b.Instructions == "" {
		b.add("<p>%s</p>", rulesOf(s))
	}
	for line := range strings.Lines(b.Instructions) {
		b.add(`<p dir="auto">%s</p>`, strings.TrimSpace(line))
	}
	b.words("", text.Strings(p.Words))
	b.words("These cannot be spelled", text.Strings(p.Not))
	var known []string
	for _, line := range p.Known {
		known = append(known, text.Spaced(line))
	}
	b.words("Each of these groups is on a block of its own", known)
	b.emptyBlocks(e.Layout)
	b.workingGrid(e)
	b.add("</section>")
}

func (b *booklet) words(heading string, words []string) {
	if len(words) == 0 {
		return
	}
	if heading != "" {
		b.add("<h2>%s</h2>", heading)
	}
	b.add(`<ul class="words">`)
	for _, w := range words {
		b.add("<li>%s</li>", w)
	}
	b.add("</ul>")
}

func rulesOf(s job.Sheet) string {
	p, layout, letters := s.Puzzle, s.Explanation.Layout, s.Explanation.Letters
	sizes := job.Brief(job.Sizes(layout))
	rules := fmt.Sprintf("There are %d blocks, of %s faces. ", len(layout), text.And(sizes))
	turns := slices.ContainsFunc(letters, func(f puzzle.Face) bool { return len(f) > 1 })
	if len(p.Alphabet)+len(p.Tiles) == 0 && !turns && len(letters) == len(p.Allowed()) {
		rules += "Each letter of the alphabet except " + text.And(p.Omit)
	} else {
		rules += "Each of the letters " + text.Spaced(letters)
	}
	rules += " is on exactly one face. "
	if turns {
		rules += "Letters joined by / are one face, turned. "
	}
	if slices.ContainsFunc(letters, func(f puzzle.Face) bool { return f[0].IsTile() }) {
		rules += "Letters in brackets are one face. "
	}
	if blanks := len(slices.Concat(layout...)) - len(letters); blanks > 0 {
		rules += text.Count(blanks, "face") + text.Plural(blanks, " is", " are") + " blank. "
	}
	return rules + "Each word below can be spelled by lining up blocks, one block for each of its letters. " +
		"Which letters share a block?"
}

func (b *booklet) emptyBlocks(layout puzzle.Layout) {
	const cube = 6 // faces, which the style sheet lays out as a net
	b.add("<h2>The blocks</h2>\n<div class=\"blocks\">")
	for n, block := range layout {
		class := "faces"
		if len(block) == cube {
			class += " cube"
		}
		b.add(`<figure><figcaption>Block %s</figcaption><div class="%s">`, b.view.Numbers.Of(n), class)
		b.add(strings.Repeat("<span></span>", len(block)) + "</div></figure>")
	}
	b.add("</div>")
}

func (b *booklet) workingGrid(e *explain.Explanation) {
	const perTable = 14 // squares that fit across the page, and are large enough to mark
	b.add("<h2>Working grid</h2>")
	if b.Instructions == "" {
		b.add("<p>Cross out a square when that letter cannot be on that block.")
		if len(job.Brief(job.Sizes(e.Layout))) == 1 {
			b.add("Start by giving each letter of one word a block.")
		}
		b.add("</p>")
	}
	tables := max(1, (len(e.Letters)+perTable-1)/perTable)
	for part := range slices.Chunk(e.Letters, max(1, (len(e.Letters)+tables-1)/tables)) {
		b.add("<table>\n<tr><td></td>")
		for _, face := range part {
			b.add("<th>%s</th>", face)
		}
		b.add("</tr>")
		for block := range e.Layout {
			b.add("<tr><th>Block %s</th>"+strings.Repeat("<td></td>", len(part))+"</tr>", b.view.Numbers.Of(block))
		}
		b.add("</table>")
	}
}

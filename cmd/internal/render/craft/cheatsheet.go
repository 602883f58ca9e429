package craft

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const (
	mostCheatWords = 300 // a few pages; a whole dictionary would be a book
	cellEdge       = 6.0
	cellFooter     = 4.0 // room for a block's number
)

// cheatSheet shows under each letter of each word the block to take it from.
func (d *Drawing) cheatSheet() []*figure {
	var rows []*figure
	omitted := 0
	for _, word := range d.set.Puzzle.Words {
		spelling, err := d.set.Puzzle.Spell(d.set.Layout, word)
		switch {
		case err != nil:
		case len(rows) == mostCheatWords:
			omitted++
		default:
			rows = append(rows, d.cheat(word, spelling))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	title := "Cheat sheet: under each letter, the block that shows it"
	if omitted > 0 {
		title += fmt.Sprintf(" (%s left out)", text.Count(omitted, "more word"))
	}
	return append([]*figure{d.heading(title)}, rows...)
}

func (d *Drawing) cheat(word puzzle.Word, spelling puzzle.Spelling) *figure {
	const space, gap = 0.4, 1 // in cells, so that two phrases stand clearly further apart than two words
	var parts []string
	var uses []*puzzle.Use // of each part; nil for a space
	beforeSpaces, shown := beforeEachSpace(d.set.Puzzle, word), ""
	for _, use := range spelling {
		// A space within a face, such as in a picture's name, does not count.
		if shown != "" && beforeSpaces[shown] {
			parts, uses = append(parts, " "), append(uses, nil)
		}
		// A picture's name starts with a bracket, which has no direction.
		parts, uses = append(parts, string(use.Letter)), append(uses, &use)
		shown += string(use.Letter)
	}
	cells := float64(len(spelling)) + space*float64(len(parts)-len(spelling))
	edge := min(cellEdge, d.opts.Paper.usable().Width/cells)
	f := &figure{Size: Size{edge * (cells + gap), cellEdge + cellFooter}}
	order, _ := fromTheLeft(parts)
	x := 0.0
	for _, i := range order {
		use := uses[i]
		if use == nil {
			x += space * edge
			continue
		}
		d.cell(f, use.Letter, point{x, 0}, edge, black)
		f.write(d.numberAt(use.Block, point{x + edge/2, edge + cellFooter/2}, edge/2))
		x += edge
	}
	return f
}

// beforeEachSpace returns the letters of a phrase up to each of its spaces.
func beforeEachSpace(p *puzzle.Puzzle, phrase puzzle.Word) map[string]bool {
	beginnings := map[string]bool{}
	for i, r := range phrase {
		if r != ' ' {
			continue
		}
		before := ""
		for _, l := range phrase[:i].LettersWith(p.Tiles) {
			before += string(l)
		}
		beginnings[before] = true
	}
	return beginnings
}

// inventory shows what is on each block, so that one can be told by its letters.
func (d *Drawing) inventory() []*figure {
	const numberWidth = 8.0
	title := "The blocks"
	if len(d.set.Owned) > 0 {
		title += ", with the new faces in red"
	}
	rows := []*figure{d.heading(title)}
	for b, block := range d.set.Layout {
		cells := float64(len(block))
		edge := min(cellEdge, (d.opts.Paper.usable().Width-numberWidth)/cells)
		f := &figure{Size: Size{numberWidth + edge*cells, cellEdge}}
		f.write(d.numberAt(b, point{numberWidth / 2, edge / 2}, cellEdge/2))
		for i, face := range block {
			corner := point{numberWidth + edge*float64(i), 0}
			switch {
			case len(face) == 0:
				f.draw(square(corner, edge), filled(lightGrey))
			case len(d.set.Owned) > 0 && !d.set.isPainted(b, i):
				d.cell(f, face[0], corner, edge, red)
			default:
				d.cell(f, face[0], corner, edge, black)
			}
		}
		rows = append(rows, f)
	}
	return rows
}

func (d *Drawing) numberAt(block int, centre point, size float64) label {
	return label{text: fmt.Sprint(d.number(block)), at: centre, size: size, centred: true, colour: darkGrey}
}

// cell draws a face in miniature. Letters are text there, so that a phrase can be searched for.
func (d *Drawing) cell(f *figure, l puzzle.Letter, corner point, edge float64, ink colour) {
	f.draw(square(corner, edge), thinLine)
	centre := corner.plus(point{edge / 2, edge / 2})
	if l.IsPicture() {
		d.letter(f, l, centre, edge, ink)
	} else {
		d.letterAsText(f, l, centre, edge, ink)
	}
}

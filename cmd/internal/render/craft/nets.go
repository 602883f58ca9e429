package craft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const largestTab = 7.0 // wide enough to take glue

func (d *Drawing) tab() float64 { return min(largestTab, d.opts.Edge/5) }

// isFlat reports whether to draw separate faces: by choice, or since a cube's net would not fit on the paper.
func (d *Drawing) isFlat() bool {
	room := d.opts.Paper.usable()
	return d.opts.Flat || 3*d.opts.Edge > room.Width || 4*d.opts.Edge+d.tab() > room.Height
}

// blocks draws every block but the owned ones that gain nothing.
func (d *Drawing) blocks() section {
	s := section{advice: "Cut the solid lines, fold the dashed ones, glue the grey tabs."}
	if d.isFlat() {
		s.advice = "Cut out each face. The number in its corner is its block."
	} else if len(d.set.Owned) > 0 {
		s.advice += " Grey letters are painted already."
	}
	for b, block := range d.set.Layout {
		switch {
		case b < len(d.set.Owned) && len(d.set.toMake(b)) == 0:
		case d.isFlat():
			s.figures = append(s.figures, d.separateFaces(b)...)
		case len(block) == len(cubeNet):
			s.figures = append(s.figures, d.cube(b))
		default:
			s.figures = append(s.figures, d.strips(b)...)
		}
	}
	return s
}

// The net of a cube is a cross, measured in faces. Of each two sides that meet when it is folded, one has a tab.
var (
	cubeNet     = []point{{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}, {1, 3}}
	cubeOutline = []point{
		{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {2, 4}, {1, 4}, {1, 3}, {1, 2}, {0, 2}, {0, 1}, {1, 1},
	}
	cubeTabs  = []int{2, 4, 6, 7, 8, 10, 12}
	cubeFolds = path{{{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{1, 3}, {2, 3}}, {{1, 1}, {1, 2}}, {{2, 1}, {2, 2}}}
)

func (d *Drawing) cube(b int) *figure {
	edge := d.opts.Edge
	f := &figure{Size: Size{3 * edge, 4*edge + d.tab()}}
	d.outline(f, cubeOutline, cubeFolds, cubeTabs...)
	for i, corner := range cubeNet {
		f.include(d.face(b, i), corner.times(edge))
	}
	f.write(label{text: fmt.Sprint("Block ", d.number(b)), at: point{0, 2}, size: headingSize, room: 0.9 * edge})
	return f
}

// strips draws a block that is no cube as a band to wrap round it, in pieces if it is long.
func (d *Drawing) strips(b int) (pieces []*figure) {
	const captionHeight, captionWidth = 5.0, 40.0
	edge, faces := d.opts.Edge, len(d.set.Layout[b])
	perPiece := int((d.opts.Paper.usable().Width - d.tab()) / edge)
	caption := fmt.Sprintf("Block %d, %s", d.number(b), text.Count(faces, "face"))
	for first := 0; first < faces; first += perPiece {
		var band figure
		var folds path
		count := min(perPiece, faces-first)
		for i := range count {
			x := float64(i)
			band.include(d.face(b, first+i), point{x * edge, 0})
			folds = append(folds, []point{{x, 0}, {x, 1}})
		}
		end := float64(count)
		d.outline(&band, []point{{0, 0}, {end, 0}, {end, 1}, {0, 1}}, folds[1:], 1)

		f := &figure{Size: Size{max(end*edge+d.tab(), captionWidth), edge + captionHeight}}
		f.include(&band, point{0, captionHeight})
		f.write(label{text: caption, at: point{0, 2}, size: headingSize, room: f.Width})
		pieces = append(pieces, f)
		caption = fmt.Sprintf("Block %d, continued", d.number(b))
	}
	return pieces
}

func (d *Drawing) separateFaces(b int) (faces []*figure) {
	for i, face := range d.set.Layout[b] {
		if len(face) > 0 && !d.set.isPainted(b, i) {
			f := d.face(b, i)
			f.draw(square(point{}, d.opts.Edge), cutLine)
			f.abuts = true
			faces = append(faces, f)
		}
	}
	return faces
}

// outline draws the lines to cut and to fold, which are given in faces.
// The corners run clockwise, and a tab is named by the corner before it.
func (d *Drawing) outline(f *figure, corners []point, folds path, tabs ...int) {
	draw := func(p path, with pen) { f.draw(p.placed(d.opts.Edge, point{}), with) }
	for _, i := range slices.Backward(tabs) {
		from, to := corners[i], corners[i+1]
		along := to.minus(from).times(d.tab() / d.opts.Edge)
		outwards := point{along.y, -along.x}
		tab := []point{from, from.plus(along).plus(outwards), to.minus(along).plus(outwards), to}
		draw(path{tab}, filled(lightGrey))
		draw(path{{from, to}}, foldLine)
		corners = slices.Concat(corners[:i], tab, corners[i+2:])
	}
	draw(folds, foldLine)
	draw(path{corners}, cutLine)
}

// face draws what is on a face: its letter, its block's number, and what it turns to.
func (d *Drawing) face(b, i int) *figure {
	const largestNote = 4.0
	edge, face := d.opts.Edge, d.set.Layout[b][i]
	f := &figure{Size: Size{edge, edge}}
	note := min(0.1*edge, largestNote)
	f.write(label{text: fmt.Sprint(d.number(b)), at: point{0.5 * note, 0.9 * note}, size: note, colour: darkGrey})
	if len(face) == 0 {
		return f
	}
	ink := black
	if d.set.isPainted(b, i) {
		ink = grey
	}
	d.letter(f, face[0], point{edge / 2, edge / 2}, edge, ink)
	if len(face) > 1 {
		var others []string
		for _, l := range face[1:] {
			others = append(others, d.lettering.shown(l))
		}
		f.write(label{
			text: "turns to " + strings.Join(others, " "), at: point{edge / 2, edge - 0.7*note},
			size: 0.9 * note, centred: true, colour: red, room: 0.9 * edge,
		})
	}
	return f
}

// letter draws a letter for a face of the given edge.
func (d *Drawing) letter(f *figure, l puzzle.Letter, centre point, edge float64, ink colour) {
	outline := d.lettering.onFace(l)
	switch {
	case outline != nil:
		f.draw(outline.placed(edge/d.opts.Edge, centre), filled(ink))
	case l.IsPicture():
		// Small and faint, so that the crafter's own picture covers it.
		f.write(label{
			text: pictureName(l), at: centre, size: headingSize, centred: true, colour: darkGrey, room: 0.85 * edge,
		})
	default:
		d.letterAsText(f, l, centre, edge, ink)
	}
}

func (d *Drawing) letterAsText(f *figure, l puzzle.Letter, centre point, edge float64, ink colour) {
	f.write(label{
		text: d.lettering.shown(l), at: centre, size: 0.66 * edge, centred: true, colour: ink, room: 0.85 * edge,
	})
}

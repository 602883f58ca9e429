package craft

import (
	"fmt"
	"slices"
)

const (
	matMargin = inch / 4 // home cutters cannot reach the rim of a mat
	letterGap = 3.0      // room for scissors
	blockGap  = 3 * letterGap
)

// Cut returns one SVG file for each mat. It holds nothing but the closed
// outlines of the faces to make, in a group for each block, because a cutter
// would cut labels and guides too.
func (d *Drawing) Cut() ([][]byte, error) {
	if err := d.opts.CheckCut(); err != nil {
		return nil, err
	}
	if err := d.lettering.check(d.lettersToMake()); err != nil {
		return nil, err
	}
	mats := d.pack()
	var files [][]byte
	for _, mat := range mats {
		f := newSVG(d.set.title(), d.opts.Mat)
		for i, c := range mat {
			if i == 0 || c.block != mat[i-1].block {
				f.add(`<g id="block-%d">`, d.number(c.block))
			}
			f.add(`<path id="%s" data-letter="%s" d="%s"/>`, c.id, escape(c.letter), c.outline.svg())
			if i+1 == len(mat) || c.block != mat[i+1].block {
				f.add("</g>")
			}
		}
		files = append(files, f.finish())
	}
	return files, nil
}

// A cutout is the outline of one face's letter.
type cutout struct {
	block   int
	id      string
	letter  string
	outline path
}

func (d *Drawing) cutouts(b int) (cutouts []cutout) {
	for i, face := range d.set.toMake(b) {
		if outline := d.lettering.onFace(face[0]); outline != nil {
			id := fmt.Sprintf("block-%d-%d", d.number(b), i+1)
			cutouts = append(cutouts, cutout{b, id, d.lettering.shown(face[0]), outline})
		}
	}
	return cutouts
}

// pack sets the letters like lines of type, which wastes less vinyl than a
// square for each. A block is split between mats only if it fills more than one.
func (d *Drawing) pack() [][]cutout {
	var blocks [][]cutout
	var ink path
	for b := range d.set.Layout {
		blocks = append(blocks, d.cutouts(b))
		for _, c := range blocks[b] {
			ink = append(ink, c.outline...)
		}
	}
	fresh := typesetter{mat: d.opts.Mat, line: ink.bounds(), at: point{matMargin, matMargin}}
	mats, t := [][]cutout{nil}, fresh
	for _, rest := range blocks {
		for len(rest) > 0 {
			placed, last := t.place(rest), len(mats)-1
			if len(placed) == len(rest) || len(mats[last]) == 0 {
				mats[last] = slices.Concat(mats[last], placed)
				rest = rest[len(placed):]
			}
			if len(rest) > 0 {
				mats, t = append(mats, nil), fresh
			}
		}
	}
	return mats
}

type typesetter struct {
	mat  Size
	line box   // how far any letter reaches above and below the middle of its face
	at   point // the top left corner of the next letter
}

// place returns the first letters of a block, as many as fit, moved to their places.
func (t *typesetter) place(block []cutout) (placed []cutout) {
	for _, c := range block {
		b := c.outline.bounds()
		if t.at.x+b.width() > t.mat.Width-matMargin {
			t.at = point{matMargin, t.at.y + t.line.height() + letterGap}
		}
		if t.at.y+t.line.height() > t.mat.Height-matMargin {
			break
		}
		c.outline = c.outline.placed(1, point{t.at.x - b.left, t.at.y - t.line.top})
		placed = append(placed, c)
		t.at.x += b.width() + letterGap
	}
	t.at.x += blockGap - letterGap
	return placed
}

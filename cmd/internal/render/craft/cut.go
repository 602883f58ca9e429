package craft

import (
	"cmp"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

const (
	matMargin = inch / 4 // home cutters cannot reach the rim of a mat
	letterGap = 3.0      // room for scissors
	blockGap  = 3 * letterGap
)

// Cut returns the mats that hold the faces to make. They have nothing but closed
// outlines, because a cutter would cut labels and guides too.
func (d *Drawing) Cut() (mats []Mat, err error) {
	if err := cmp.Or(d.opts.CheckCut(), d.lettering.check(d.lettersToMake())); err != nil {
		return nil, err
	}
	blocks, err := d.cutouts()
	if err != nil {
		return nil, err
	}
	packed := d.pack(blocks)
	// A mat costs more than the trouble of finding a block's letters on two.
	if runOn := d.pack([][]cutout{slices.Concat(blocks...)}); len(runOn) < len(packed) {
		packed = runOn
	}
	for _, cutouts := range packed {
		ink := inkOf(cutouts)
		for i, c := range cutouts {
			cutouts[i].outline = c.outline.placed(1, point{-ink.left, -ink.top})
		}
		mats = append(mats, Mat{Size{ink.width(), ink.height()}, d.set.title(), cutouts})
	}
	return mats, nil
}

// A cutout is the outline of one face's letter.
type cutout struct {
	block, face int // as they are numbered for people
	letter      string
	outline     path
}

func inkOf(cutouts []cutout) box {
	var ink path
	for _, c := range cutouts {
		ink = append(ink, c.outline...)
	}
	return ink.bounds()
}

// cutouts returns those of each block.
func (d *Drawing) cutouts() (blocks [][]cutout, err error) {
	rims := map[puzzle.Letter]path{}
	for _, l := range d.lettersToMake() {
		if outline := d.lettering.onFace(l); outline != nil && rims[l] == nil {
			if rims[l], err = outline.welded(); err != nil {
				return nil, puzzle.Remedy("font").Errorf(
					"%s has an outline for %s that cannot be cut in one piece (%w)",
					d.lettering.font.name, d.lettering.shown(l), err)
			}
		}
	}
	blocks = make([][]cutout, len(d.set.Layout))
	for b := range blocks {
		for i, face := range d.set.toMake(b) {
			if rim := rims[face[0]]; rim != nil {
				blocks[b] = append(blocks[b], cutout{d.number(b), i + 1, d.lettering.shown(face[0]), rim})
			}
		}
	}
	return blocks, nil
}

// pack sets the letters like lines of type, which wastes less vinyl than a
// square for each. A block is split between mats only if it fills more than one.
func (d *Drawing) pack(blocks [][]cutout) [][]cutout {
	fresh := typesetter{mat: d.opts.Mat, at: point{matMargin, matMargin}}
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
	line float64 // the height of this line's tallest letter
	at   point   // the top left corner of the next letter
}

// place returns the first letters of a block, as many as fit, moved to their places.
func (t *typesetter) place(block []cutout) (placed []cutout) {
	for _, c := range block {
		b := c.outline.bounds()
		if t.at.x+b.width() > t.mat.Width-matMargin {
			t.at, t.line = point{matMargin, t.at.y + t.line + letterGap}, 0
		}
		if t.at.y+b.height() > t.mat.Height-matMargin {
			break
		}
		c.outline = c.outline.placed(1, point{t.at.x - b.left, t.at.y - b.top})
		t.line = max(t.line, b.height())
		placed = append(placed, c)
		t.at.x += b.width() + letterGap
	}
	t.at.x += blockGap - letterGap
	return placed
}

package craft

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const (
	matMargin = inch / 4 // home cutters cannot reach the rim of a mat
	letterGap = 3.0      // room for scissors
	blockGap  = 3 * letterGap
)

// A Cut is the faces to make, for a cutter.
type Cut struct {
	Files [][]byte // one for each mat
	List  string   // such as "3 × E, 1 × V"; empty if there is nothing to cut
	Sizes string   // says how to tell that the files were imported at true size
}

// Cut gives files in SVG or DXF. They have nothing but closed outlines, because a cutter would cut labels too.
func (d *Drawing) Cut(asDXF bool) (cut Cut, err error) {
	if err := cmp.Or(d.opts.CheckCut(), d.lettering.check(d.lettersToMake())); err != nil {
		return cut, err
	}
	blocks, err := d.cutouts()
	if err != nil {
		return cut, err
	}
	mats := d.pack(blocks...)
	// A mat costs more than the trouble of finding a block's letters on two.
	if runOn := d.pack(slices.Concat(blocks...)); len(runOn) < len(mats) {
		mats = runOn
	}
	var sizes []string
	for _, m := range mats {
		if asDXF {
			cut.Files = append(cut.Files, m.dxf())
		} else {
			cut.Files = append(cut.Files, m.svg(d.set.title()))
		}
		sizes = append(sizes, m.ink().String())
	}
	cut.List = d.cutList()
	cut.Sizes = "Imported at true size, the letters span " + strings.Join(sizes, ", then ") + "."
	return cut, nil
}

// cutList counts the outlines, in alphabetical order, with pictures last.
func (d *Drawing) cutList() string {
	counts := map[puzzle.Letter]int{}
	for _, l := range slices.DeleteFunc(d.lettersToMake(), isLeftToCrafter) {
		counts[l]++
	}
	var letters, pictures []string
	order := func(a, b puzzle.Letter) int { return text.Compare(string(a), string(b)) }
	for _, l := range slices.SortedFunc(maps.Keys(counts), order) {
		if piece := fmt.Sprintf("%d × %s", counts[l], d.lettering.shown(l)); l.IsPicture() {
			pictures = append(pictures, piece)
		} else {
			letters = append(letters, piece)
		}
	}
	return strings.Join(append(letters, pictures...), ", ")
}

// A cutout is the outline of one face's letter.
type cutout struct {
	block, face int // as they are numbered for people
	letter      string
	outline     path
}

// cutouts returns those of each block.
func (d *Drawing) cutouts() (blocks [][]cutout, err error) {
	rims := map[puzzle.Letter]path{}
	blocks = make([][]cutout, len(d.set.Layout))
	for b := range blocks {
		for i, l := range d.set.toMake(b) {
			if isLeftToCrafter(l) {
				continue
			}
			if rims[l] == nil {
				rims[l], err = d.lettering.onFace(l).welded()
			}
			if err != nil {
				const format = "%s has an outline for %s that cannot be cut in one piece (%w)"
				return nil, puzzle.Remedy("font").Errorf(format, d.lettering.font.name, d.lettering.shown(l), err)
			}
			blocks[b] = append(blocks[b], cutout{d.number(b), i + 1, d.lettering.shown(l), rims[l]})
		}
	}
	return blocks, nil
}

// A mat is the letters to cut in one go, measured from the top left corner of their ink.
type mat []cutout

func (m mat) ink() (s Size) {
	for _, c := range m {
		b := c.outline.bounds()
		s = Size{max(s.Width, b.right), max(s.Height, b.bottom)}
	}
	return s
}

// pack sets the letters like lines of type, which wastes less vinyl than a
// square for each. A block is split between mats only if it fills more than one.
func (d *Drawing) pack(blocks ...[]cutout) []mat {
	fresh := typesetter{room: Size{d.opts.Mat.Width - 2*matMargin, d.opts.Mat.Height - 2*matMargin}}
	mats, t := []mat{nil}, fresh
	for _, rest := range blocks {
		for len(rest) > 0 {
			placed, last := t.placeBlock(rest), len(mats)-1
			if len(placed) == len(rest) || len(mats[last]) == 0 {
				mats[last] = append(mats[last], placed...)
				rest = rest[len(placed):]
			}
			if len(rest) > 0 {
				mats, t = append(mats, nil), fresh
			}
		}
	}
	return mats
}

// placeBlock returns the first letters of a block, as many as fit, moved to their places.
func (t *typesetter) placeBlock(block []cutout) (placed []cutout) {
	for _, c := range block {
		b := c.outline.bounds()
		corner := t.place(Size{b.width(), b.height()}, point{letterGap, letterGap})
		if corner.y+b.height() > t.room.Height {
			break
		}
		c.outline = c.outline.placed(1, corner.minus(point{b.left, b.top}))
		placed = append(placed, c)
	}
	t.at.x += blockGap - letterGap
	return placed
}

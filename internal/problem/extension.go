package problem

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// An Extension asks what to paint on the blank faces of given blocks, which
// keep their order. Its Problem has repeats, and a block's size there is its
// blanks and those of its painted letters that the puzzle names.
type Extension struct {
	*Problem
	Blocks  puzzle.Layout
	Painted Placement
	Blanks  []int
	// Once says that a new face must be the only one with its letter.
	Once bool
}

// NewExtension takes the numbers of blocks and faces from the blocks, whatever the puzzle says.
func NewExtension(source *puzzle.Puzzle, blocks puzzle.Layout) (*Extension, error) {
	relaxed := *source
	relaxed.Blocks, relaxed.Faces, relaxed.Repeats = len(blocks), nil, true
	relaxed.Alphabet, relaxed.Omit = nil, nil // so that "not" words see letters outside them
	p, err := New(&relaxed)
	if err != nil {
		return nil, err
	}
	x := &Extension{Problem: p, Blocks: blocks, Once: !source.Repeats}
	x.Painted = x.Read(blocks)
	if allowed := source.Allowed(); allowed != nil {
		isAllowed := func(l puzzle.Letter) bool { return slices.Contains(allowed, l) }
		p.barred = slices.DeleteFunc(p.EveryLetter(), func(l Letter) bool {
			return slices.ContainsFunc(p.Faces[l], isAllowed)
		})
	}
	for b, block := range blocks {
		blanks := 0
		for _, face := range block {
			if len(face) == 0 {
				blanks++
			}
		}
		x.Blanks = append(x.Blanks, blanks)
		p.Sizes[b] = blanks + len(x.Painted.On(b))
	}
	return x, nil
}

// IsBarred reports whether an extension may use a letter only where it is painted: it is outside the alphabet.
func (p *Problem) IsBarred(l Letter) bool { return slices.Contains(p.barred, l) }

// On returns the letters on a block.
func (on Placement) On(b int) (letters []Letter) {
	for l, blocks := range on {
		if blocks.Has(b) {
			letters = append(letters, Letter(l))
		}
	}
	return letters
}

// Read returns the placement of a layout whose blocks are in order. It passes over letters that the puzzle lacks.
func (x *Extension) Read(layout puzzle.Layout) Placement {
	on := make(Placement, len(x.Faces))
	for b, block := range layout {
		for _, letter := range slices.Concat(block...) {
			if l, named := x.numbers[letter]; named {
				on[l] |= Block(b)
			}
		}
	}
	return on
}

// Paint returns the blocks with the new letters of a placement on their first
// blank faces. A letter for which there is no room is lost, for the checker to miss.
func (x *Extension) Paint(on Placement) puzzle.Layout {
	layout := make(puzzle.Layout, len(x.Blocks))
	for b, block := range x.Blocks {
		fresh := slices.DeleteFunc(on.On(b), func(l Letter) bool { return x.Painted[l].Has(b) })
		layout[b] = slices.Clone(block)
		for f, face := range block {
			if len(face) == 0 && len(fresh) > 0 {
				layout[b][f], fresh = x.Faces[fresh[0]], fresh[1:]
			}
		}
	}
	return layout
}

// Lacking returns for each letter how many new faces it needs at least.
func (x *Extension) Lacking() (each []int, total int) {
	each = x.Copies()
	for l, painted := range x.Painted {
		each[l] = max(0, each[l]-painted.Len())
		total += each[l]
	}
	return each, total
}

// BlankFaces returns the number of faces that can be painted.
func (x *Extension) BlankFaces() (total int) {
	for _, blanks := range x.Blanks {
		total += blanks
	}
	return total
}

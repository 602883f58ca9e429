package problem

import (
	"errors"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// NewExtension returns the problem of what to paint on the blank faces of given blocks, whatever the puzzle says of
// their number and sizes. It has repeats, and a block's size in it is its blanks and the painted letters that it names.
func NewExtension(source *puzzle.Puzzle, blocks puzzle.Layout) (*Problem, error) {
	relaxed := *source
	relaxed.Blocks, relaxed.Faces, relaxed.Repeats = len(blocks), nil, true
	relaxed.Alphabet, relaxed.Omit = nil, nil // so that "not" words see letters outside them
	p, err := New(&relaxed)
	if err != nil {
		return nil, err
	}
	p.Source, p.Owned, p.Once = source, blocks, !source.Repeats
	if p.Once && blocks.HasWild() {
		return nil, errors.New(`a set with * has every letter already, so it cannot go with "repeats: no"`)
	}
	p.Painted = p.Placement(blocks.Showing(slices.Concat(p.Faces...)))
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
		p.Blanks = append(p.Blanks, blanks)
		p.Sizes[b] = blanks + len(p.Painted.On(b))
	}
	p.MostNew = p.BlankFaces()
	return p, nil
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

// paint returns the blocks with the new letters of a placement on their first
// blank faces. A letter for which there is no room is lost, for the checker to miss.
func (p *Problem) paint(on Placement) puzzle.Layout {
	layout := make(puzzle.Layout, len(p.Owned))
	for b, block := range p.Owned {
		fresh := slices.DeleteFunc(on.On(b), func(l Letter) bool { return p.Painted[l].Has(b) })
		layout[b] = slices.Clone(block)
		for f, face := range block {
			if len(face) == 0 && len(fresh) > 0 {
				layout[b][f], fresh = p.Faces[fresh[0]], fresh[1:]
			}
		}
	}
	return layout
}

// Lacking returns for each letter how many new faces it needs at least.
func (p *Problem) Lacking() (each []int, total int) {
	each = p.Copies()
	for l, painted := range p.Painted {
		each[l] = max(0, each[l]-painted.Len())
		total += each[l]
	}
	return each, total
}

// BlankFaces returns the number of faces that can be painted.
func (p *Problem) BlankFaces() int { return sum(p.Blanks) }

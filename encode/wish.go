package encode

import (
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A Wish makes the last words of a puzzle with repeats optional, and bounds the weight of those left unspelled.
type Wish struct {
	Weights    []int64 // of the optional words, if any
	MostMissed int64
	// Blocks, if not nil, asks what to paint on their blank faces, of which MostNew may be used.
	// They keep their order, and have only the letters that the puzzle names.
	Blocks  puzzle.Layout
	MostNew int
	// Without Blocks, AtMostOnce and AtLeastOnce bound the faces of each letter.
	AtMostOnce, AtLeastOnce bool
}

// Layout encodes the question "which layout meets the wish?".
// If the faces are plainly too few, the error is a *puzzle.NoSolutionError.
func (w Wish) Layout(ctx context.Context, source *puzzle.Puzzle) (*Encoding, error) {
	p, symmetry, err := w.number(source)
	if err != nil {
		return nil, err
	}
	words, required := p.Words, len(p.Words)-len(w.Weights)
	if required < 0 {
		return nil, errors.New("there are more weights than words")
	}
	// The short cuts may rely on the required words alone, and hold whatever limitNewFaces adds.
	p.Words, p.Owned = words[:required], nil
	if p.Needed() > p.Room() {
		return nil, problem.Impossible("blocks", "the words need more faces than are blank")
	}
	e := newEncoder(p, Options{Symmetry: symmetry}, &cnf.Formula{})
	if err := e.encode(ctx); err != nil {
		return nil, err
	}
	missed := e.f.NewLits(len(w.Weights))
	for i, lit := range missed {
		e.f.When(lit.Not(), func() { e.spellAnyWay(required+i, words[required+i]) })
	}
	e.f.WeighAtMost(missed, w.Weights, w.MostMissed)
	if w.Blocks != nil {
		e.limitNewFaces(min(w.MostNew, p.BlankFaces()))
		e.sortAlikeBlocks()
		return e.Encoding, e.f.CheckSize()
	}
	for _, row := range e.on {
		if w.AtMostOnce {
			e.f.AtMostOne(row)
		}
		if w.AtLeastOnce {
			e.f.Add(row...)
		}
	}
	return e.Encoding, e.f.CheckSize()
}

func (w Wish) number(source *puzzle.Puzzle) (*problem.Problem, Symmetry, error) {
	if w.Blocks == nil {
		p, err := problem.New(source)
		return p, AnyLayout, err
	}
	p, err := problem.NewExtension(source, w.Blocks)
	return p, AllOrders, err
}

// limitNewFaces keeps what is painted, and counts the rest. It counts only the
// faces beyond those that each letter plainly lacks, since a solver would
// otherwise have to find that sum by a pigeonhole argument.
func (e *encoder) limitNewFaces(most int) {
	lacking, total := e.Lacking()
	var beyond []cnf.Lit
	for l, row := range e.on {
		var fresh []cnf.Lit
		for b, on := range row {
			switch {
			case e.Painted[l].Has(b):
				e.f.Add(on)
			case e.Blanks[b] == 0 || e.Once && e.Painted[l] != 0 || e.IsBarred(problem.Letter(l)):
				e.f.Add(on.Not())
			default:
				fresh = append(fresh, on)
			}
		}
		if e.Once {
			e.f.AtMostOne(fresh)
		}
		e.f.Between(fresh, lacking[l], len(fresh))
		// Of the blocks that could do without the letter, each that does not is one face more.
		without := e.f.Thresholds(cnf.Negated(fresh), len(fresh)-lacking[l])
		beyond = append(beyond, cnf.Negated(without)...)
	}
	e.f.Between(beyond, 0, most-total)
}

// sortAlikeBlocks orders neighbours that nothing tells apart, as added blocks are.
func (e *encoder) sortAlikeBlocks() {
	order := e.sortingOrder()
	for b := 1; b < len(e.Blanks); b++ {
		if e.Blanks[b] == e.Blanks[b-1] && slices.Equal(e.Painted.On(b), e.Painted.On(b-1)) {
			e.sortBlocks(order, b-1, b)
		}
	}
}

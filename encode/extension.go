package encode

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// An Extension asks what to paint on the blank faces of given blocks.
type Extension struct {
	Blocks  puzzle.Layout
	MostNew int // faces to paint
	// Weights makes the puzzle's last words optional, and MostMissed bounds the weight of those left unspelled.
	Weights    []int64
	MostMissed int64
}

// Layout encodes the question. The blocks of its layouts keep their order,
// and have only the letters that the puzzle names. If the blanks are plainly too
// few, the error is a *puzzle.NoSolutionError.
func (question Extension) Layout(ctx context.Context, p *puzzle.Puzzle) (*Encoding, error) {
	x, err := problem.NewExtension(p, question.Blocks)
	if err != nil {
		return nil, err
	}
	x.Owned = nil // the short cuts hold whatever limitNewFaces adds
	e, err := encodeWishing(ctx, x, AllOrders, question.Weights, question.MostMissed)
	if err != nil {
		return nil, err
	}
	e.limitNewFaces(min(question.MostNew, x.BlankFaces()))
	e.sortAlikeBlocks()
	return e.Encoding, e.f.CheckSize()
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

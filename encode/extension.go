package encode

import (
	"context"
	"errors"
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
	required := len(x.Words) - len(question.Weights)
	if required < 0 {
		return nil, errors.New("there are more weights than words")
	}
	all := x.Words
	x.Words = all[:required]
	if x.Needed() > x.Room() {
		return nil, problem.Impossible("blocks", "the words need more faces than are blank")
	}

	e := newEncoder(x, Options{Symmetry: AllOrders}, &cnf.Formula{})
	if err := e.encode(ctx); err != nil {
		return nil, err
	}
	e.limitNewFaces(x, min(question.MostNew, x.BlankFaces()))
	e.sortAlikeBlocks(x)
	x.Words = all
	missed := e.f.NewLits(len(question.Weights))
	for i, lit := range missed {
		e.f.When(lit.Not(), func() { e.spellWord(required + i) })
	}
	e.f.WeighAtMost(missed, question.Weights, question.MostMissed)
	return e.Encoding, e.f.CheckSize()
}

// limitNewFaces keeps what is painted, and counts the rest. It counts only the
// faces beyond those that each letter plainly lacks, since a solver would
// otherwise have to find that sum by a pigeonhole argument.
func (e *encoder) limitNewFaces(x *problem.Problem, most int) {
	lacking, total := x.Lacking()
	var beyond []cnf.Lit
	for l, row := range e.on {
		var fresh []cnf.Lit
		for b, on := range row {
			switch {
			case x.Painted[l].Has(b):
				e.f.Add(on)
			case x.Blanks[b] == 0 || x.Once && x.Painted[l] != 0 || x.IsBarred(problem.Letter(l)):
				e.f.Add(on.Not())
			default:
				fresh = append(fresh, on)
			}
		}
		if x.Once {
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
func (e *encoder) sortAlikeBlocks(x *problem.Problem) {
	order := e.sortingOrder()
	for b := 1; b < len(x.Blanks); b++ {
		if x.Blanks[b] == x.Blanks[b-1] && slices.Equal(x.Painted.On(b), x.Painted.On(b-1)) {
			e.sortBlocks(order, b-1, b)
		}
	}
}

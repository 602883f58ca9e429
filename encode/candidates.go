package encode

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/sat/cnf"
)

// With many full-length words, few sets of letters could be a block. A solver
// rediscovers that for every block, one conflict at a time. Listing the sets
// first, with a variable for each, leaves it only the choice among them.

const (
	// Smaller puzzles are solved at once, and their plain formula is easier to read.
	fewestBlocksToList = 7
	listingWork        = 20e9 // about 20 s, which the largest lists that still pay can take
)

func (e *encoder) findCandidates(ctx context.Context) {
	pinsWord := e.Symmetry == EachOnce || e.Symmetry == AnyLayout
	if len(e.Sizes) >= fewestBlocksToList && pinsWord && !e.Provable && e.mayInfer(0) {
		// Past this many, the plain formula is the quicker.
		k := min(len(e.Sizes), 20)
		e.candidates = search.ListCandidates(ctx, e.Problem, 3*k*k*k, listingWork)
		e.listed = e.candidates != nil
	}
}

func (e *encoder) chooseAmongCandidates(int) {
	if e.candidates == nil {
		return
	}
	// Every candidate has one letter of the pinned word, which names its block.
	pinned := e.Words[e.Longest()]
	holders := make([][]cnf.Lit, len(e.Cells))
	e.annotate(func() string { return "Found by search: each of these sets of letters could be a whole block" })
	e.describe(func() {
		for _, letters := range e.candidates.Sets {
			chosen := e.f.NewLit()
			b := slices.IndexFunc(pinned, func(l problem.Letter) bool { return slices.Contains(letters, l) })
			for _, l := range letters {
				twins := e.column(e.candidates.Twins[l], b)
				for _, on := range twins {
					holders[on.Var()-1] = append(holders[on.Var()-1], chosen)
				}
				e.f.Add(append(twins, chosen.Not())...)
			}
		}
	}, func() string { return "each choose one of the letter sets that meet every full-length word once" })
	e.annotate(func() string { return "Found by search: a letter is on a block only as part of such a set" })
	for i, cell := range e.Cells {
		e.f.Add(append(holders[i], cell.Lit.Not())...)
	}
}

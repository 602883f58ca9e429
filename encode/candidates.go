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
	mostCandidates     = 20_000
	listingWork        = 20e9
)

func (e *encoder) findCandidates(ctx context.Context) {
	if len(e.Sizes) >= fewestBlocksToList && !e.Repeats && !e.Options.Selectors && e.Symmetry != AllOrders && len(e.Known) == 0 {
		e.candidates, e.byBlocks = search.Candidates(ctx, e.Problem, e.Graph(), mostCandidates, listingWork)
	}
}

func (e *encoder) chooseAmongCandidates(int) {
	if !e.byBlocks {
		return
	}
	// Every candidate has one letter of the pinned word, which names its block.
	pinned := e.Words[e.Longest()]
	holders := make([][]cnf.Lit, len(e.Cells))
	e.describe(func() {
		for _, letters := range e.candidates {
			chosen := e.f.NewLit()
			b := slices.IndexFunc(pinned, func(l problem.Letter) bool { return slices.Contains(letters, l) })
			for _, on := range e.column(letters, b) {
				e.f.Add(chosen.Not(), on)
				holders[on.Var()-1] = append(holders[on.Var()-1], chosen)
			}
		}
	}, func() string { return "each choose one of the letter sets that meet every full-length word once" })
	for i, cell := range e.Cells {
		e.f.Add(append(holders[i], cell.Lit.Not())...)
	}
}

package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// With many full-length words, few sets of letters could be a block. A solver
// rediscovers that for every block, one conflict at a time. Listing the sets
// first, with a variable for each, leaves it only the choice among them.

// Candidates is every set of letters that could be a block, as solve.Encode lists them.
type Candidates = problem.Candidates

// TakesCandidates reports whether such a formula would use [Options.Candidates], if its puzzle has only words.
func (o Options) TakesCandidates(blocks int) bool {
	pinsWord := o.Symmetry == EachOnce || o.Symmetry == AnyLayout
	return blocks >= fewestBlocksToList && pinsWord && !o.Provable && !o.Plain && !o.Selectors
}

// choosesWholeBlocks reports whether each block is one candidate, and so fits its faces uncounted.
func (e *encoder) choosesWholeBlocks() bool {
	return e.listable && e.options.Candidates != nil && e.options.Candidates.Exclusive
}

func (e *encoder) chooseAmongCandidates(int) {
	if e.options.Candidates == nil || !e.listable {
		return
	}
	// Every candidate has one letter of the pinned word, which names its block.
	pinned := e.Words[e.Longest()]
	holders := make([][]cnf.Lit, len(e.Cells))
	e.say("Found by search: each of these sets of letters could be a whole block")
	e.helpTo("each choose one of the letter sets that meet every full-length word once")
	for _, letters := range e.options.Candidates.Sets {
		chosen := e.f.NewLit()
		b := slices.IndexFunc(pinned, func(l problem.Letter) bool { return slices.Contains(letters, l) })
		for _, l := range letters {
			twins := e.column(e.options.Candidates.Twins[l], b)
			for _, on := range twins {
				holders[on.Var()-1] = append(holders[on.Var()-1], chosen)
			}
			e.f.Add(append(twins, chosen.Not())...)
		}
	}
	e.say("Found by search: a letter is on a block only as part of such a set")
	for i, cell := range e.Cells {
		e.f.Add(append(holders[i], cell.Lit.Not())...)
	}
}

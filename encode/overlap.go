package encode

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
)

// Words overlap, so in a long list most pairs of letters are apart already, and need no clauses again.

// noteApart spares later words the pairs of this one, unless it can be switched off.
func (e *encoder) noteApart(word []problem.Letter) {
	if !e.options.Selectors && e.Within(problem.Narrowing) {
		e.graph.Separate(word)
	}
}

// pairsLeftOf returns the pairs of a word's letters that are still to be kept apart. If they are many it
// keeps them apart itself, by a constraint for each block. A word that is idle needs no clause at all.
func (e *encoder) pairsLeftOf(word []problem.Letter, name fmt.Stringer) (pairs [][2]problem.Letter, idle bool) {
	for i, second := range word {
		for _, first := range word[:i] {
			if !e.graph.Apart[first].Has(second) {
				pairs = append(pairs, [2]problem.Letter{first, second})
			}
		}
	}
	if len(pairs) <= pairsPerLetter*len(word) || e.options.Counting != ByLetters && len(word) <= mostPairwise {
		return pairs, len(pairs) == 0 && len(e.Words) > len(e.Faces)
	}
	e.say("No block has two letters of %s", name)
	for b := range e.Sizes {
		e.f.AtMostOne(e.column(word, b))
	}
	return nil, false
}

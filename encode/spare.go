package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// With repeats, each letter needs as many faces as it occurs in any one word.
// What is left of all the faces is spare, and in a design on the fewest blocks
// that is little. So few letters have a second copy, and the rest must be
// coloured as if there were no repeats. The limits of the single blocks imply
// all this, but only by a pigeonhole argument, which solvers find slowly.

func (e *encoder) countSpareFaces(int) {
	if !e.Repeats || !e.mayInfer(problem.Narrowing) || len(e.Sizes) < 2 || len(e.Faces) > mostLettersToCount {
		return
	}
	if spare := e.Room() - e.Needed(); spare <= min(mostSpare, len(e.Faces)) {
		doubled := e.boundCopies(spare)
		e.colourSingles(doubled)
	}
}

// boundCopies returns, for each letter that needs just one face, a literal that is true if it has more.
func (e *encoder) boundCopies(spare int) (doubled []cnf.Lit) {
	doubled = make([]cnf.Lit, len(e.Faces))
	var extra []cnf.Lit
	for l, need := range e.Copies() {
		e.say("Redundant: count the copies of %s", e.Faces[l])
		e.helpTo("count the copies of %s", e.Faces[l])
		// Of the blocks that could do without the letter, each that does not is one copy more.
		without := e.f.Thresholds(cnf.Negated(e.on[l]), len(e.Sizes)-need)
		forced := max(0, len(without)-spare)
		e.f.All(without[:forced])
		extra = append(extra, cnf.Negated(without[forced:])...)
		if need == 1 {
			doubled[l] = without[len(without)-1].Not()
		}
	}
	e.say("Redundant: copies beyond what a letter needs fit on the spare faces, which number %d", spare)
	e.helpTo("count the spare faces used")
	e.f.Between(extra, 0, spare)
	return doubled
}

// colourSingles keeps letters of one word apart unless one is doubled. Of more
// letters than blocks that all share words with each other, one must be.
func (e *encoder) colourSingles(doubled []cnf.Lit) {
	singles := slices.DeleteFunc(e.EveryLetter(), func(l problem.Letter) bool { return doubled[l] == 0 })
	for i, a := range singles {
		for _, other := range singles[:i] {
			if !e.graph.Apart[a].Has(other) {
				continue
			}
			e.say("Redundant: %s and %s share a block only if one is doubled", e.Faces[other], e.Faces[a])
			for b := range e.Sizes {
				e.f.Add(e.on[other][b].Not(), e.on[a][b].Not(), doubled[other], doubled[a])
			}
		}
	}
	e.say("Redundant: of %d letters that all share words with each other, one is doubled", len(e.Sizes)+1)
	left := mostCliques
	e.graph.Cliques(singles, len(e.Sizes)+1, mostCliqueSteps, func(clique []problem.Letter) bool {
		clause := make([]cnf.Lit, len(clique))
		for i, l := range clique {
			clause[i] = doubled[l]
		}
		e.f.Add(clause...)
		left--
		return left > 0
	})
}

package encode

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// With repeats, each letter needs as many faces as it occurs in any one word.
// What is left of all the faces is spare, and in a design on the fewest blocks
// that is little. So few letters have a second copy, and the rest must be
// coloured as if there were no repeats. The limits of the single blocks imply
// all this, but only by a pigeonhole argument, which solvers find slowly.

const (
	// Past these the bound cuts off little, and its counter outgrows the rest of the formula.
	mostSpare, mostLettersToCount = 24, 256
	// Lists of 60 short words have a few thousand crowded cliques. The steps bound the search for them.
	mostCliques, mostCliqueSteps = 50_000, 2_000_000
)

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
		e.annotate(func() string { return fmt.Sprintf("Redundant: count the copies of %s", e.Faces[l]) })
		e.describe(func() {
			// Of the blocks that could do without the letter, each that does not is one copy more.
			without := e.f.Thresholds(cnf.Negated(e.on[l]), len(e.Sizes)-need)
			forced := max(0, len(without)-spare)
			for _, lit := range without[:forced] {
				e.f.Add(lit)
			}
			extra = append(extra, cnf.Negated(without[forced:])...)
			if need == 1 {
				doubled[l] = without[len(without)-1].Not()
			}
		}, func() string { return fmt.Sprintf("count the copies of %s", e.Faces[l]) })
	}
	e.annotate(func() string {
		return fmt.Sprintf("Redundant: copies beyond what a letter needs fit on the spare faces, which number %d",
			spare)
	})
	e.describe(func() { e.f.Between(extra, 0, spare) }, func() string { return "count the spare faces used" })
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
			e.annotate(func() string {
				return fmt.Sprintf("Redundant: %s and %s share a block only if one is doubled",
					e.Faces[other], e.Faces[a])
			})
			for b := range e.Sizes {
				e.f.Add(e.on[other][b].Not(), e.on[a][b].Not(), doubled[other], doubled[a])
			}
		}
	}
	e.annotate(func() string {
		return fmt.Sprintf("Redundant: of %d letters that all share words with each other, one is doubled",
			len(e.Sizes)+1)
	})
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

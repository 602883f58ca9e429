package search

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// With short words no word need meet a block, but if the faces are nearly all
// used, a block is still a large set of letters of which no two share a word,
// and near a unique layout those are few. They are listed as a maximum clique
// is found (Tomita and Seki, 2003): the letters left are grouped greedily into
// cliques, and a block takes at most one letter of each.

type independentLister struct {
	collector
	apart       []problem.Set
	least, most int           // letters on a block
	left        []problem.Set // by depth: letters that could join the chosen
	branches    [][]letter    // by depth
	ungrouped   problem.Set   // scratch
	joiners     problem.Set   // scratch
}

// listByBestMeans lists by the full-length words where they hold most of the
// letters, since they say far more than the count of faces does.
func listByBestMeans(p *problem.Problem, g *problem.Graph, limit int, m *meter) *problem.Candidates {
	// Where a block may be half empty, nearly any few letters could be one.
	if isSpanned(p, g) || 2*p.Least(0) <= p.Sizes[0] {
		return listCandidates(p, g, limit, m)
	}
	return listIndependent(p, g, limit, m)
}

func isSpanned(p *problem.Problem, g *problem.Graph) bool {
	spanned := problem.NewSet(len(p.Faces))
	for _, l := range slices.Concat(g.Spanning...) {
		spanned.Add(l)
	}
	return len(g.Spanning) > 1 && 2*spanned.Len() > len(p.Faces)
}

func listIndependent(p *problem.Problem, g *problem.Graph, limit int, m *meter) *problem.Candidates {
	n, most := len(p.Faces), min(p.Sizes[0], len(p.Faces))
	s := &independentLister{
		collector: newCollector(p, limit, m),
		apart:     g.Apart, least: max(1, p.Least(0)), most: most,
		left: problem.NewSets(most+1, n), branches: make([][]letter, most+1),
		ungrouped: problem.NewSet(n), joiners: problem.NewSet(n),
	}
	for _, l := range p.EveryLetter() {
		s.left[0].Add(l)
		s.Twins = append(s.Twins, []letter{l})
	}
	s.extend(0)
	return s.result()
}

func (s *independentLister) extend(depth int) {
	if depth >= s.least && s.respectsKnown() {
		s.record()
	}
	if depth == s.most {
		return
	}
	left, next := s.left[depth], s.left[depth+1]
	branches := s.beyondCliques(left, s.least-depth-1, s.branches[depth][:0])
	s.branches[depth] = branches
	for i := len(branches) - 1; i >= 0 && s.goesOn(10+2*len(left)); i-- {
		l := branches[i]
		left.Remove(l)
		for w, apart := range s.apart[l] {
			next[w] = left[w] &^ apart
		}
		if depth+1+next.Len() >= s.least {
			s.chosen = append(s.chosen, l)
			s.extend(depth + 1)
			s.chosen = s.chosen[:depth]
		}
	}
}

// beyondCliques appends the letters that are left over when so many cliques are
// taken out. A block that needs more letters than that has one of these.
func (s *independentLister) beyondCliques(left problem.Set, cliques int, beyond []letter) []letter {
	copy(s.ungrouped, left)
	removeCliques(s.ungrouped, s.joiners, s.apart, cliques)
	s.meter.spend(20 + 5*max(0, cliques) + left.Len()*(4+len(left)))
	for l := range s.ungrouped.All() {
		beyond = append(beyond, l)
	}
	return beyond
}

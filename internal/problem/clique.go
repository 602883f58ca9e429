package problem

import (
	"math/rand/v2"
	"slices"
)

// Clique returns many letters that are all apart from each other. They are on
// different blocks in every layout, so naming the blocks after them loses none.
//
// From each of the busiest letters it grows a clique greedily, always by the
// letter that keeps the most candidates. That need not give the largest there is.
func (g *Graph) Clique() (best []Letter) {
	// Each start costs a pass over the graph for each letter taken, which on thousands of letters adds up.
	const mostWork = 1 << 24
	n := len(g.Apart)
	starts := make([]Letter, n)
	for l := range starts {
		starts[l] = Letter(l)
	}
	slices.SortStableFunc(starts, func(a, b Letter) int { return g.Apart[b].Len() - g.Apart[a].Len() })
	work := 0
	for _, next := range starts {
		if work > mostWork || g.Apart[next].Len() < len(best) {
			break
		}
		var clique []Letter
		candidates := slices.Clone(g.Apart[next])
		for kept := 0; kept >= 0; {
			clique = append(clique, next)
			for i, word := range g.Apart[next] {
				candidates[i] &= word
			}
			kept = -1
			for l := range candidates.All() {
				work += len(candidates)
				if common := candidates.Common(g.Apart[l]); common > kept {
					next, kept = l, common
				}
			}
		}
		if len(clique) > len(best) {
			best = clique
		}
	}
	return best
}

// Cliques visits each clique of the given size among some letters, until visit returns false or the steps run out.
func (g *Graph) Cliques(among []Letter, size, steps int, visit func([]Letter) bool) {
	var grow func(clique, candidates []Letter) bool
	grow = func(clique, candidates []Letter) bool {
		if len(clique) == size {
			return visit(clique)
		}
		for i := 0; len(clique)+len(candidates)-i >= size; i++ {
			l := candidates[i]
			steps -= len(candidates) - i
			rest := slices.DeleteFunc(slices.Clone(candidates[i+1:]), func(o Letter) bool { return !g.Apart[l].Has(o) })
			if steps < 0 || !grow(append(clique, l), rest) {
				return false
			}
		}
		return true
	}
	grow(nil, among)
}

// Partition parts letters into few cliques. Each round puts every letter in the first clique that it fits, taking
// the last round's cliques in another order, which never makes more of them (Culberson's iterated greedy, 1992).
func (g *Graph) Partition(letters []Letter, rounds int) (cliques [][]Letter) {
	random := rand.New(rand.NewPCG(0, 0))
	fitting := NewSets(len(letters), len(g.Apart))
	for round := range rounds {
		cliques = cliques[:0]
		for _, l := range letters {
			i := slices.IndexFunc(fitting[:len(cliques)], func(s Set) bool { return s.Has(l) })
			if i < 0 {
				i, cliques = len(cliques), append(cliques, nil)
				copy(fitting[i], g.Apart[l])
			}
			cliques[i] = append(cliques[i], l)
			for w, word := range g.Apart[l] {
				fitting[i][w] &= word
			}
		}
		random.Shuffle(len(cliques), func(i, j int) { cliques[i], cliques[j] = cliques[j], cliques[i] })
		if round%2 == 0 || round == rounds-1 {
			slices.SortStableFunc(cliques, func(a, b []Letter) int { return len(b) - len(a) })
		}
		letters = slices.Concat(cliques...)
	}
	return cliques
}

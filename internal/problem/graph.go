package problem

import (
	"iter"
	"math/bits"
	"slices"
)

// A Set is a set of letters, one bit each.
type Set []uint64

// NewSet returns an empty set with room for n letters.
func NewSet(n int) Set { return make(Set, (n+63)/64) }

// NewSets returns count empty sets that lie side by side in memory.
func NewSets(count, n int) []Set {
	width := (n + 63) / 64
	backing, sets := make(Set, count*width), make([]Set, count)
	for i := range sets {
		sets[i] = backing[i*width : (i+1)*width : (i+1)*width]
	}
	return sets
}

// Add puts a letter in the set.
func (s Set) Add(l Letter) { s[l>>6] |= 1 << uint(l&63) }

// Remove takes a letter out of the set.
func (s Set) Remove(l Letter) { s[l>>6] &^= 1 << uint(l&63) }

// Has reports whether the letter is in the set.
func (s Set) Has(l Letter) bool { return s[l>>6]>>uint(l&63)&1 != 0 }

// Len returns the number of letters.
func (s Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// Common returns the number of letters in both sets.
func (s Set) Common(t Set) (n int) {
	for i, word := range s {
		n += bits.OnesCount64(word & t[i])
	}
	return n
}

// All yields the letters in order.
func (s Set) All() iter.Seq[Letter] {
	return func(yield func(Letter) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Letter(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// A Graph says which letters must be on different blocks. Without repeats a
// layout is a colouring of this graph, and each word is a clique.
type Graph struct {
	Apart []Set
	// Spanning holds cliques as large as there are blocks. Each has exactly one
	// letter on every block, which is what makes these puzzles tractable.
	Spanning [][]Letter

	members Set // scratch
}

// Spanning cliques only speed the search, and more than this slow it.
const maxSpanning = 256

// NewGraph returns a graph in which any letters may share a block.
func (p *Problem) NewGraph() *Graph {
	n := len(p.Faces)
	return &Graph{Apart: NewSets(n, n), members: NewSet(n)}
}

// Separate keeps each two of the letters apart.
func (g *Graph) Separate(clique []Letter) {
	clear(g.members)
	for _, l := range clique {
		g.members.Add(l)
	}
	for _, l := range clique {
		for i, word := range g.members {
			g.Apart[l][i] |= word
		}
		g.Apart[l].Remove(l)
	}
}

// Graph returns the conflict graph of a problem without repeats.
func (p *Problem) Graph() *Graph {
	g := p.NewGraph()
	cliques := slices.Clip(p.Words)
	if len(p.Known) > 1 {
		cliques = append(cliques, p.KnownLeaders())
	}
	for _, clique := range cliques {
		g.Separate(clique)
		if len(clique) == len(p.Sizes) && len(g.Spanning) < maxSpanning {
			g.Spanning = append(g.Spanning, clique)
		}
	}
	return g
}

// BestConnected returns the spanning clique whose letters clash with the most others, or else any large one.
func (g *Graph) BestConnected() []Letter {
	if len(g.Spanning) == 0 {
		return g.Clique()
	}
	clashes := func(clique []Letter) (n int) {
		for _, l := range clique {
			n += g.Apart[l].Len()
		}
		return n
	}
	return slices.MaxFunc(g.Spanning, func(a, b []Letter) int { return clashes(a) - clashes(b) })
}

// KnownLeaders returns the first letter of each known block.
func (p *Problem) KnownLeaders() []Letter {
	leaders := make([]Letter, len(p.Known))
	for i, group := range p.Known {
		leaders[i] = group[0]
	}
	return leaders
}

// Candidates is every set of letters that could be a block.
type Candidates struct {
	Sets [][]Letter
	// Twins gives, for each letter in the sets, the letters that it stands for.
	// Those of the first full-length word stand only for themselves.
	Twins [][]Letter
	// Exclusive says that every letter is in a full-length word, so that no two sets fit on one block.
	Exclusive bool
}

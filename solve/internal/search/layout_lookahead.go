package search

import (
	"math/bits"

	"github.com/blocksat/blocksat/internal/problem"
)

// A block takes at most one letter of a clique. So if the letters that may go on it
// fall into fewer cliques than it needs letters, it cannot be filled. With short
// words that shows long before the letters run out.

// lookAhead takes from block b each letter after which it could not be filled, and reports whether it still can be.
func (s *backtracker) lookAhead(n *node, b int) bool {
	may, needed := n.may[b], n.room[b]-s.spare
	if needed < fewestNeeded || may.Len() > mostChoices*needed {
		return true
	}
	copy(s.rest, may)
	if !s.hasCliques(s.rest, needed) {
		for l := range n.has[b].All() {
			s.weight[l]++
		}
		return false
	}
	for l := range may.All() {
		for i, apart := range s.graph.Apart[l] {
			s.rest[i] = may[i] &^ apart
		}
		s.rest.Remove(l)
		if !s.hasCliques(s.rest, needed-1) {
			may.Remove(l)
			n.changed |= problem.Block(b)
		}
	}
	return true
}

// hasCliques reports whether some letters are left when one clique fewer is taken out of them, greedily.
func (s *backtracker) hasCliques(letters problem.Set, cliques int) bool {
	s.meter.spend(10 + 3*letters.Len()*len(letters))
	joiners, apart := s.joiners, s.graph.Apart
	for range cliques - 1 {
		copy(joiners, letters)
		for w := range joiners {
			for joiners[w] != 0 {
				bit := bits.TrailingZeros64(joiners[w])
				letters[w] &^= 1 << bit
				neighbours := apart[w<<6+bit][:len(joiners)]
				for i := w; i < len(joiners); i++ {
					joiners[i] &= neighbours[i]
				}
			}
		}
	}
	return letters.Len() > 0
}

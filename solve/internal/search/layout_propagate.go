package search

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// These are the rules of a puzzle without repeats, as the backtracker applies them.

// place puts a letter and its known mates on a block, and reports whether they could go there.
func (s *backtracker) place(n *node, l letter, b int) bool {
	if s.mates[l] == nil {
		return s.placeOne(n, l, b)
	}
	return !slices.ContainsFunc(s.mates[l], func(mate letter) bool { return !s.placeOne(n, mate, b) })
}

func (s *backtracker) placeOne(n *node, l letter, b int) bool {
	may := n.may[b]
	if !may.Has(l) {
		s.weight[l]++
		return n.has[b].Has(l)
	}
	for other, set := range n.may {
		if set.Has(l) {
			set.Remove(l)
			n.changed |= problem.Block(other)
		}
	}
	for i, apart := range s.graph.Apart[l] {
		may[i] &^= apart
	}
	n.room[b]--
	if n.room[b] == 0 {
		clear(may)
	}
	n.unplaced.Remove(l)
	n.has[b].Add(l)
	s.on[l] = problem.Block(b)
	return true
}

// propagate draws every conclusion of the rules, and reports whether the search goes on from n.
func (s *backtracker) propagate(n *node) bool {
	for s.meter.spend(30 + 6*len(n.bits)) {
		before := n.changed
		n.changed = 0
		if !s.placeForced(n) {
			return false
		}
		if n.changed != 0 {
			n.changed |= before
			continue
		}
		for b := range before.All() {
			if !s.meetSpanning(n, b) || s.looksAhead && !s.lookAhead(n, b) {
				return false
			}
		}
		if n.changed == 0 && (!s.fillBlocks(n) || !s.forbidWords(n) || !s.quotasInReach(n)) {
			return false
		}
		if n.changed == 0 {
			return true
		}
	}
	return false
}

// placeForced places each letter that has one block left.
func (s *backtracker) placeForced(n *node) bool {
	for i := range n.unplaced {
		var once, twice uint64
		for _, may := range n.may {
			twice |= once & may[i]
			once |= may[i]
		}
		if homeless := n.unplaced[i] &^ once; homeless != 0 {
			s.weight[i<<6+bits.TrailingZeros64(homeless)]++
			return false
		}
		for b := 0; b < len(n.may) && once != twice; b++ {
			for forced := n.may[b][i] & once &^ twice; forced != 0; forced &= forced - 1 {
				if !s.place(n, letter(i<<6+bits.TrailingZeros64(forced)), b) {
					return false
				}
			}
		}
	}
	return true
}

// meetSpanning gives block b its letter of each full-length word that has only one left for it.
func (s *backtracker) meetSpanning(n *node, b int) bool {
	may, has := n.may[b], n.has[b]
	s.meter.spend(len(s.spanning) * (2 + len(may)))
	for c, clique := range s.spanning {
		candidates, last := 0, 0
		for i, members := range clique {
			if left := members & (may[i] | has[i]); left != 0 {
				candidates, last = candidates+bits.OnesCount64(left), i<<6+bits.TrailingZeros64(left)
			}
		}
		if candidates == 0 {
			for _, l := range s.graph.Spanning[c] {
				s.weight[l]++
			}
			return false
		}
		if candidates == 1 && may.Has(letter(last)) && !s.place(n, letter(last), b) {
			return false
		}
	}
	return true
}

// fillBlocks counts the faces that can no longer be filled. When no more can
// be spared, a block with no letters to choose from takes them all.
func (s *backtracker) fillBlocks(n *node) bool {
	spare := s.spare
	var scarce blocks
	for b, may := range n.may {
		if count := may.Len(); count <= n.room[b] {
			spare -= n.room[b] - count
			if count > 0 {
				scarce |= problem.Block(b)
			}
		}
	}
	if spare != 0 || scarce == 0 {
		return spare >= 0
	}
	b := scarce.First()
	for l := range n.may[b].All() {
		return s.place(n, l, b)
	}
	return true
}

// forbidWords sees that two letters of each "not" word can still share a
// block, and puts them there if only one way is left.
func (s *backtracker) forbidWords(n *node) bool {
	for _, word := range s.forbidden {
		s.meter.spend(3 * len(word) * len(n.may))
		ways, where := 0, 0
		var pair []letter
		for b := 0; b < len(n.may) && ways < 2; b++ {
			var buffer [3]letter
			near := buffer[:0]
			for _, l := range word {
				if len(near) < len(buffer) && (n.may[b].Has(l) || n.has[b].Has(l)) {
					near = append(near, l)
				}
			}
			if len(near) > 1 {
				ways, where, pair = ways+len(near)-1, b, append(pair[:0], near...)
			}
		}
		if ways == 0 {
			for _, l := range word {
				s.weight[l]++
			}
			return false
		}
		cannotJoin := func(l letter) bool { return n.unplaced.Has(l) && !s.place(n, l, where) }
		if ways == 1 && slices.ContainsFunc(pair, cannotJoin) {
			return false
		}
	}
	return true
}

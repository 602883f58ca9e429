package search

import (
	"context"
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A full-length word has exactly one letter on every block. With many such
// words, few sets of letters could be a block at all, and they can be listed:
// take a letter from the word with the fewest left, strike out all that share
// a word with it, and go on until every word is met.
//
// Each word is a lane of bits, one for each of its letters, and several lanes
// share a machine word. Striking out, and finding a word with no letter or the
// fewest, are then a few arithmetic steps for many words at once.

type lister struct {
	*problem.Problem
	graph       *problem.Graph
	lane        int // bits in a lane
	width       int // machine words that hold all lanes
	lows, highs uint64
	effect      []lanes  // of taking each letter, width entries apiece
	stack       []lanes  // width entries for each depth
	scratch     []uint64 // for fewest
	loose       []letter // letters in no full-length word
	least, most int      // letters on a block
	chosen      []letter
	found       [][]letter
	store       []letter // backs found
	limit       int
	meter       *meter
	overflowed  bool
}

// lanes holds, for a few words, the letters left and which words are met.
type lanes struct{ left, met uint64 }

func coverApplies(p *problem.Problem, g *problem.Graph) bool {
	return !p.Repeats && p.Uniform() && len(g.Spanning) > 1 && len(p.Forbidden()) == 0
}

// Candidates lists every set of letters that could be a block. It returns
// false if the puzzle is not of the kind, there are more than limit, or the work runs out.
func Candidates(ctx context.Context, p *problem.Problem, g *problem.Graph, limit int, work int64) ([][]problem.Letter, bool) {
	if !coverApplies(p, g) {
		return nil, false
	}
	return listCandidates(p, g, limit, budgeted(ctx, work))
}

func listCandidates(p *problem.Problem, g *problem.Graph, limit int, m *meter) ([][]letter, bool) {
	s := &lister{Problem: p, graph: g, limit: limit, meter: m, most: p.Sizes[0]}
	s.least = s.most - (p.Room() - len(p.Faces))
	s.lane = max(8, 1<<bits.Len(uint(len(p.Sizes)-1)))
	s.width = (len(g.Spanning)*s.lane + 63) / 64
	for at := 0; at < 64; at += s.lane {
		s.lows |= 1 << at
	}
	s.highs = s.lows << (s.lane - 1)
	s.scratch = make([]uint64, s.width)
	s.stack = make([]lanes, (min(s.most, len(g.Spanning))+2)*s.width)
	s.layOutLanes()
	s.extend(0)
	return s.found, !s.overflowed && !m.stopped
}

func (s *lister) layOutLanes() {
	wholeLane := ^uint64(0) >> (64 - s.lane)
	s.effect = make([]lanes, len(s.Faces)*s.width)
	for i := range s.width {
		s.stack[i].met = ^uint64(0) // lanes that no word uses
	}
	spanned := problem.NewSet(len(s.Faces))
	for w, word := range s.graph.Spanning {
		i, shift := w*s.lane/64, w*s.lane%64
		s.stack[i].met &^= wholeLane << shift
		for position, l := range word {
			bit := uint64(1) << (shift + position)
			spanned.Add(l)
			s.stack[i].left |= bit
			s.effect[int(l)*s.width+i].met |= wholeLane << shift
			for other := range s.graph.Apart[l].All() {
				s.effect[int(other)*s.width+i].left |= bit
			}
		}
	}
	for l := range s.Faces {
		if !spanned.Has(letter(l)) {
			s.loose = append(s.loose, letter(l))
		}
	}
	s.meter.spend(len(s.effect) * 20)
}

func (s *lister) goesOn(work int) bool { return s.meter.spend(work) && !s.overflowed }

func (s *lister) extend(depth int) {
	state := s.stack[depth*s.width:][:s.width]
	at, open := s.fewest(state)
	if !open {
		s.addLoose(s.loose)
		return
	}
	if depth == s.most {
		return
	}
	word := s.graph.Spanning[at/s.lane]
	next := s.stack[(depth+1)*s.width:][:len(state)]
	options := state[at/64].left >> (at % 64) & (^uint64(0) >> (64 - s.lane))
	if !s.goesOn((2 + bits.OnesCount64(options)) * (4 + s.width)) {
		return
	}
	for lows := s.lows; options != 0; options &= options - 1 {
		l := word[bits.TrailingZeros64(options)]
		effect := s.effect[int(l)*s.width:][:len(state)]
		var emptied uint64
		for i, now := range state {
			left, met := now.left&^effect[i].left, now.met|effect[i].met
			next[i] = lanes{left, met}
			emptied |= ((left | met) - lows) &^ (left | met)
		}
		if emptied&s.highs == 0 {
			s.chosen = append(s.chosen, l)
			s.extend(depth + 1)
			s.chosen = s.chosen[:depth]
		}
	}
}

// fewest returns the first bit of the unmet lane with the fewest letters. It
// takes one letter from every lane, again and again, until a lane is empty.
func (s *lister) fewest(state []lanes) (at int, open bool) {
	lows, highs, rest := s.lows, s.highs, s.scratch[:len(state)]
	for i, now := range state {
		rest[i] = now.left | now.met
		open = open || now.met != ^uint64(0)
	}
	for open {
		for i, x := range rest {
			x &= x - lows
			if empty := (x - lows) &^ x & highs; empty != 0 {
				return i*64 + bits.TrailingZeros64(empty) + 1 - s.lane, true
			}
			rest[i] = x | state[i].met
		}
	}
	return 0, false
}

// addLoose records the chosen letters with every choice of loose letters that fits.
func (s *lister) addLoose(loose []letter) {
	n := len(s.chosen)
	if n >= s.least && s.respectsKnown() {
		s.record()
	}
	for i, l := range loose {
		if n == s.most || n+len(loose)-i < s.least || !s.goesOn(10+n) {
			return
		}
		if !slices.ContainsFunc(s.chosen, s.graph.Apart[l].Has) {
			s.chosen = append(s.chosen, l)
			s.addLoose(loose[i+1:])
			s.chosen = s.chosen[:n]
		}
	}
}

func (s *lister) respectsKnown() bool {
	for _, group := range s.Known {
		first := slices.Contains(s.chosen, group[0])
		if slices.ContainsFunc(group[1:], func(l letter) bool { return slices.Contains(s.chosen, l) != first }) {
			return false
		}
	}
	return true
}

func (s *lister) record() {
	if s.overflowed = len(s.found) == s.limit; s.overflowed {
		return
	}
	if cap(s.store)-len(s.store) < len(s.chosen) {
		s.store = make([]letter, 0, min(2*cap(s.store), 1<<16)+4*s.most)
	}
	start := len(s.store)
	s.store = append(s.store, s.chosen...)
	s.found = append(s.found, slices.Clip(s.store[start:]))
	s.meter.spend(50)
}

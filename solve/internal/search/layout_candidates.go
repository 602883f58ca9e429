package search

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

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
//
// Two things keep the list short and quick. Letters that are in just the same
// words are twins, and the first stands for all. And a block has only so many
// faces: a letter in d words meets each for 1/d of a face, so the cheapest letter
// left in each word bounds the faces that are still needed.

const candidatesSupport = problem.KnownBlocks

// ListCandidates returns nil if the puzzle is not of the kind, there are more
// than limit, or the work runs out.
func ListCandidates(ctx context.Context, p *problem.Problem, limit int, work int64) (list *problem.Candidates) {
	if p.Within(candidatesSupport) {
		within(ctx, work, func(m *meter) { list = listCandidates(p, p.Graph(), limit, m) })
	}
	return list
}

type lister struct {
	*problem.Problem
	problem.Candidates
	chosen     []letter
	store      []letter      // backs the sets
	room       *atomic.Int64 // for further sets, on all cores
	overflowed bool
	meter      *meter

	graph       *problem.Graph
	words       [][]letter          // by lane: without twins, the cheapest letter first
	lane        int                 // bits in a lane
	width       int                 // machine words that hold all lanes
	lows, highs uint64              // the first and the last bit of every lane
	effect      []lanes             // of taking each letter, width entries apiece
	stack       []lanes             // width entries for each depth
	prices      [][priceBits]uint64 // each letter's share of a face, in binary across the planes
	scratch     []uint64
	loose       []letter // letters in no full-length word
	least, most int      // letters on a block
}

const (
	facePrice = 60 // divides evenly among up to six words
	priceBits = 6  // enough for facePrice
)

// lanes holds, for a few words, the letters left and which words are met.
type lanes struct{ left, met uint64 }

func listCandidates(p *problem.Problem, g *problem.Graph, limit int, m *meter) *problem.Candidates {
	if len(g.Spanning) < 2 {
		return nil
	}
	s := &lister{
		Problem: p, room: new(atomic.Int64), meter: m,
		graph: g, least: p.Least(0), most: p.Sizes[0],
	}
	s.room.Store(int64(limit))
	s.lane = max(8, 1<<bits.Len(uint(len(p.Sizes)-1)))
	s.width = (len(g.Spanning)*s.lane + 63) / 64
	for at := 0; at < 64; at += s.lane {
		s.lows |= 1 << at
	}
	s.highs = s.lows << (s.lane - 1)
	s.scratch = make([]uint64, s.width)
	s.stack = make([]lanes, (min(s.most, len(g.Spanning))+2)*s.width)
	s.findTwins()
	s.layOutLanes()
	s.extend(0)
	if s.overflowed || m.stopped {
		return nil
	}
	return &s.Candidates
}

func (s *lister) findTwins() {
	single := problem.NewSet(len(s.Faces))
	for _, l := range slices.Concat(s.graph.Spanning[0], slices.Concat(s.Known...)) {
		single.Add(l)
	}
	s.Twins = make([][]letter, len(s.Faces))
	for l, apart := range s.graph.Apart {
		first := letter(l)
		for other := range apart.All() {
			// Each is the other's neighbour, and they have all further neighbours in common.
			if other < first && !single.Has(first) && !single.Has(other) &&
				apart.Len() == s.graph.Apart[other].Len() && apart.Common(s.graph.Apart[other]) == apart.Len()-1 {
				first = other
			}
		}
		s.Twins[first] = append(s.Twins[first], letter(l))
	}
}

func (s *lister) wholeLane() uint64 { return ^uint64(0) >> (64 - s.lane) }

func (s *lister) layOutLanes() {
	s.effect = make([]lanes, len(s.Faces)*s.width)
	for i := range s.width {
		s.stack[i].met = ^uint64(0) // lanes that no word uses
	}
	s.prices = make([][priceBits]uint64, s.width)
	degree := make([]int, len(s.Faces))
	for _, l := range slices.Concat(s.graph.Spanning...) {
		degree[l]++
	}
	for w, word := range s.graph.Spanning {
		word = slices.DeleteFunc(slices.Clone(word), func(l letter) bool { return s.Twins[l] == nil })
		slices.SortStableFunc(word, func(a, b letter) int { return degree[b] - degree[a] })
		s.words = append(s.words, word)
		i, shift := w*s.lane/64, w*s.lane%64
		s.stack[i].met &^= s.wholeLane() << shift
		for position, l := range word {
			bit := uint64(1) << (shift + position)
			for plane := range priceBits {
				s.prices[i][plane] |= bit * uint64(facePrice/degree[l]>>plane&1)
			}
			s.stack[i].left |= bit
			s.effect[int(l)*s.width+i].met |= s.wholeLane() << shift
			for other := range s.graph.Apart[l].All() {
				s.effect[int(other)*s.width+i].left |= bit
			}
		}
	}
	for l, twins := range s.Twins {
		if twins != nil && degree[l] == 0 {
			s.loose = append(s.loose, letter(l))
		}
	}
	s.Exclusive = len(s.loose) == 0
	s.meter.spend(len(s.words) * len(s.Sizes) * len(s.Faces) / 2)
}

func (s *lister) extend(depth int) {
	state := s.stack[depth*s.width:][:s.width]
	if !s.affordable(state, s.most-depth) {
		return
	}
	at, open := s.fewest(state)
	if !open {
		s.addLoose(s.loose)
	}
	if !open || depth == s.most {
		return
	}
	word := s.words[at/s.lane]
	options := state[at/64].left >> (at % 64) & s.wholeLane()
	count := bits.OnesCount64(options)
	if !s.goesOn((2 + count) * (4 + s.width)) {
		return
	}
	if s.meter.splits(depth, count) {
		s.takeOnCores(depth, word, options)
		return
	}
	s.takeEach(depth, word, options)
}

// takeEach goes on from each letter of a word that has its bit in options.
func (s *lister) takeEach(depth int, word []letter, options uint64) {
	state := s.stack[depth*s.width:][:s.width]
	next := s.stack[(depth+1)*s.width:][:len(state)]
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

// takeOnCores is takeEach with a lister for each core, and lists the same sets in the same order.
func (s *lister) takeOnCores(depth int, word []letter, options uint64) {
	positions := slices.Collect(problem.Set{options}.All())
	lists := make([][][]letter, len(positions))
	s.meter.split(len(positions), func(m *meter) func(int) {
		w := *s
		w.meter, w.chosen, w.store = m, slices.Clone(s.chosen), nil
		w.stack, w.scratch = slices.Clone(s.stack), make([]uint64, s.width)
		return func(branch int) {
			w.Sets = nil
			w.takeEach(depth, word, 1<<positions[branch])
			lists[branch] = w.Sets
		}
	})
	s.Sets = append(s.Sets, slices.Concat(lists...)...)
	s.overflowed = s.room.Load() < 0
}

// affordable reports whether the faces left could meet the words left.
func (s *lister) affordable(state []lanes, faces int) bool {
	price, prices := 0, s.prices[:len(state)]
	for i, now := range state {
		cheapest, p := now.left&^((now.left|now.met)-s.lows)&^now.met, &prices[i]
		price += bits.OnesCount64(cheapest&p[0]) + bits.OnesCount64(cheapest&p[1])<<1 +
			bits.OnesCount64(cheapest&p[2])<<2 + bits.OnesCount64(cheapest&p[3])<<3 +
			bits.OnesCount64(cheapest&p[4])<<4 + bits.OnesCount64(cheapest&p[5])<<5
	}
	s.meter.spend(2 * len(state))
	return price <= faces*facePrice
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

func (s *lister) goesOn(work int) bool { return s.meter.spend(work) && !s.overflowed }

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
	if s.room.Add(-1) < 0 {
		s.overflowed = true
		return
	}
	if cap(s.store)-len(s.store) < len(s.chosen) {
		s.store = make([]letter, 0, min(2*cap(s.store), 1<<16)+4*len(s.chosen))
	}
	start := len(s.store)
	s.store = append(s.store, s.chosen...)
	s.Sets = append(s.Sets, slices.Clip(s.store[start:]))
	s.meter.spend(50)
}

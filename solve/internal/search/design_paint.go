package search

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A repeatsSearch is the complete search for puzzles with repeats. It paints only
// what a word needs: a word that cannot be spelled yet has a crowd of letters
// with too few blocks, and one of them must go on another block. It tries each
// way, and rules it out, on all blocks that are still alike, before the next.
//
// It can meet a layout more than once, with the blocks in another order.
type repeatsSearch struct {
	*problem.Problem
	full      bool // whether to fill every block
	forbidden [][]letter
	copies    []int
	painted   placement
	allowed   placement
	possible  placement // scratch: painted, or allowed and with room
	room      []int
	weight    []int // conflicts of each word
	matcher   matcher
	crowd     []letter
	meter     *meter
}

const repeatsSearchSupports = problem.Narrowing &^ (problem.SplitWords | problem.ElectiveLetters)

func newRepeatsSearch(p *problem.Problem, full bool) *repeatsSearch {
	n := len(p.Faces)
	s := &repeatsSearch{
		Problem: p, full: full, forbidden: p.Forbidden(), copies: p.Copies(),
		painted: make(placement, n), allowed: slices.Repeat(placement{p.AllBlocks()}, n),
		possible: make(placement, n), weight: slices.Repeat([]int{1}, len(p.Words)),
	}
	for _, size := range p.Sizes {
		s.room = append(s.room, min(size, n))
	}
	return s
}

func (s *repeatsSearch) run(m *meter) bool {
	s.meter = m
	s.paintKnown(s.Known, s.AllBlocks())
	return true
}

// paintKnown tries the known blocks on blocks of each size.
func (s *repeatsSearch) paintKnown(known [][]letter, free blocks) {
	if len(known) == 0 {
		words := make([]int32, len(s.Words))
		for w := range words {
			words[w] = int32(w)
		}
		s.explore(words)
		return
	}
	for untried := free; untried != 0 && s.meter.spend(100); untried &^= s.SameSize(untried.First()) {
		if b := untried.First(); len(known[0]) <= s.room[b] {
			s.toggle(known[0], b, -1)
			s.paintKnown(known[1:], free&^problem.Block(b))
			s.toggle(known[0], b, 1)
		}
	}
}

func (s *repeatsSearch) toggle(letters []letter, b, roomEach int) {
	for _, l := range letters {
		s.painted[l] ^= problem.Block(b)
		s.room[b] += roomEach
	}
}

func (s *repeatsSearch) explore(unspelled []int32) {
	if !s.meter.spend(50+4*len(s.Faces)+60*(len(unspelled)+len(s.forbidden))) || !s.isViable() {
		return
	}
	wanted, short, ok := s.chooseForQuota()
	if !ok {
		return
	}
	l, b, unspelled, ok := s.choose(unspelled)
	if l == noLetter {
		l, b = wanted, short
	}
	if ok && l == noLetter && s.full {
		l, b, ok = s.chooseFiller()
	}
	if !ok {
		return
	}
	if l == noLetter {
		s.meter.report(s.painted)
		return
	}
	twins, allowed := s.twins(b), s.allowed[l]
	s.toggle([]letter{l}, b, -1)
	s.explore(unspelled)
	s.toggle([]letter{l}, b, 1)

	s.allowed[l] &^= twins
	s.explore(unspelled)
	s.allowed[l] = allowed
}

// isViable counts faces, checks the "not" words, and fills in possible.
func (s *repeatsSearch) isViable() bool {
	var open blocks
	free := 0
	for b, room := range s.room {
		free += room
		if room > 0 {
			open |= problem.Block(b)
		}
	}
	for l, painted := range s.painted {
		s.possible[l] = painted | s.allowed[l]&open
		free -= max(0, s.copies[l]-painted.Len())
	}
	return free >= 0 && !s.matcher.matchesAny(s.forbidden, s.painted)
}

// choose returns a face for the word with the fewest ways forward for the most
// past conflicts, or noLetter if all are spelled, and the words that are not.
func (s *repeatsSearch) choose(words []int32) (l letter, b int, unspelled []int32, ok bool) {
	l = noLetter
	bestWays, bestWeight := 1, 0
	for _, w := range words {
		if s.matcher.match(s.Words[w], s.painted) {
			continue
		}
		unspelled = append(unspelled, w)
		var taken blocks
		s.crowd, taken = s.matcher.crowd(bits.TrailingZeros64(s.matcher.missing), s.crowd)
		if !s.matcher.match(s.Words[w], s.possible) {
			s.weight[w]++
			return l, b, nil, false
		}
		ways := 0
		for _, member := range s.crowd {
			ways += (s.possible[member] &^ taken).Len()
		}
		if ways*bestWeight < bestWays*s.weight[w] {
			bestWays, bestWeight = ways, s.weight[w]
			l, b = s.roomiest(taken)
		}
	}
	return l, b, unspelled, true
}

func (s *repeatsSearch) roomiest(taken blocks) (l letter, b int) {
	b = -1
	for _, member := range s.crowd {
		for option := range (s.possible[member] &^ taken).All() {
			if b < 0 || s.room[option] > s.room[b] {
				l, b = member, option
			}
		}
	}
	return l, b
}

// chooseFiller returns a letter for the first block with room, or noLetter if
// all are full. It fails if some block can no longer be filled.
func (s *repeatsSearch) chooseFiller() (filler letter, block int, ok bool) {
	filler = noLetter
	for b, room := range s.room {
		for l := 0; l < len(s.painted) && room > 0; l++ {
			if (s.allowed[l] &^ s.painted[l]).Has(b) {
				room--
				if filler == noLetter {
					filler, block = letter(l), b
				}
			}
		}
		if room > 0 {
			return filler, block, false
		}
	}
	return filler, block, true
}

// twins returns the blocks that nothing yet tells from b.
func (s *repeatsSearch) twins(b int) blocks {
	twins := s.SameSize(b)
	for _, sets := range []placement{s.painted, s.allowed} {
		for _, set := range sets {
			if !set.Has(b) {
				set = ^set
			}
			twins &= set
		}
	}
	return twins
}

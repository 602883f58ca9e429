package search

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Without repeats, all that matters about a block is its room and which of the
// letters still to come it cannot take. That fits in a machine word, and a state
// is those words in order, so that it does not matter which block is which.

// The parts of a block's word, from the lowest bit. The gauges take the first of the barred
// bits. A letter has one of the others only from the placing of its first neighbour to its own.
const (
	barredBits = 52
	allBarred  = 1<<barredBits - 1
	oneFace    = 1 << barredBits // the room takes 11 bits, for puzzle.MaxFaces
	emptyBlock = 1 << 63
	fullBlock  = 0
)

// A placing puts one letter, or the letters of a known block, on a block.
type placing struct {
	faces   int
	own     uint64 // the bits of its letters
	bars    uint64 // the bits of their neighbours that are still to come
	later   int    // letters still to come
	letters uint64 // the bits that any letter may have
	gauges  gauges
	scratch []uint64
}

func countPartitions(p *problem.Problem, m *meter) *big.Int {
	n, k := len(p.Faces), len(p.Sizes)
	quotas, gaugeBits, empty := newGauges(p)
	if gaugeBits > barredBits || !m.spend(10_000+20*n*n+10*k*len(p.Words)) {
		return nil
	}
	g := p.Graph()
	var steps []countingStep
	letters := uint64(allBarred) >> gaugeBits << gaugeBits
	taken := allBarred &^ letters
	bit, placed := make([]uint64, n), problem.NewSet(n)
	scratch := make([]uint64, 2*k)
	for _, group := range countingOrder(p, g) {
		quotas = quotas.next(group...)
		step := &placing{faces: len(group), letters: letters, gauges: quotas, scratch: scratch}
		for _, l := range group {
			if slices.ContainsFunc(group, g.Apart[l].Has) {
				return new(big.Int)
			}
			placed.Add(l)
			step.own |= bit[l]
		}
		taken &^= step.own
		for _, l := range group {
			for other := range g.Apart[l].All() {
				if placed.Has(other) {
					continue
				}
				if bit[other] == 0 {
					bit[other] = ^taken & (taken + 1)
					taken |= bit[other]
				}
				if taken > allBarred {
					return nil
				}
				step.bars |= bit[other]
			}
		}
		step.later = n - placed.Len()
		steps = append(steps, step.follow)
	}
	start := make([]uint64, k)
	for b, size := range slices.Sorted(slices.Values(p.Sizes)) {
		start[b] = emptyBlock | uint64(size)*oneFace | empty
	}
	return countPaths(start, steps, n*bits.Len(uint(k-1)), m)
}

func roomOf(block uint64) int { return int(block &^ emptyBlock / oneFace) }

// settled drops what no longer matters of a block, so that more states merge.
func (s *placing) settled(block uint64, takes bool) uint64 {
	room := min(roomOf(block), s.later-bits.OnesCount64(block&s.letters))
	if s.gauges != nil {
		block = s.gauges.read(block, takes, room)
	}
	if block >= emptyBlock {
		return block
	}
	if room == 0 {
		return fullBlock
	}
	return uint64(room)*oneFace | block&allBarred
}

// barredBy returns the letters that a block cannot take.
func barredBy(block uint64) uint64 {
	if block == fullBlock {
		return allBarred
	}
	return block & allBarred
}

func (s *placing) follow(state, ways []uint64, next *tally) (work int) {
	k := len(state)
	passed, child := s.scratch[:k], s.scratch[k:][:k]
	room := 0
	var open, openTwice uint64 // the letters that one block, and that two, could still take
	for b, block := range state {
		block = s.settled(block&^s.own, false)
		room += roomOf(block)
		openTwice |= open &^ barredBy(block)
		open |= allBarred &^ barredBy(block)
		insertSorted(passed[:b+1], block)
	}
	work = 20 + 10*k*(1+len(s.gauges))
	for b := 0; b < k; {
		block, alike := state[b], 1
		for b+alike < k && state[b+alike] == block {
			alike++
		}
		b += alike
		if block&s.own != 0 || roomOf(block) < s.faces {
			continue
		}
		before := s.settled(block&^s.own, false)
		after := s.settled((block&^emptyBlock&^s.own|s.bars)-uint64(s.faces)*oneFace, true)
		homeless := s.letters &^ (openTwice | open&barredBy(before)) & barredBy(after)
		if room-roomOf(before)+roomOf(after) < s.later || homeless != 0 && s.later > 0 {
			continue
		}
		if block >= emptyBlock { // it is the same layout whichever of them takes the letter
			alike = 1
		}
		at := slices.Index(passed, before)
		copy(child, passed[:at])
		copy(child[at:], passed[at+1:])
		insertSorted(child, after)
		if child[k-1] != deadBlock {
			next.add(child, ways, uint64(alike))
		}
		work += 40 + 8*k + 2*len(ways)
	}
	return work
}

// insertSorted puts a word in order among all but the last of the sorted words.
func insertSorted(words []uint64, word uint64) {
	i := len(words) - 1
	for ; i > 0 && words[i-1] > word; i-- {
		words[i] = words[i-1]
	}
	words[i] = word
}

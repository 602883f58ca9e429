package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Breakout search (Morris, 1993) places every letter, then moves or swaps
// letters that clash. Where no move helps, the pairs that still clash gain
// weight, until moving one of them pays. It proves nothing, but finds layouts
// of loose puzzles long before a complete search.
type breakout struct {
	*problem.Problem
	random     *rand.Rand
	neighbours [][]letter
	weight     []int32 // by pair of letters; 0 if they may share a block
	block      []int
	members    [][]letter
	clashes    []int32 // by block and letter: the weight of its neighbours there
	clashing   []letter
	work       int
}

// A swap moves a letter to a block, and other, if not noLetter, the opposite way.
type swap struct {
	letter, other letter
	to            int
}

const breakoutSupports = problem.UnevenBlocks

func newBreakout(p *problem.Problem, g *problem.Graph, seed uint64) *breakout {
	n, k := len(p.Faces), len(p.Sizes)
	s := &breakout{
		Problem: p, random: newRandom(seed, 0), weight: make([]int32, n*n),
		block: make([]int, n), members: make([][]letter, k), clashes: make([]int32, n*k),
	}
	for l, apart := range g.Apart {
		s.neighbours = append(s.neighbours, slices.AppendSeq(make([]letter, 0, apart.Len()), apart.All()))
		for _, other := range s.neighbours[l] {
			s.weight[l*n+int(other)] = baseWeight
		}
	}
	for _, l := range s.random.Perm(n) {
		best := -1
		for b, size := range p.Sizes {
			if len(s.members[b]) < size && (best < 0 || s.at(b)[l] < s.at(best)[l]) {
				best = b
			}
		}
		s.put(letter(l), best)
	}
	return s
}

func (s *breakout) at(b int) []int32 { return s.clashes[b*len(s.block):][:len(s.block)] }

func (s *breakout) weights(l letter) []int32 { return s.weight[int(l)*len(s.block):][:len(s.block)] }

func (s *breakout) put(l letter, b int) {
	s.block[l], s.members[b] = b, append(s.members[b], l)
	there, weights := s.at(b), s.weights(l)
	for _, other := range s.neighbours[l] {
		there[other] += weights[other]
	}
}

func (s *breakout) move(l letter, to int) {
	from := s.block[l]
	s.members[from] = slices.DeleteFunc(s.members[from], func(member letter) bool { return member == l })
	there, weights := s.at(from), s.weights(l)
	for _, other := range s.neighbours[l] {
		there[other] -= weights[other]
	}
	s.put(l, to)
	s.work += 2 * len(s.neighbours[l])
}

func (s *breakout) run(m *meter) bool {
	n := len(s.Faces)
	on := make(placement, n)
	if n == 0 {
		m.report(on)
		return true
	}
	for bumps := 1; m.spend(s.work); {
		s.work = 50 + n
		s.clashing = s.clashing[:0]
		for l, b := range s.block {
			if s.clashes[b*n+l] > 0 {
				s.clashing = append(s.clashing, letter(l))
			}
		}
		next, change := s.bestSwap()
		if len(s.clashing) == 0 {
			for l, b := range s.block {
				on[l] = problem.Block(b)
			}
			m.report(on)
			// A random swap leads on to other layouts.
			next.letter, next.other = letter(s.random.IntN(n)), letter(s.random.IntN(n))
			next.to, change = s.block[next.other], -1
		}
		if change >= 0 {
			s.bump()
			bumps++
			if bumps%fadeEvery == 0 {
				s.fade()
			}
		}
		if change <= 0 {
			from := s.block[next.letter]
			s.move(next.letter, next.to)
			if next.other != noLetter {
				s.move(next.other, from)
			}
		}
	}
	return false
}

func (s *breakout) bump() {
	for _, l := range s.clashing {
		weights := s.weights(l)
		for _, other := range s.members[s.block[l]] {
			if weights[other] > 0 {
				weights[other]++
				s.at(s.block[l])[l]++
			}
		}
	}
}

func (s *breakout) fade() {
	for l, neighbours := range s.neighbours {
		weights := s.weights(letter(l))
		for _, other := range neighbours {
			if weights[other] > baseWeight {
				weights[other]--
				s.at(s.block[other])[l]--
			}
		}
		s.work += len(neighbours)
	}
}

func (s *breakout) bestSwap() (best swap, least int32) {
	n := len(s.block)
	least = math.MaxInt32
	ties := 0
	consider := func(candidate swap, change int32) {
		if change < least {
			least, ties = change, 0
		}
		ties++
		if ties == 1 || s.random.IntN(ties) == 0 {
			best = candidate
		}
	}
	for _, l := range s.clashing {
		from := s.block[l]
		left, weights := s.at(from), s.weights(l)
		for to, members := range s.members {
			there := s.at(to)
			change := there[l] - left[l]
			if to == from {
				continue
			}
			if len(members) < s.Sizes[to] && change <= least {
				consider(swap{l, noLetter, to}, change)
			}
			for _, other := range members {
				if both := change + left[other] - there[other] - 2*weights[other]; both <= least {
					consider(swap{l, other, to}, both)
				}
			}
		}
		s.work += n + n/2
	}
	return best, least
}

package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Tabu search (Hertz and de Werra, 1987) places every letter, then moves or
// swaps letters that clash, and for a while forbids moving them back. It proves
// nothing, but finds layouts of loose puzzles long before a complete search.

type tabu struct {
	*problem.Problem
	graph   *problem.Graph
	random  *rand.Rand
	block   []int
	members [][]letter
	clashes []int32 // by letter and block: neighbours of the letter there
	until   []int64 // by letter and block: the step at which it may return
	step    int64
	total   int32
}

// A swap moves a letter to a block, and other, if not noLetter, the opposite way.
type swap struct {
	letter, other letter
	to            int
}

const noLetter letter = -1

func tabuApplies(p *problem.Problem) bool {
	return len(p.Known) == 0 && len(p.Forbidden()) == 0 && len(p.Faces) > 0
}

func newTabu(p *problem.Problem, g *problem.Graph, seed uint64) *tabu {
	n, k := len(p.Faces), len(p.Sizes)
	t := &tabu{
		Problem: p, graph: g, random: newRandom(seed, 0), block: make([]int, n), members: make([][]letter, k),
		clashes: make([]int32, n*k), until: make([]int64, n*k),
	}
	for _, l := range t.random.Perm(n) {
		best := -1
		for b, size := range p.Sizes {
			if len(t.members[b]) < size && (best < 0 || t.clashes[l*k+b] < t.clashes[l*k+best]) {
				best = b
			}
		}
		t.put(letter(l), best)
	}
	return t
}

func (t *tabu) put(l letter, b int) {
	t.block[l], t.members[b] = b, append(t.members[b], l)
	t.count(l, b, 1)
}

func (t *tabu) count(l letter, b int, change int32) {
	k := len(t.Sizes)
	t.total += change * t.clashes[int(l)*k+b]
	for other := range t.graph.Apart[l].All() {
		t.clashes[int(other)*k+b] += change
	}
}

func (t *tabu) move(l letter, to int, tenure int) {
	from := t.block[l]
	t.members[from] = slices.DeleteFunc(t.members[from], func(member letter) bool { return member == l })
	t.count(l, from, -1)
	t.until[int(l)*len(t.Sizes)+from] = t.step + int64(tenure+t.random.IntN(10))
	t.put(l, to)
}

func (t *tabu) run(m *meter) bool {
	n := len(t.Faces)
	on := make(placement, n)
	for fewest := t.total; ; t.step++ {
		if t.total == 0 {
			for l, b := range t.block {
				on[l] = problem.Block(b)
			}
			m.report(on)
		}
		fewest = min(fewest, t.total)
		next, clashing := t.bestSwap(fewest)
		if !m.spend(200 + (3+2*clashing)*n) {
			return false
		}
		if next.letter == noLetter { // a random swap leads on to other layouts
			next.letter, next.other = letter(t.random.IntN(n)), letter(t.random.IntN(n))
			next.to = t.block[next.other]
		}
		from := t.block[next.letter]
		t.move(next.letter, next.to, 1+clashing*6/10)
		if next.other != noLetter {
			t.move(next.other, from, 1+clashing*6/10)
		}
	}
}

// bestSwap allows a forbidden swap if it beats the fewest clashes so far.
func (t *tabu) bestSwap(fewest int32) (best swap, clashing int) {
	k := len(t.Sizes)
	best.letter = noLetter
	least, ties := int32(math.MaxInt32), 0
	consider := func(s swap, change int32, forbidden bool) {
		if forbidden && t.total+change >= fewest {
			return
		}
		if change < least {
			least, ties = change, 0
		}
		if ties++; t.random.IntN(ties) == 0 {
			best = s
		}
	}
	for l, from := range t.block {
		own := t.clashes[l*k:][:k]
		if own[from] == 0 {
			continue
		}
		clashing++
		apart := t.graph.Apart[l]
		for to, members := range t.members {
			// A swap with a neighbour saves 2, and the other letter can seldom save more.
			change := own[to] - own[from]
			if to == from || change-2 > least {
				continue
			}
			forbidden := t.until[l*k+to] > t.step
			if len(members) < t.Sizes[to] && change <= least {
				consider(swap{letter(l), noLetter, to}, change, forbidden)
			}
			for _, other := range members {
				at := int(other) * k
				both := change + t.clashes[at+from] - t.clashes[at+to]
				if apart.Has(other) {
					both -= 2
				}
				if both <= least {
					consider(swap{letter(l), other, to}, both, forbidden || t.until[at+from] > t.step)
				}
			}
		}
	}
	return best, clashing
}

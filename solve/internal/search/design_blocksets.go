package search

import (
	"math/bits"

	"github.com/blocksat/blocksat/internal/problem"
)

// With repeats and few faces to spare, it is far quicker to give each letter all
// its blocks at once than to paint face by face. A letter tries each of its
// smallest sets of blocks, and failing those it is put off, but charged a spare
// face. The letters with one block then bar their neighbours from it, as without
// repeats, until those put off need more faces than there are.
//
// It finds a layout if there is one, but places only the letters of the words.

const setSearchSupports = problem.Repeats | problem.UnevenBlocks

type setSearch[F wide] struct {
	*problem.Problem
	wordsWith [][]int32             // by letter, once for each time that the word has it
	demands   [][]demand            // by word
	meeting   [][]F                 // by number and set of blocks: the sets that have at least so many of them
	upTo      [mostWideBlocks + 1]F // the sets of at most so many blocks
	weight    []int                 // conflicts of each letter
	nodes     []setNode[F]          // by depth
	on        placement
	meter     *meter
	silent    bool // whether to stop at a layout without reporting it
}

// A demand is a letter, and how often a word has it.
type demand struct {
	letter letter
	times  int
}

type setNode[F wide] struct {
	options  []F // by letter: the sets of blocks that it may yet be on
	usable   []F // by word: the sets that its placed letters could use
	unplaced []letter
	room     [mostWideBlocks]int
}

// searchBySets takes up to mostWideBlocks.
func searchBySets(p *problem.Problem, silent bool, m *meter) (exhausted bool) {
	switch len(p.Sizes) - mostFamilyBlocks {
	case 3:
		return newSetSearch[[8]family](p, silent).run(m)
	case 2:
		return newSetSearch[[4]family](p, silent).run(m)
	case 1:
		return newSetSearch[[2]family](p, silent).run(m)
	}
	return newSetSearch[[1]family](p, silent).run(m)
}

func newSetSearch[F wide](p *problem.Problem, silent bool) *setSearch[F] {
	n := len(p.Faces)
	s := &setSearch[F]{
		Problem: p, wordsWith: make([][]int32, n), weight: make([]int, n), nodes: make([]setNode[F], n+2),
		on: make(placement, n), silent: silent,
	}
	s.tabulate()
	root := &s.nodes[0]
	copy(root.room[:], p.Sizes)
	for w, word := range p.Words {
		root.usable = append(root.usable, s.upTo[0])
		for _, l := range word {
			s.wordsWith[l] = append(s.wordsWith[l], int32(w))
			s.weight[l] += len(word)
		}
		var demands []demand
		for _, l := range problem.Distinct(word) {
			demands = append(demands, demand{l, min(problem.Occurrences(word, l), len(p.Sizes)+1)})
		}
		s.demands = append(s.demands, demands)
	}
	root.options = make([]F, n)
	for l, copies := range p.Copies() {
		if copies > 0 {
			root.options[l] = s.meeting[min(copies, len(p.Sizes)+1)][p.AllBlocks()]
			root.unplaced = append(root.unplaced, letter(l))
		}
	}
	return s
}

// tabulate fills in upTo and meeting.
func (s *setSearch[F]) tabulate() {
	for range len(s.Sizes) + 2 {
		s.meeting = append(s.meeting, make([]F, s.AllBlocks()+1))
	}
	for set := range s.AllBlocks() + 1 {
		for size := set.Len(); size < len(s.upTo); size++ {
			s.upTo[size][set/64] |= 1 << (set % 64)
		}
		for others := range s.AllBlocks() + 1 {
			for _, meeting := range s.meeting[:(set&others).Len()+1] {
				meeting[others][set/64] |= 1 << (set % 64)
			}
		}
	}
}

func (s *setSearch[F]) run(m *meter) bool {
	s.meter = m
	var tied blocks
	for b := 1; b < len(s.Sizes); b++ {
		if s.Sizes[b] == s.Sizes[b-1] {
			tied |= problem.Block(b)
		}
	}
	s.explore(0, tied)
	return !m.stopped
}

// leastSize returns the size of the smallest of the sets, or more than any if there is none.
func (s *setSearch[F]) leastSize(sets *F) int {
	size := 1
	for size < len(s.upTo) && !overlap(sets, &s.upTo[size]) {
		size++
	}
	return size
}

func (s *setSearch[F]) smallest(sets *F) F { return both(*sets, s.upTo[s.leastSize(sets)]) }

// explore places the rest. Tied has the blocks that are so far like the one
// before, which take a letter only if that one does.
func (s *setSearch[F]) explore(depth int, tied blocks) {
	n, child := &s.nodes[depth], &s.nodes[depth+1]
	if len(n.unplaced) == 0 {
		s.meter.stopped = s.meter.stopped || s.silent
		s.meter.report(s.on)
		return
	}
	var none F
	for s.meter.spend(30+(15+5*len(none))*len(n.unplaced)) && s.narrow(n) {
		i := s.choose(n)
		l := n.unplaced[i]
		sets := s.smallest(&n.options[l])
		child.unplaced = append(append(child.unplaced[:0], n.unplaced[:i]...), n.unplaced[i+1:]...)
		for part := range len(sets) {
			for rest := sets[part]; rest != 0 && !s.meter.stopped; rest &= rest - 1 {
				on := blocks(64*part + bits.TrailingZeros64(uint64(rest)))
				if on&tied&^(on<<1) == 0 && s.place(n, child, l, on) {
					s.explore(depth+1, tied&^(on^on<<1))
				}
			}
		}
		if n.options[l] = without(n.options[l], sets); n.options[l] == none {
			return
		}
	}
}

// narrow drops the sets that there is no room for, and reports whether every letter has one left.
func (s *setSearch[F]) narrow(n *setNode[F]) bool {
	var full blocks
	spare := 0
	for b, room := range n.room[:len(s.Sizes)] {
		spare += room
		if room == 0 {
			full |= problem.Block(b)
		}
	}
	for _, l := range n.unplaced {
		n.options[l] = without(n.options[l], s.meeting[1][full])
		size := s.leastSize(&n.options[l])
		if size > mostWideBlocks {
			s.weight[l]++
			return false
		}
		spare -= size
	}
	for _, l := range n.unplaced {
		size := s.leastSize(&n.options[l])
		if spare >= 0 {
			n.options[l] = both(n.options[l], s.upTo[min(size+spare, mostWideBlocks)])
		} else if size > 1 {
			s.weight[l]++
		}
	}
	return spare >= 0
}

// choose returns the index of the unplaced letter with the fewest branches for the most past conflicts.
func (s *setSearch[F]) choose(n *setNode[F]) (best int) {
	bestWeight, bestBranches := 0, 1
	for i, l := range n.unplaced {
		sets := s.smallest(&n.options[l])
		branches := countSets(sets)
		if sets != n.options[l] {
			branches++
		}
		if s.weight[l]*bestBranches > bestWeight*branches {
			best, bestWeight, bestBranches = i, s.weight[l], branches
		}
	}
	return best
}

// place makes the child in which a letter is on the given blocks, and reports
// whether its words can still be spelled.
func (s *setSearch[F]) place(n, child *setNode[F], l letter, on blocks) bool {
	var none F
	s.meter.spend(40 + (20+10*len(none))*len(s.wordsWith[l]) + len(none)*len(n.usable)/2)
	s.on[l] = on
	child.options = append(child.options[:0], n.options...)
	child.usable = append(child.usable[:0], n.usable...)
	child.room = n.room
	for b := range on.All() {
		child.room[b]--
	}
	for _, w := range s.wordsWith[l] {
		var free blocks // that the placed letters can do without
		if child.usable[w], free = withLetter(&child.usable[w], on); child.usable[w] == none {
			return false
		}
		for _, d := range s.demands[w] {
			child.options[d.letter] = both(child.options[d.letter], s.meeting[d.times][free&s.AllBlocks()])
		}
	}
	return true
}

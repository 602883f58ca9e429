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

type setSearch struct {
	*problem.Problem
	wordsWith [][]int32                     // by letter, once for each time that the word has it
	meeting   [1 << mostFamilyBlocks]family // by set of blocks: the sets that overlap it
	upTo      [mostFamilyBlocks + 1]family  // the sets of at most so many blocks
	weight    []int                         // conflicts of each letter
	nodes     []setNode                     // by depth
	on        placement
	meter     *meter
	silent    bool // whether to stop at a layout without reporting it
}

type setNode struct {
	options  []family // by letter: the sets of blocks that it may yet be on
	usable   []family // by word: the sets that its placed letters could use
	unplaced []letter
	room     [mostFamilyBlocks]int
}

func newSetSearch(p *problem.Problem, silent bool) *setSearch {
	n := len(p.Faces)
	s := &setSearch{
		Problem: p, wordsWith: make([][]int32, n), weight: make([]int, n), nodes: make([]setNode, n+2),
		on: make(placement, n), silent: silent,
	}
	for set := range p.AllBlocks() + 1 {
		for other := range p.AllBlocks() + 1 {
			if set&other != 0 {
				s.meeting[other] |= 1 << set
			}
		}
		for size := set.Len(); size < len(s.upTo); size++ {
			s.upTo[size] |= 1 << set
		}
	}
	root := &s.nodes[0]
	copy(root.room[:], p.Sizes)
	for w, word := range p.Words {
		root.usable = append(root.usable, onlyEmptySet)
		for _, l := range word {
			s.wordsWith[l] = append(s.wordsWith[l], int32(w))
			s.weight[l] += len(word)
		}
	}
	root.options = make([]family, n)
	for l, copies := range p.Copies() {
		if copies > 0 {
			root.options[l] = s.upTo[mostFamilyBlocks] &^ s.upTo[copies-1]
			root.unplaced = append(root.unplaced, letter(l))
		}
	}
	return s
}

func (s *setSearch) run(m *meter) bool {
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

// smallest returns the size of the smallest of the sets, and those of that size.
func (s *setSearch) smallest(sets family) (int, family) {
	size := 1
	for sets&s.upTo[size] == 0 {
		size++
	}
	return size, sets & s.upTo[size]
}

// explore places the rest. Tied has the blocks that are so far like the one
// before, which take a letter only if that one does.
func (s *setSearch) explore(depth int, tied blocks) {
	n, child := &s.nodes[depth], &s.nodes[depth+1]
	if len(n.unplaced) == 0 {
		s.meter.stopped = s.meter.stopped || s.silent
		s.meter.report(s.on)
		return
	}
	for s.meter.spend(30+20*len(n.unplaced)) && s.narrow(n) {
		i := s.choose(n)
		l := n.unplaced[i]
		_, sets := s.smallest(n.options[l])
		child.unplaced = append(append(child.unplaced[:0], n.unplaced[:i]...), n.unplaced[i+1:]...)
		for rest := sets; rest != 0 && !s.meter.stopped; rest &= rest - 1 {
			on := blocks(bits.TrailingZeros64(uint64(rest)))
			if on&tied&^(on<<1) == 0 && s.place(n, child, l, on) {
				s.explore(depth+1, tied&^(on^on<<1))
			}
		}
		n.options[l] &^= sets
		if n.options[l] == 0 {
			return
		}
	}
}

// narrow drops the sets that there is no room for, and reports whether every letter has one left.
func (s *setSearch) narrow(n *setNode) bool {
	fitting, spare := ^family(0), 0
	for b, room := range n.room {
		spare += room
		if room == 0 {
			fitting &= setsWithout[b]
		}
	}
	for _, l := range n.unplaced {
		n.options[l] &= fitting
		if n.options[l] == 0 {
			s.weight[l]++
			return false
		}
		size, _ := s.smallest(n.options[l])
		spare -= size
	}
	for _, l := range n.unplaced {
		size, _ := s.smallest(n.options[l])
		if spare >= 0 {
			n.options[l] &= s.upTo[min(size+spare, mostFamilyBlocks)]
		} else if size > 1 {
			s.weight[l]++
		}
	}
	return spare >= 0
}

// choose returns the index of the unplaced letter with the fewest branches for the most past conflicts.
func (s *setSearch) choose(n *setNode) (best int) {
	bestWeight, bestBranches := 0, 1
	for i, l := range n.unplaced {
		_, sets := s.smallest(n.options[l])
		branches := bits.OnesCount64(uint64(sets))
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
func (s *setSearch) place(n, child *setNode, l letter, on blocks) bool {
	s.meter.spend(40 + 30*len(s.wordsWith[l]) + len(n.usable)/2)
	s.on[l] = on
	child.options = append(child.options[:0], n.options...)
	child.usable = append(child.usable[:0], n.usable...)
	child.room = n.room
	for b := range on.All() {
		child.room[b]--
	}
	for _, w := range s.wordsWith[l] {
		usable := child.usable[w].with(on)
		if usable == 0 {
			return false
		}
		child.usable[w] = usable
		var free blocks // that the placed letters can do without
		for b := range s.Sizes {
			if usable&setsWithout[b] != 0 {
				free |= problem.Block(b)
			}
		}
		for _, other := range s.Words[w] {
			child.options[other] &= s.meeting[free]
		}
	}
	return true
}

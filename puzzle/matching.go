package puzzle

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/tiles"
)

// This is the checker's own bipartite matching (Kuhn's augmenting paths). It
// is plain on purpose, and shares nothing with the solvers that it judges.

// An index lists, for each letter, the blocks that have it. It keeps its memory from layout to layout.
type index struct {
	blocks  int
	letters byLetter[[]int]
	filled  []*[]int
	last    matching
}

func newIndex(l Layout) *index {
	x := new(index)
	x.fill(l)
	return x
}

func (x *index) fill(l Layout) {
	for _, list := range x.filled {
		*list = (*list)[:0]
	}
	x.blocks, x.filled = len(l), x.filled[:0]
	for b, block := range l {
		for _, face := range block {
			for _, letter := range face {
				list := x.letters.at(letter)
				if len(*list) == 0 || (*list)[len(*list)-1] != b {
					*list, x.filled = append(*list, b), append(x.filled, list)
				}
			}
		}
	}
}

func (x *index) holders(l Letter) []int { return *x.letters.at(l) }

// match returns a matching that is valid until the next.
func (x *index) match(letters []Letter) *matching {
	options := x.last.options[:0]
	for _, letter := range letters {
		options = append(options, x.holders(letter))
	}
	return x.last.match(options, x.blocks)
}

// matchAnySplit returns a split whose matching is complete or, if there is none, that by the longest tiles.
func (x *index) matchAnySplit(letters, named []Letter) ([]Letter, *matching) {
	if !tiles.Occur(letters, named) {
		return letters, x.match(letters)
	}
	pieces, _ := tiles.Fit(context.Background(), letters, named, x.object) // only the context could fail
	if pieces == nil {
		pieces = tiles.Longest(letters, named)
	}
	return pieces, x.match(pieces)
}

// object returns nil if the pieces match, and else the blocks that are too few as a quota.
func (x *index) object(pieces []Letter) *tiles.Quota[Letter] {
	m := x.match(pieces)
	if m.complete() {
		return nil
	}
	if len(pieces) > x.blocks {
		return &tiles.Quota[Letter]{Counts: func(Letter) bool { return true }, Most: x.blocks}
	}
	_, crowded := m.crowd()
	isElsewhere := func(b int) bool { return !slices.Contains(crowded, b) }
	isConfined := func(piece Letter) bool { return !slices.ContainsFunc(x.holders(piece), isElsewhere) }
	return &tiles.Quota[Letter]{Counts: isConfined, Most: len(crowded)}
}

// A matching gives as many items as possible a block of their own.
type matching struct {
	options   [][]int // the blocks that each item could take
	owner     []int   // the item that has each block, or -1
	unmatched []int
	visited   []bool
}

// match starts afresh, in the memory of the last matching.
func (m *matching) match(options [][]int, blocks int) *matching {
	m.options, m.unmatched = options, m.unmatched[:0]
	m.owner, m.visited = slices.Grow(m.owner[:0], blocks), slices.Grow(m.visited[:0], blocks)
	for range blocks {
		m.owner, m.visited = append(m.owner, -1), append(m.visited, false)
	}
	for item := range options {
		if m.augment(item) {
			clear(m.visited)
		} else {
			m.unmatched = append(m.unmatched, item)
		}
	}
	return m
}

func (m *matching) augment(item int) bool {
	for _, b := range m.options[item] {
		if m.owner[b] < 0 {
			m.owner[b] = item
			return true
		}
	}
	for _, b := range m.options[item] {
		if !m.visited[b] {
			m.visited[b] = true
			if m.augment(m.owner[b]) {
				m.owner[b] = item
				return true
			}
		}
	}
	return false
}

func (m *matching) complete() bool { return len(m.unmatched) == 0 }

// crowd returns the items that compete for too few blocks, and those blocks.
// By Hall's theorem, every incomplete matching has such a reason.
func (m *matching) crowd() (items, blocks []int) {
	clear(m.visited)
	for _, item := range m.unmatched {
		m.augment(item) // fails again, and marks the blocks that it tried
		items = append(items, item)
	}
	for b, tried := range m.visited {
		if tried {
			items, blocks = append(items, m.owner[b]), append(blocks, b)
		}
	}
	slices.Sort(items)
	return items, blocks
}

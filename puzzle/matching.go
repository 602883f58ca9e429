package puzzle

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/tiles"
)

// This is the checker's own bipartite matching (Kuhn's augmenting paths). It
// is plain on purpose, and shares nothing with the solvers that it judges.

// An index lists, for each letter, the blocks that have it.
type index struct {
	blocks  int
	holders map[Letter][]int
}

func newIndex(l Layout) index {
	holders := map[Letter][]int{}
	for b, block := range l {
		for _, face := range block {
			for _, letter := range face {
				if list := holders[letter]; len(list) == 0 || list[len(list)-1] != b {
					holders[letter] = append(list, b)
				}
			}
		}
	}
	return index{len(l), holders}
}

func (x index) match(letters []Letter) *matching {
	options := make([][]int, len(letters))
	for i, letter := range letters {
		options[i] = x.holders[letter]
	}
	return match(options, x.blocks)
}

// matchAnySplit returns a split whose matching is complete or, if there is none, that by the longest tiles.
func (x index) matchAnySplit(letters, named []Letter) ([]Letter, *matching) {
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
func (x index) object(pieces []Letter) *tiles.Quota[Letter] {
	m := x.match(pieces)
	if m.complete() {
		return nil
	}
	if len(pieces) > x.blocks {
		return &tiles.Quota[Letter]{Counts: func(Letter) bool { return true }, Most: x.blocks}
	}
	_, crowded := m.crowd()
	isElsewhere := func(b int) bool { return !slices.Contains(crowded, b) }
	isConfined := func(piece Letter) bool { return !slices.ContainsFunc(x.holders[piece], isElsewhere) }
	return &tiles.Quota[Letter]{Counts: isConfined, Most: len(crowded)}
}

// A matching gives as many items as possible a block of their own.
type matching struct {
	options   [][]int // the blocks that each item could take
	owner     []int   // the item that has each block, or -1
	unmatched []int
}

func match(options [][]int, blocks int) *matching {
	m := &matching{options: options, owner: make([]int, blocks)}
	for b := range m.owner {
		m.owner[b] = -1
	}
	visited := make([]bool, blocks)
	for item := range options {
		if m.augment(item, visited) {
			clear(visited)
		} else {
			m.unmatched = append(m.unmatched, item)
		}
	}
	return m
}

func (m *matching) augment(item int, visited []bool) bool {
	for _, b := range m.options[item] {
		if m.owner[b] < 0 {
			m.owner[b] = item
			return true
		}
	}
	for _, b := range m.options[item] {
		if !visited[b] {
			visited[b] = true
			if m.augment(m.owner[b], visited) {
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
	visited := make([]bool, len(m.owner))
	crowded := make([]bool, len(m.options))
	for _, item := range m.unmatched {
		m.augment(item, visited) // fails again, and marks the blocks that it tried
		crowded[item] = true
	}
	for b, tried := range visited {
		if tried {
			blocks = append(blocks, b)
			crowded[m.owner[b]] = true
		}
	}
	for item, is := range crowded {
		if is {
			items = append(items, item)
		}
	}
	return items, blocks
}

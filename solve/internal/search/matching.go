package search

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// With repeats, spelling a word is bipartite matching of its letters to blocks.
// A matcher finds augmenting paths with the blocks as bits of one machine word.
type matcher struct {
	word    []letter
	on      placement
	owner   [64]int8 // the position in the word that has each used block
	used    blocks
	visited blocks
	missing uint64 // positions that have no block
}

// match matches as many letters as it can, and reports whether that is all.
func (m *matcher) match(word []letter, on placement) bool {
	m.word, m.on, m.used, m.missing = word, on, 0, 0
	for position := range word {
		if !m.assign(position) {
			m.missing |= 1 << position
		}
	}
	return m.missing == 0
}

func (m *matcher) matchesAny(words [][]letter, on placement) bool {
	return slices.ContainsFunc(words, func(word []letter) bool { return m.match(word, on) })
}

func (m *matcher) matchesAll(words [][]letter, on placement) bool {
	return !slices.ContainsFunc(words, func(word []letter) bool { return !m.match(word, on) })
}

// assign finds a block for one more position. After a failure, visited holds
// the blocks that the letters which compete with it have used up.
func (m *matcher) assign(position int) bool {
	m.visited = 0
	return m.augment(position)
}

func (m *matcher) augment(position int) bool {
	options := m.on[m.word[position]]
	if free := options &^ m.used; free != 0 {
		m.used |= free & -free
		m.owner[free.First()&63] = int8(position)
		return true
	}
	for options &^= m.visited; options != 0; options &^= m.visited {
		b := options.First() & 63
		m.visited |= problem.Block(b)
		if m.augment(int(m.owner[b])) {
			m.owner[b] = int8(position)
			return true
		}
	}
	return false
}

// crowd returns the letters that compete with an unmatched position, and their
// too few blocks. Any layout that spells the word has one of them on another block.
func (m *matcher) crowd(position int, letters []letter) ([]letter, blocks) {
	m.assign(position)
	letters = append(letters[:0], m.word[position])
	for b := range m.visited.All() {
		if l := m.word[m.owner[b]]; problem.Occurrences(letters, l) == 0 {
			letters = append(letters, l)
		}
	}
	return letters, m.visited
}

// Shortages returns for each word how many of its letters find no block.
func Shortages(words [][]problem.Letter, on problem.Placement) []int {
	var m matcher
	shortages := make([]int, len(words))
	for w, word := range words {
		m.match(word, on)
		shortages[w] = problem.Blocks(m.missing).Len()
	}
	return shortages
}

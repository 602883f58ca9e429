package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Blocks of one size can trade places, so k blocks give each layout up to k!
// models, and a proof of "no layout" has to refute them all. Two remedies:
//
//   - Pin: the letters of a word are on different blocks, so say which. This is
//     the stronger, but needs blocks of one size. With repeats, a layout that
//     spells the word in several ways still has several models.
//   - Sort: the blocks that are not pinned come in lexicographic order of their
//     letters, which leaves each layout exactly one model.

func (e *encoder) breakSymmetry(int) {
	if e.Symmetry == AllOrders {
		return
	}
	pinned := 0
	if e.Uniform() && (!e.Repeats || e.Symmetry == AnyLayout || !e.Countable()) {
		pinned = e.pin()
	}
	e.describe(func() {
		order := e.sortingOrder()
		for b := pinned; b < len(e.Sizes); b++ {
			if later := e.SameSize(b) >> b >> 1; later != 0 {
				e.sortBlocks(e.column(order, b), e.column(order, b+1+later.First()))
			}
		}
	}, func() string { return "keep blocks of one size in order" })
}

// pin fixes the first longest word, or the known blocks if they fix more, and returns how many blocks that names.
func (e *encoder) pin() int {
	var word []problem.Letter
	longest := e.Longest()
	if longest >= 0 && len(e.Words[longest]) <= len(e.Sizes) {
		word = e.Words[longest]
	}
	if len(e.homes) > len(word) && len(e.homes) <= len(e.Sizes) && !e.Options.Selectors {
		for b, home := range e.homes {
			e.f.Add(home[b])
		}
		return len(e.homes)
	}
	for b, l := range word {
		e.f.Add(e.selector(puzzle.KeyWords, longest).Not(), e.on[l][b])
	}
	return len(word)
}

// sortingOrder puts the longest word first, so that sorting does most of what pinning would.
func (e *encoder) sortingOrder() []problem.Letter {
	var first []problem.Letter
	if longest := e.Longest(); longest >= 0 {
		first = problem.Distinct(e.Words[longest])
	}
	return append(first, slices.DeleteFunc(e.EveryLetter(), func(l problem.Letter) bool { return slices.Contains(first, l) })...)
}

// sortBlocks requires that the first letter on just one of two blocks is on the first.
func (e *encoder) sortBlocks(first, second []cnf.Lit) {
	var equal cnf.Lit // so far; 0 is true
	for i := range first {
		e.f.Add(equal.Not(), first[i], second[i].Not())
		if i+1 < len(first) {
			still := e.f.NewLit()
			e.f.Add(equal.Not(), first[i], still)
			e.f.Add(equal.Not(), second[i].Not(), still)
			equal = still
		}
	}
}

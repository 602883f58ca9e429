package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Blocks of one size can trade places, so k blocks give each layout up to k!
// models, and a proof of "no layout" has to refute them all. Two remedies:
//
//   - Pin: the letters of a word are on different blocks, so say which. Without
//     repeats, so are those of any clique, which may be larger. This is the
//     stronger, but needs blocks of one size. With repeats, a layout that
//     spells the word in several ways still has several models.
//   - Sort: the blocks that are not pinned come in lexicographic order of their
//     letters, which leaves each layout exactly one model.

const pinSupports = (problem.Narrowing | problem.Exceptions) &^ problem.UnevenBlocks

func (e *encoder) breakSymmetry(int) {
	if e.options.Symmetry == AllOrders {
		return
	}
	pinned := 0
	if e.pins {
		pinned = e.pin()
	}
	e.helpTo("keep blocks of one size in order")
	order := e.sortingOrder()
	for b := pinned; b < len(e.Sizes); b++ {
		if later := e.SameSize(b) >> b >> 1; later != 0 {
			next := b + 1 + later.First()
			e.say("Symmetry: blocks %d and %d are in order", b, next)
			e.sortBlocks(order, b, next)
		}
	}
}

// pin fixes the anchor, or the known blocks if they fix more, and returns how many blocks that names.
func (e *encoder) pin() int {
	letters := e.anchor
	if len(e.homes) > len(letters) && len(e.homes) <= len(e.Sizes) && !e.options.Selectors {
		e.say("Symmetry: the known lines are the first blocks")
		for b, home := range e.homes {
			e.f.Add(home[b])
		}
		return len(e.homes)
	}
	e.say("Symmetry: the first blocks have %s, in turn", text.And(e.faces(letters)))
	for b, l := range letters {
		e.f.Add(e.selector(puzzle.KeyWords, e.Longest()).Not(), e.on[l][b])
	}
	return len(letters)
}

// barLetters keeps off each pinned block the letters that share a word with its own. The other
// clauses imply that, but as false literals they drop out of those clauses and of the counters.
func (e *encoder) barLetters(int) {
	if e.options.Counting == ByLetters || !e.pins || len(e.Known) > len(e.anchor) {
		return
	}
	for b, pinned := range e.anchor {
		e.say("Symmetry: block %d has %s, and so no letter that shares a word with it", b, e.Faces[pinned])
		for l := range e.whole.Apart[pinned].All() {
			e.f.Fix(e.on[l][b].Not())
		}
	}
}

// rank finds the anchor, letters that are on different blocks: the first longest word, or a clique if that is larger.
//
// Where words are shorter than there are blocks, it also ranks the other letters by how much of the anchor they
// clash with. Those are likeliest to be on the blocks that are not pinned, and are the first that a solver decides.
// A block's counter takes them in that order too, which helps gini on short words.
func (e *encoder) rank() {
	e.ranked = e.EveryLetter()
	if longest := e.Longest(); longest >= 0 && len(e.Words[longest]) <= len(e.Sizes) {
		e.anchor = e.Words[longest]
	}
	if len(e.anchor) == len(e.Sizes) || !e.mayInfer(problem.NotWords|problem.KnownBlocks|problem.Quotas) {
		return
	}
	graph := e.Graph()
	// Once every block has its letter, one more of the clique has none, and that is seen at once.
	if clique := graph.Clique(); len(clique) > len(e.anchor) {
		e.anchor = clique[:min(len(clique), len(e.Sizes))]
	}
	clashes := make([]int, len(e.Faces))
	for l, apart := range graph.Apart {
		clashes[l] = apart.Len()
		for _, anchored := range e.anchor {
			if apart.Has(anchored) {
				clashes[l] += len(e.Faces)
			}
		}
	}
	slices.SortStableFunc(e.ranked, func(a, b problem.Letter) int { return clashes[b] - clashes[a] })
}

// sortingOrder puts the anchor first, so that sorting does most of what pinning would.
// Fillers are left out, or else they could give one layout several orders.
func (e *encoder) sortingOrder() []problem.Letter {
	isLeftOut := func(l problem.Letter) bool { return slices.Contains(e.anchor, l) || e.IsFiller(l) }
	return append(problem.Distinct(e.anchor), slices.DeleteFunc(slices.Clone(e.ranked), isLeftOut)...)
}

// sortBlocks requires that the first letter on just one of two blocks is on the first.
func (e *encoder) sortBlocks(order []problem.Letter, b, later int) {
	var equal cnf.Lit // so far; 0 is true
	for i, l := range order {
		first, second := e.core[l][b], e.core[l][later]
		e.f.Add(equal.Not(), first, second.Not())
		if i+1 < len(order) {
			still := e.f.NewLit()
			e.f.Add(equal.Not(), first, still)
			e.f.Add(equal.Not(), second.Not(), still)
			equal = still
		}
	}
}

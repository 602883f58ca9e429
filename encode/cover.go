package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A full-length word has exactly one letter on each block, so a block's letters can be counted by covering
// them with such words. A word that is wholly new is a constant. The new part of any other is one input, true
// just if none of its older letters is there. That leaves far fewer inputs than letters, and a
// solver learns about words where it would learn about each of their letters.

func (e *encoder) chooseCounting() {
	const fewestBlocks = 6 // smaller puzzles are solved at once, and counted letters are easier to read
	wanted := e.Counting == ByWords || e.Counting == AsSuits && len(e.Sizes) >= fewestBlocks
	e.options.Counting = ByLetters
	if wanted && e.Candidates == nil && e.mayInfer(problem.Narrowing&^problem.Repeats) {
		if graph := e.Graph(); len(graph.Spanning) > 0 {
			e.options.Counting, e.whole, e.anchor = ByWords, *graph, graph.BestConnected()
		}
	}
}

// isBarred reports whether a letter shares a word with the one that is pinned to block b. No clause need name it there.
func (e *encoder) isBarred(l problem.Letter, b int) bool {
	return e.options.Counting == ByWords && e.pins && e.whole.Apart[e.anchor[b]].Has(l)
}

// countedOn returns literals and a constant whose sum is the number of letters on block b.
func (e *encoder) countedOn(b int) (inputs []cnf.Lit, constant int) {
	covered := problem.NewSet(len(e.Faces))
	isOut := func(l problem.Letter) bool { return covered.Has(l) || e.isBarred(l, b) }
	for {
		var fresh, old []problem.Letter // of the word with the most new letters for each older one
		for _, word := range e.whole.Spanning {
			f := slices.DeleteFunc(slices.Clone(word), isOut)
			o := slices.DeleteFunc(slices.Clone(word), func(l problem.Letter) bool { return !covered.Has(l) })
			if len(f) > 1 && len(f)*(len(old)+1) > len(fresh)*(len(o)+1) {
				fresh, old = f, o
			}
		}
		switch {
		case fresh == nil:
			return append(inputs, e.column(slices.DeleteFunc(slices.Clone(e.ranked), isOut), b)...), constant
		case len(old) == 0:
			constant++
		default:
			some := e.f.NewLit()
			e.f.Add(append(e.column(old, b), some)...)
			e.f.When(some, func() { e.f.Between(e.column(old, b), 0, 0) })
			e.f.When(some.Not(), func() { e.f.Between(e.column(fresh, b), 0, 0) }) // redundant, but it propagates
			inputs = append(inputs, some)
		}
		for _, l := range fresh {
			covered.Add(l)
		}
	}
}

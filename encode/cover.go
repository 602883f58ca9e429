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
	wanted := e.Counting == ByWords || e.Counting == AsSuits && len(e.Sizes) >= fewestBlocksToGroup
	e.options.Counting = ByLetters
	if wanted && e.Candidates == nil && e.mayInfer(problem.Narrowing&^problem.Repeats) {
		if graph := e.Graph(); len(graph.Spanning) > 0 {
			e.options.Counting, e.whole, e.anchor = ByWords, *graph, graph.BestConnected()
		}
	}
}

// countedOn returns literals and a constant whose sum is the number of letters on block b.
func (e *encoder) countedOn(b int) (inputs []cnf.Lit, constant int) {
	covered := problem.NewSet(len(e.Faces))
	isOut := func(l problem.Letter) bool { return covered.Has(l) || e.f.IsFalse(e.on[l][b]) }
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
			e.f.Either(some.Not(), e.column(old, b)...)
			e.f.When(some.Not(), func() { e.f.All(cnf.Negated(e.column(fresh, b))) }) // redundant, but it propagates
			inputs = append(inputs, some)
		}
		for _, l := range fresh {
			covered.Add(l)
		}
	}
}

package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Letters that all share words with each other are a clique, and put at most one letter on a block. So a block's
// counter can take a clique as one input. That leaves far fewer inputs than letters, so the lower bound propagates
// much sooner, and a solver learns about cliques where it would learn about each of their letters.
//
// The best cliques are full-length words, which put exactly one letter there. One that is wholly new is a constant.
// The new part of any other is on the block just if none of its older letters is.

func (e *encoder) chooseCounting() {
	counting := e.options.Counting
	if counting == AsSuits && len(e.Sizes) >= fewestBlocksToGroup {
		counting = ByCliques
	}
	e.options.Counting = ByLetters
	if counting == AsSuits || counting == ByLetters || e.options.Candidates != nil ||
		!e.mayInfer(problem.Narrowing&^problem.Repeats) {
		return
	}
	graph := e.Graph()
	if len(graph.Spanning) > 0 {
		e.anchor = graph.BestConnected()
	} else if counting == ByWords {
		return
	}
	e.options.Counting, e.whole = counting, *graph
}

// countedOn returns literals and bounds that stand for the letters on block b and theirs.
func (e *encoder) countedOn(b, least, most int) (inputs []cnf.Lit, _, _ int) {
	covered := problem.NewSet(len(e.Faces))
	isOut := func(l problem.Letter) bool { return covered.Has(l) || e.f.IsFalse(e.on[l][b]) }
	for fresh, old := e.nextWord(covered, isOut); fresh != nil; fresh, old = e.nextWord(covered, isOut) {
		if len(old) == 0 {
			least, most = least-1, most-1
		} else {
			some := e.f.NewLit()
			e.f.Either(some.Not(), e.column(old, b)...)
			e.f.When(some.Not(), func() { e.f.All(cnf.Negated(e.column(fresh, b))) }) // redundant, but it propagates
			inputs = append(inputs, some)
		}
		for _, l := range fresh {
			covered.Add(l)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(e.ranked), isOut)
	if e.options.Counting != ByCliques {
		return append(inputs, e.column(rest, b)...), least, most
	}
	rounds := partitionWork / len(e.Sizes) / max(1, len(rest)*len(rest))
	for _, clique := range e.whole.Partition(rest, min(1+rounds, mostRounds)) {
		some := e.on[clique[0]][b]
		if len(clique) > 1 {
			some = e.f.NewLit()
			e.f.Either(some, e.column(clique, b)...)
		}
		inputs = append(inputs, some)
	}
	if n := len(inputs); n-least < most { // the absent ones are fewer, and take a smaller counter
		return cnf.Negated(inputs), n - most, n - least
	}
	return inputs, least, most
}

// nextWord returns the new and the covered letters of the full-length word with the most of those for each of these.
func (e *encoder) nextWord(covered problem.Set, isOut func(problem.Letter) bool) (fresh, old []problem.Letter) {
	for _, word := range e.whole.Spanning {
		f := slices.DeleteFunc(slices.Clone(word), isOut)
		o := slices.DeleteFunc(slices.Clone(word), func(l problem.Letter) bool { return !covered.Has(l) })
		if len(f) > 1 && len(f)*(len(old)+1) > len(fresh)*(len(o)+1) {
			fresh, old = f, o
		}
	}
	return fresh, old
}

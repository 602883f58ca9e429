package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The clauses of the rules that keep a word from being spelled.

// forbidWord keeps a "not" word from being spelled, however it is split.
func (e *encoder) forbidWord(w int) {
	e.say("%s cannot be spelled", e.Problem.Puzzle.Not[w])
	e.helpTo("show the shortage of blocks for %s", e.name(puzzle.KeyNot, w))
	e.forbid(e.Not[w])
}

// exceptWord has a variable for word w, which switches between the clauses of a word and those of a "not" word.
func (e *encoder) exceptWord(w int) {
	word, name := e.Doubtful[w], e.Problem.Puzzle.Words[w]
	e.helpTo("say whether %s is excepted, and how it is spelled or why not", name)
	missed := e.f.NewLit()
	e.missed = append(e.missed, missed)
	if e.Repeats {
		e.say("The letters of %s are placed", name)
		for _, l := range word {
			e.f.Add(e.on[l]...)
		}
	}
	path, ways := e.choosePath(w), e.Ways(w, word)
	if len(ways) == 0 {
		e.say("%s can never be spelled", name)
		e.f.Add(missed)
		return
	}
	e.f.When(missed.Not(), func() {
		unless := phrase{"%s unless it is excepted", []any{name}}
		e.spell(word, unless)
		e.spellPath(path, unless)
	})
	e.say("%s cannot be spelled if it is excepted", name)
	e.f.When(missed, func() { e.forbid(ways) })
}

func (e *encoder) countExceptions(int) {
	e.say("The excepted words number %d", e.Except)
	e.helpTo("count the excepted words")
	e.f.Between(e.missed, e.Except, e.Except)
}

func (e *encoder) forbid(splits [][]problem.Letter) {
	if len(splits) > 1 && !e.Repeats {
		e.f.All(e.failures(splits))
		return
	}
	for _, word := range splits {
		if e.Repeats || slices.ContainsFunc(word, e.IsElective) {
			e.forbidMatching(word)
		} else {
			e.shareABlock(word)
		}
	}
}

// shareABlock puts two of the letters on one block.
func (e *encoder) shareABlock(word []problem.Letter) {
	shared := e.f.NewLits(len(e.Sizes))
	e.f.Add(shared...)
	for b, lit := range shared {
		e.f.When(lit, func() { e.f.Between(e.column(word, b), 2, len(word)) })
	}
}

// forbidMatching uses König's theorem: a word has no matching just if fewer blocks and
// positions than it has letters touch every face that it could use.
func (e *encoder) forbidMatching(word []problem.Letter) {
	cover := e.f.NewLits(len(e.Sizes))
	for _, l := range problem.Distinct(word) {
		excused := e.f.NewLit()
		for b, on := range e.on[l] {
			e.f.Add(on.Not(), cover[b], excused)
		}
		for range problem.Occurrences(word, l) {
			cover = append(cover, excused)
		}
	}
	e.f.Between(cover, 0, len(word)-1)
}

// failures returns for each split a literal that, if true, leaves one of its faces off or puts two on one block.
// It is for a puzzle without repeats.
func (e *encoder) failures(splits [][]problem.Letter) []cnf.Lit {
	clashes := map[[2]problem.Letter]cnf.Lit{}
	clash := func(l, other problem.Letter) cnf.Lit {
		pair := [2]problem.Letter{min(l, other), max(l, other)}
		if clashes[pair] == 0 {
			clashes[pair] = e.f.NewLit()
			for b, on := range e.on[l] {
				if l == other {
					e.f.Add(clashes[pair].Not(), on.Not())
				} else {
					e.f.Add(clashes[pair].Not(), on.Not(), e.on[other][b])
				}
			}
		}
		return clashes[pair]
	}
	fails := e.f.NewLits(len(splits))
	for s, split := range splits {
		if !e.CanFit(split) {
			continue
		}
		causes := []cnf.Lit{fails[s].Not()}
		for i, l := range split {
			for _, other := range split[:i+1] {
				causes = append(causes, clash(l, other))
			}
		}
		e.f.Add(causes...)
	}
	return fails
}

package encode

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A word that splits into tiles in several ways is a path through its positions, with a step for each
// letter or tile. One path is enough to spell it, so these clauses grow only with its length.

// A path has a literal for each step that a word could take.
type path struct {
	steps []problem.Step
	taken []cnf.Lit
}

// choosePath covers each position of word w by one step, whose face is placed. A word with one split has no steps.
func (e *encoder) choosePath(w int) path {
	word, steps := e.Problem.Puzzle.Words[w], e.Steps(w)
	if steps == nil {
		return path{}
	}
	e.say("Each position of %s is covered by one letter or tile", word)
	p := path{steps, e.f.NewLits(len(steps))}
	covering := make([][]cnf.Lit, len(word.LettersWith(e.Problem.Puzzle.Tiles)))
	for i, step := range steps {
		e.f.When(p.taken[i], func() { e.f.Add(e.on[step.Letter]...) })
		if used := e.used[step.Letter]; used != 0 {
			e.f.Add(p.taken[i].Not(), used)
		}
		for at := step.From; at < step.To; at++ {
			covering[at] = append(covering[at], p.taken[i])
		}
	}
	for _, taken := range covering {
		e.f.Between(taken, 1, 1)
	}
	return p
}

// spellPath has a variable for "this block gives this step", as matchToBlocks has for a letter.
func (e *encoder) spellPath(p path, name fmt.Stringer) {
	if p.steps == nil {
		return
	}
	e.say("Each step through %s takes a different block", name)
	byBlock := make([][]cnf.Lit, len(e.Sizes))
	for i, step := range p.steps {
		e.f.Either(p.taken[i], e.offer(step.Letter, byBlock)...)
	}
	for _, gives := range byBlock {
		e.f.AtMostOne(gives)
	}
	e.boundPath(p, byBlock, name)
}

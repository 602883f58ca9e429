package encode

import (
	"fmt"

	"github.com/blocksat/blocksat/sat/cnf"
)

// exceptWords has a variable for each word, which switches between the clauses of a word and those of a "not" word.
func (e *encoder) exceptWords(int) {
	var missed []cnf.Lit
	for w, word := range e.Doubtful {
		name := e.Problem.Puzzle.Words[w].String
		e.describe(func() {
			missed = append(missed, e.f.NewLit())
			e.annotate(func() string { return "The letters of " + name() + " are placed" })
			for _, l := range word {
				if e.Repeats {
					e.f.Add(e.on[l]...)
				}
			}
			if !e.CanFit(word) {
				e.annotate(func() string { return name() + " can never be spelled" })
				e.f.Add(missed[w])
				return
			}
			e.f.When(missed[w].Not(),
				func() { e.spell(word, func() string { return name() + " unless it is excepted" }) })
			e.annotate(func() string { return name() + " cannot be spelled if it is excepted" })
			e.f.When(missed[w], func() { e.forbid(word) })
		}, func() string { return "say whether " + name() + " is excepted, and how it is spelled or why not" })
	}
	e.annotate(func() string { return fmt.Sprintf("The excepted words number %d", e.Except) })
	e.describe(func() { e.f.Between(missed, e.Except, e.Except) }, func() string { return "count the excepted words" })
}

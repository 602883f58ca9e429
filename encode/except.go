package encode

import "fmt"

// exceptWords has a variable for each word, which switches between the clauses of a word and those of a "not" word.
func (e *encoder) exceptWords(int) {
	for w, word := range e.Doubtful {
		name := e.Problem.Puzzle.Words[w].String
		e.describe(func() {
			e.missed = append(e.missed, e.f.NewLit())
			e.annotate(func() string { return "The letters of " + name() + " are placed" })
			for _, l := range word {
				if e.Repeats {
					e.f.Add(e.on[l]...)
				}
			}
			path, ways := e.choosePath(w, name), e.Ways(w, word)
			if len(ways) == 0 {
				e.annotate(func() string { return name() + " can never be spelled" })
				e.f.Add(e.missed[w])
				return
			}
			e.f.When(e.missed[w].Not(), func() {
				name := func() string { return name() + " unless it is excepted" }
				e.spell(word, name)
				e.spellPath(path, name)
			})
			e.annotate(func() string { return name() + " cannot be spelled if it is excepted" })
			e.f.When(e.missed[w], func() { e.forbid(ways) })
		}, func() string { return "say whether " + name() + " is excepted, and how it is spelled or why not" })
	}
	e.annotate(func() string { return fmt.Sprintf("The excepted words number %d", e.Except) })
	e.describe(func() { e.f.Between(e.missed, e.Except, e.Except) },
		func() string { return "count the excepted words" })
}

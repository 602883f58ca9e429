package encode

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// spellAnyWay spells the sure letters of word w and, if it has several splits, one of those.
func (e *encoder) spellAnyWay(w int, sure []problem.Letter, name func() string) {
	e.spell(sure, name)
	if splits, several := e.Splits[w]; several {
		e.spellOneOf(splits, name)
	}
}

func (e *encoder) spellOneOf(splits [][]problem.Letter, name func() string) {
	e.annotate(func() string { return "Some split spells " + name() })
	chosen := e.f.NewLits(len(splits))
	e.f.Add(chosen...)
	for i, split := range splits {
		e.f.When(chosen[i], func() {
			for _, l := range split {
				if e.IsElective(l) {
					e.f.Add(e.on[l]...)
				}
			}
			e.spell(split, func() string { return name() + " if it is split as " + text.Spaced(e.faces(split)) })
		})
	}
}

// placeOnDemand lets a piece of a split be on a block only if some word is spelled with it and
// not without. Otherwise each spare face that it could stand on would make one more layout.
func (e *encoder) placeOnDemand(int) {
	if e.Options.Selectors {
		return
	}
	for _, l := range e.OnDemand() {
		sentence := func() string { return fmt.Sprintf("%s is on a block only if a word needs it", e.Faces[l]) }
		e.describe(func() { e.demand(l, sentence) }, func() string { return "show that " + sentence() })
	}
}

func (e *encoder) demand(l problem.Letter, sentence func() string) {
	e.annotate(sentence)
	unplaced := e.f.NewLit()
	e.f.When(unplaced, func() { e.f.Between(e.on[l], 0, 0) })
	reasons := []cnf.Lit{unplaced}
	for w := range e.Problem.Puzzle.Words {
		if !slices.Contains(slices.Concat(e.Splits[w]...), l) {
			continue
		}
		needs := e.f.NewLit()
		reasons = append(reasons, needs)
		e.f.When(needs, func() {
			if e.missed != nil {
				e.f.Add(e.missed[w].Not())
			}
			for _, split := range e.Splits[w] {
				if !slices.Contains(split, l) {
					e.forbid(split)
				}
			}
		})
	}
	e.f.Add(reasons...)
}

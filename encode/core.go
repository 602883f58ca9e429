package encode

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The faces that only some splits have could stand on any spare face, and each place would make one more
// model. So where models are to be layouts, they are told apart by their [problem.Problem.Core] alone.

// markCore gives each of those faces a literal for "it is in the core". Only a quota may place it otherwise.
func (e *encoder) markCore(int) {
	for _, l := range e.Elective {
		if !e.Distinct || e.IsFiller(l) {
			continue
		}
		e.say("%s tells layouts apart only if a word needs it", e.Faces[l])
		e.helpTo("say whether a word needs %s", e.Faces[l])
		e.placed[l] = e.f.NewLit()
		e.f.Either(e.placed[l], e.on[l]...)
		e.used[l] = e.placed[l]
		if e.IsWanted(l) {
			e.used[l], e.core[l] = e.f.NewLit(), e.f.NewLits(len(e.Sizes))
			e.f.Add(e.used[l].Not(), e.placed[l])
			for b, lit := range e.core[l] {
				e.f.Either(lit.Not(), e.used[l].Not(), e.on[l][b].Not())
			}
		}
	}
}

// keepCoreSmall lets a face be in the core only if some word fails without it.
func (e *encoder) keepCoreSmall(int) {
	if !slices.ContainsFunc(e.used, func(used cnf.Lit) bool { return used != 0 }) {
		return
	}
	e.say("A word needs a face only if every split without it fails")
	e.helpTo("show which word needs each face that only some splits have")
	needs := make([][]cnf.Lit, len(e.Faces))
	for w := range e.Problem.Puzzle.Words {
		splits := e.Splits[w]
		fails, pieces := e.failures(splits), slices.Concat(splits...)
		if e.missed != nil { // an excepted word needs only to be whole
			e.f.When(e.missed[w], func() { e.f.All(cnf.Negated(fails)) })
		}
		for _, l := range e.Elective {
			if slices.Contains(pieces, l) {
				needs[l] = append(needs[l], e.need(l, splits, fails))
			}
		}
	}
	for l, used := range e.used {
		if used != 0 {
			e.f.Add(append(needs[l], used.Not())...)
		}
	}
}

// need returns a literal that, if true, makes each split without l fail or lack a face. The core
// drops faces in order, so a face before l is lacking if it is not in the core.
func (e *encoder) need(l problem.Letter, splits [][]problem.Letter, fails []cnf.Lit) cnf.Lit {
	needed := e.f.NewLit()
	for s, split := range splits {
		if slices.Contains(split, l) {
			continue
		}
		causes := []cnf.Lit{needed.Not(), fails[s]}
		for _, other := range split {
			if other < l {
				causes = append(causes, e.used[other].Not())
			} else {
				causes = append(causes, e.placed[other].Not())
			}
		}
		e.f.Add(causes...)
	}
	return needed
}

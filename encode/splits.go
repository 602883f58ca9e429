package encode

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A word that splits into tiles in several ways is a path through its positions, with a step for each
// letter or tile. One path is enough to spell it, so those clauses grow only with its length. To say
// that it is not spelled, every split must fail, and that takes a clause for each.

// spellAnyWay spells the sure letters of word w and, if it has several splits, one of those.
func (e *encoder) spellAnyWay(w int, sure []problem.Letter, name func() string) {
	e.spell(sure, name)
	e.spellPath(e.choosePath(w, name), name)
}

// A path has a literal for each step that a word could take.
type path struct {
	steps []problem.Step
	taken []cnf.Lit
}

// choosePath covers each position of word w by one step, whose face is placed. A word with one split has no steps.
func (e *encoder) choosePath(w int, name func() string) path {
	steps := e.Steps(w)
	if steps == nil {
		return path{}
	}
	e.annotate(func() string { return "Each position of " + name() + " is covered by one letter or tile" })
	p := path{steps, e.f.NewLits(len(steps))}
	covering := make([][]cnf.Lit, len(e.Problem.Puzzle.Words[w].LettersWith(e.Problem.Puzzle.Tiles)))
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
func (e *encoder) spellPath(p path, name func() string) {
	if p.steps == nil {
		return
	}
	e.annotate(func() string { return "Each step through " + name() + " takes a different block" })
	byBlock := make([][]cnf.Lit, len(e.Sizes))
	for i, step := range p.steps {
		gives := e.f.NewLits(len(e.Sizes))
		e.f.When(p.taken[i], func() { e.f.Add(gives...) })
		for b, lit := range gives {
			e.f.Add(lit.Not(), e.on[step.Letter][b])
			e.f.Add(lit.Not(), p.taken[i])
			byBlock[b] = append(byBlock[b], lit)
		}
	}
	for _, gives := range byBlock {
		e.f.AtMostOne(gives)
	}
	if !e.Plain && len(p.steps) > len(e.Sizes) {
		e.annotate(func() string { return "Redundant: " + name() + " takes fewer steps than there are blocks, or all" })
		short := e.f.NewLit()
		e.f.Between(append(p.taken, short), 0, len(e.Sizes))
		for _, gives := range byBlock {
			e.f.Add(append(gives, short)...)
		}
	}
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

// The faces that only some splits have could stand on any spare face, and each place would make one more
// model. So where models are to be layouts, they are told apart by their [problem.Problem.Core] alone.

// markCore gives each of those faces a literal for "it is in the core". Only a quota may place it otherwise.
func (e *encoder) markCore(int) {
	for _, l := range e.Elective {
		if !e.Distinct || e.IsFiller(l) {
			continue
		}
		e.annotate(func() string { return fmt.Sprintf("%s tells layouts apart only if a word needs it", e.Faces[l]) })
		e.describe(func() {
			e.placed[l] = e.f.NewLit()
			e.either(e.placed[l], e.on[l])
			e.used[l] = e.placed[l]
			if e.IsWanted(l) {
				e.used[l], e.core[l] = e.f.NewLit(), e.f.NewLits(len(e.Sizes))
				e.f.Add(e.used[l].Not(), e.placed[l])
				for b, lit := range e.core[l] {
					e.either(lit.Not(), []cnf.Lit{e.used[l].Not(), e.on[l][b].Not()})
				}
			}
		}, func() string { return fmt.Sprintf("say whether a word needs %s", e.Faces[l]) })
	}
}

// either makes a literal true just if one of the others is.
func (e *encoder) either(lit cnf.Lit, others []cnf.Lit) {
	e.f.When(lit, func() { e.f.Add(others...) })
	e.f.When(lit.Not(), func() { e.f.Between(others, 0, 0) })
}

// keepCoreSmall lets a face be in the core only if some word fails without it.
func (e *encoder) keepCoreSmall(int) {
	if !slices.ContainsFunc(e.used, func(used cnf.Lit) bool { return used != 0 }) {
		return
	}
	e.annotate(func() string { return "A word needs a face only if every split without it fails" })
	needs := make([][]cnf.Lit, len(e.Faces))
	e.describe(func() {
		for w := range e.Problem.Puzzle.Words {
			splits := e.Splits[w]
			fails, pieces := e.failures(splits), slices.Concat(splits...)
			if e.missed != nil { // an excepted word needs only to be whole
				e.f.When(e.missed[w], func() { e.f.Between(fails, 0, 0) })
			}
			for _, l := range e.Elective {
				if slices.Contains(pieces, l) {
					needs[l] = append(needs[l], e.need(l, splits, fails))
				}
			}
		}
	}, func() string { return "show which word needs each face that only some splits have" })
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

package encode

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Exclude adds to an encoding from [Layout] that the layout is not the given one, whose blocks must
// be in the order of a model. The formula then has no model just if there is no other layout.
func (e *Encoding) Exclude(layout puzzle.Layout) {
	var differs []cnf.Lit
	for l, blocks := range e.problem.Core(e.placement(layout)) {
		for b, lit := range e.core[l] {
			switch {
			case blocks.Has(b):
				differs = append(differs, lit.Not())
			case blocks == 0 && !e.Puzzle.Repeats:
				differs = append(differs, lit) // another layout may be this one and a letter more
			}
		}
	}
	e.say("The layout is not the one excluded above")
	e.Formula.Add(differs...)
	e.excluded = layout
}

// placement keeps the blocks in their order.
func (e *Encoding) placement(layout puzzle.Layout) problem.Placement {
	owned := *e.problem
	owned.Owned = layout
	return owned.Placement(layout)
}

// A Claim is what it means that a formula has no model: that its puzzle has no
// layout other than Except, or that its set cannot spell its word.
type Claim struct {
	Except puzzle.Layout // nil for no layout at all; else one that fits
	// Faithful says that the formula has, besides any list, no clause that this release would not write for it.
	Faithful bool
	// Listed says that the formula rests on a list of candidate blocks, which is taken on trust.
	Listed bool
	// Outdated says that it is not faithful, but that earlier releases wrote other clauses for such a puzzle.
	// Their formulas are no evidence, so the claim stands only if it is proved anew.
	Outdated bool
}

// Claim encodes the question of a file from [Read] again, to see that the formula really asks it.
func (e *Encoding) Claim(ctx context.Context) (Claim, error) {
	claim := Claim{Except: e.excluded}
	if e.Puzzle == nil {
		again, err := Word(e.Set, e.Word)
		claim.Faithful = err == nil && isPartOf(e.Formula, e.Formula.Len(), again.Formula)
		return claim, err
	}
	if e.excluded == nil && e.options.Full {
		return claim, nil // it speaks of full layouts alone
	}
	hasChanged := len(e.Puzzle.Tiles)+len(e.Puzzle.Each)+len(e.Puzzle.Some) > 0
	again, err := Layout(ctx, e.Puzzle, e.options)
	if errors.Is(err, puzzle.ErrNoSolution) {
		claim.Outdated = hasChanged && e.excluded == nil
		return claim, nil // no formula is written for such a puzzle
	}
	if err != nil || e.excluded != nil && !again.excludesJust(e.excluded) {
		return claim, err
	}
	if e.excluded != nil {
		again.Exclude(e.excluded)
	}
	claim.Faithful = isPartOf(e.Formula, e.Formula.Len(), again.Formula)
	if !claim.Faithful && again.listable {
		claim.Listed = e.endsWithList(ctx)
		claim.Faithful = claim.Listed
	}
	claim.Outdated = hasChanged && !claim.Faithful
	return claim, ctx.Err()
}

// endsWithList reports whether the formula is faithful up to where a list of candidates begins.
func (e *Encoding) endsWithList(ctx context.Context) bool {
	return slices.ContainsFunc([]bool{true, false}, func(exclusive bool) bool {
		opts := e.options
		opts.Candidates = &Candidates{Exclusive: exclusive} // an empty list is a clause for each cell
		again, err := Layout(ctx, e.Puzzle, opts)
		return err == nil && isPartOf(e.Formula, again.Formula.Len()-len(again.Cells), again.Formula)
	})
}

// excludesJust reports whether Exclude's clause rules out just this layout, which fits. A layout
// with fewer letters than a model has would rule out all that extend it.
func (e *Encoding) excludesJust(layout puzzle.Layout) bool {
	if !e.Distinct || layout.HasWild() || e.Puzzle.Check(layout) != nil {
		return false
	}
	on := e.placement(layout)
	for b, size := range e.problem.Sizes {
		if e.Puzzle.Repeats && len(on.On(b)) < min(size, len(on)) {
			return false
		}
	}
	return true
}

// isPartOf reports whether the first n clauses of part are clauses of whole, once its fixed literals are folded away.
func isPartOf(part *cnf.Formula, n int, whole *cnf.Formula) bool {
	key := func(clause []cnf.Lit) string {
		var b []byte
		for _, l := range slices.DeleteFunc(slices.Sorted(slices.Values(clause)), whole.IsFalse) {
			b = binary.AppendVarint(b, int64(l))
		}
		return string(b)
	}
	clauses := make(map[string]bool, whole.Len())
	for clause := range whole.Clauses() {
		clauses[key(clause)] = true
	}
	for clause := range part.Clauses() {
		if n > 0 && !clauses[key(clause)] && !slices.ContainsFunc(clause, whole.IsTrue) {
			return false
		}
		n--
	}
	return true
}

// Package design chooses the letters for a set of blocks: the fewest blocks
// that spell every word, or the layout that spells the most words. Begin with
// [Fewest] or [Most]; [Extend] and [Fill] do the same for blocks that exist already.
// [Dice] chooses letters for rolling.
//
// The searches get better with time. If the context ends or the backend fails after
// a layout was found, they return the best so far and no error; the result says what is proved.
package design

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// Layout returns a layout for the puzzle's number of blocks, as [solve.Solve] would, but tries local
// search first, unless opts names a SAT backend. If there is none, the error is a *[puzzle.NoSolutionError].
func Layout(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (puzzle.Layout, error) {
	s, err := newShrinker(p, opts, nil)
	if err != nil {
		return nil, err
	}
	err = s.try(ctx, p.Blocks, anyFaces, s.engine.Prover(work.Endless)) // there is no layout yet to settle for
	return s.Layout, err
}

// refuseUnless returns an error that names a rule of the puzzle which a kind of design does not support.
func refuseUnless(p *puzzle.Puzzle, supported problem.Features, kind string) error {
	whole, err := problem.New(p)
	if err != nil || whole.Within(supported) {
		return err
	}
	for _, rule := range slices.Backward(p.Rules()) {
		if alone, err := problem.New(p.Only([]puzzle.Rule{rule})); err == nil && !alone.Within(supported) {
			const cannot = "a design for %s cannot keep the rule %s"
			return puzzle.Remedy(rule.Key).Errorf(cannot, kind, text.Quote(p.Describe(rule)))
		}
	}
	return fmt.Errorf("a design for %s cannot keep these rules", kind)
}

// Package design chooses the letters for a set of blocks: the fewest blocks
// that spell every word, or the layout that spells the most words.
//
// Both searches get better with time. If the context ends or the backend fails after
// a layout was found, they return the best so far and no error; the result says what is proved.
package design

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// Layout returns a layout for the puzzle's number of blocks, as [solve.Solve]
// would, but tries local search first. If there is none, the error is a *[puzzle.NoSolutionError].
func Layout(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (puzzle.Layout, error) {
	e, err := newEngine(opts)
	if err != nil {
		return nil, err
	}
	gate, err := answer.NewGate(p)
	if err != nil {
		return nil, err
	}
	if on := search.Guess(ctx, gate.Problem, nil, opts.Seed, engine.QuickWork(gate.Problem)); on != nil {
		e.CreditLocalSearch()
		return gate.PassTrimmed(gate.Layout(on))
	}
	opts.Patience = 0 // with no layout yet, there is nothing to settle for
	return decide(ctx, e, gate, nil, opts)
}

func newEngine(o solve.Options) (*engine.Engine, error) {
	return engine.New(engine.Options{
		Backend: string(o.Backend), Solver: o.Solver, Seed: o.Seed, Stats: (*engine.Stats)(o.Stats),
		Encoding: o.Encoding,
	})
}

// refuseUnless returns an error that names a rule of the puzzle which a kind of design does not support.
func refuseUnless(p *puzzle.Puzzle, supported problem.Features, kind string) error {
	whole, err := problem.New(p)
	if err != nil || whole.Within(supported) {
		return err
	}
	for _, rule := range slices.Backward(p.Rules()) {
		if alone, err := problem.New(p.Only([]puzzle.Rule{rule})); err == nil && !alone.Within(supported) {
			return fmt.Errorf("a design for %s cannot keep the rule %s", kind, text.Quote(p.Describe(rule)))
		}
	}
	return fmt.Errorf("a design for %s cannot keep these rules", kind)
}

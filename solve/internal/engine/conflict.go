package engine

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/puzzle"
)

// Conflict is solve.Conflict.
func (e *Engine) Conflict(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	// Each test is a puzzle of its own, so that a dropped word takes its letters
	// with it, and symmetry is broken by a word that is still there.
	test := func(rules []puzzle.Rule) ([]puzzle.Rule, bool, error) {
		_, err := e.Solve(ctx, p.Only(rules), 1, nil)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return rules, true, nil
		}
		return nil, false, err
	}
	suspects, err := e.method.Suspects(ctx, p)
	if err != nil {
		return nil, err
	}
	// A core can lack a word that only brings in the letter of a "not" word.
	for _, rules := range [][]puzzle.Rule{suspects, p.Rules()} {
		if _, conflict, err := test(rules); err != nil {
			return nil, err
		} else if conflict {
			return minimal.Subset(rules, test)
		}
	}
	return nil, nil
}

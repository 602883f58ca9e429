package solve

import (
	"cmp"
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/puzzle"
)

// Conflict returns words and rules that cannot all hold, and of which none can
// be left out. It returns nil if the puzzle has a layout. With an error, any
// rules that it returns still cannot hold, but may not be minimal.
func Conflict(ctx context.Context, p *puzzle.Puzzle, opts Options) ([]puzzle.Rule, error) {
	e, err := opts.Engine()
	if err := cmp.Or(err, p.Validate()); err != nil {
		return nil, err
	}
	// Each test is a puzzle of its own, so that a dropped word takes its letters
	// with it, and symmetry is broken by a word that is still there.
	test := func(rules []puzzle.Rule) ([]puzzle.Rule, bool, error) {
		_, err := Solve(ctx, p.Only(rules), 1, opts)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return rules, true, nil
		}
		return nil, false, err
	}
	suspects, err := e.Suspects(ctx, p)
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

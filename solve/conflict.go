package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/puzzle"
)

// Conflict returns words and rules that cannot all hold, and of which none can
// be left out. It returns nil if the puzzle has a layout. With an error, any
// rules that it returns still cannot hold, but may not be minimal.
func Conflict(ctx context.Context, p *puzzle.Puzzle, opts Options) ([]puzzle.Rule, error) {
	e, err := opts.engine()
	if err != nil {
		return nil, err
	}
	if err := p.Validate(); err != nil {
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

// A Spare is a word without which a puzzle still has just one layout.
type Spare struct {
	Word   puzzle.Word
	Unseen []puzzle.Face // letters that then drop out of the layout
}

// Spares returns the words that could each be dropped from a puzzle with one layout.
func Spares(ctx context.Context, p *puzzle.Puzzle, opts Options) ([]Spare, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	var spares []Spare
	for i, w := range p.Words {
		without := p.Only(slices.DeleteFunc(p.Rules(), func(r puzzle.Rule) bool { return r == puzzle.Rule{Key: puzzle.KeyWords, Index: i} }))
		r, err := Solve(ctx, without, 2, opts)
		if err != nil {
			return spares, err
		}
		if r.Unique() {
			left := puzzle.Block(without.Letters())
			spares = append(spares, Spare{w, slices.DeleteFunc(p.Letters(), func(face puzzle.Face) bool {
				return len(common(puzzle.Block{face}, left)) > 0
			})})
		}
	}
	return spares, nil
}

package engine

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

// direct answers by search, without SAT.
type direct struct {
	seed  uint64
	stats *Stats
}

func (e direct) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	defer stopwatch(&e.stats.Solve)()
	return search.Layouts(ctx, p, e.seed, func(on problem.Placement) bool { return visit(p.Layout(on)) })
}

func (e direct) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	defer stopwatch(&e.stats.Solve)()
	stricter := *p
	if apart != nil {
		stricter.Words = append(slices.Clip(p.Words), apart)
	}
	on, err := search.Any(ctx, &stricter, e.seed)
	if on == nil {
		return nil, err
	}
	return p.Layout(on), nil
}

func (direct) Suspects(_ context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error) {
	return p.Rules(), nil
}

func (direct) Speller(_ context.Context, set puzzle.Layout) (SpellFunc, error) {
	s := search.NewSpeller(set)
	return func(_ context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		return s.Spell(letters), nil
	}, nil
}

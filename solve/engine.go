package solve

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

type (
	letter    = problem.Letter
	placement = problem.Placement
)

// A visitor gets a layout only if it asks, since a count needs none. It returns whether to go on.
type visitor func(get func() puzzle.Layout) bool

// An engine is where SAT and direct search are interchangeable. Its answers are not yet checked.
type engine interface {
	// layouts visits each layout once.
	layouts(ctx context.Context, p *problem.Problem, visit visitor) error
	// first returns any layout, or nil. Without repeats, two letters may be given to keep apart.
	first(ctx context.Context, p *problem.Problem, apart []letter) (puzzle.Layout, error)
	// suspects narrows down the rules of a puzzle that has no layout, if it can.
	suspects(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error)
	speller(ctx context.Context, set puzzle.Layout) (spellFunc, error)
}

// A spellFunc takes each letter or tile from a different block, or returns nil.
// Its next call may overwrite the spelling.
type spellFunc func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error)

type directEngine struct {
	seed  uint64
	stats *Stats
}

func (e directEngine) layouts(ctx context.Context, p *problem.Problem, visit visitor) error {
	defer stopwatch(&e.stats.Solve)()
	var current placement
	get := func() puzzle.Layout { return p.Layout(current) }
	return search.Layouts(ctx, p, e.seed, func(on placement) bool {
		current = on
		return visit(get)
	})
}

func (e directEngine) first(ctx context.Context, p *problem.Problem, apart []letter) (puzzle.Layout, error) {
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

func (directEngine) suspects(_ context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error) {
	return p.Rules(), nil
}

func (directEngine) speller(_ context.Context, set puzzle.Layout) (spellFunc, error) {
	s := search.NewSpeller(set)
	return func(_ context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		return s.Spell(letters), nil
	}, nil
}

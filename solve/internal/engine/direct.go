package engine

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// direct answers by search, without SAT.
type direct struct {
	name  string
	seed  uint64
	stats Recorder
}

const directName = "direct"

func (e direct) start() (stop func()) {
	e.stats.Credit(e.name)
	return stopwatch(e.stats, Solving)
}

func (e direct) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	return e.layoutsBut(ctx, p, nil, visit)
}

// layoutsBut passes over the layouts with the given keys.
func (e direct) layoutsBut(ctx context.Context, p *problem.Problem, seen map[string]bool, visit Visitor) error {
	defer e.start()()
	return search.Layouts(ctx, p, e.seed, func(on problem.Placement) bool {
		return seen != nil && seen[p.Key(on)] || visit(p.Layout(on))
	})
}

func (e direct) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	defer e.start()()
	stricter := *p
	if slices.ContainsFunc(apart, p.IsElective) { // a word would have both placed
		atMostOne := problem.Quota{Rule: puzzle.Rule{Key: puzzle.KeyEach}, Letters: apart, Most: 1}
		stricter.Quotas = append(slices.Clip(p.Quotas), atMostOne)
	} else if apart != nil {
		stricter.Words = append(slices.Clip(p.Words), apart)
	}
	on, err := search.Any(ctx, &stricter, e.seed)
	if on == nil {
		return nil, err
	}
	return p.Layout(on), nil
}

// guess returns what a short local search finds, or nil.
func (e direct) guess(ctx context.Context, p *problem.Problem) puzzle.Layout {
	defer stopwatch(e.stats, Solving)()
	on := search.Guess(ctx, p, nil, e.seed, QuickWork(p))
	if on == nil {
		return nil
	}
	e.stats.Credit("local")
	return p.Layout(on)
}

func (e direct) wordsRefute(ctx context.Context, p *problem.Problem) (bool, error) {
	defer e.start()()
	return search.WordsRefute(ctx, p, e.seed)
}

// QuickWork is enough local search for a puzzle that has a little room.
func QuickWork(p *problem.Problem) int64 {
	letters := len(p.Faces)
	for _, word := range slices.Concat(p.Words, p.Doubtful) {
		letters += len(word)
	}
	return workPerCell * int64(letters) * int64(len(p.Sizes))
}

func (e direct) Speller(_ context.Context, set puzzle.Layout) (SpellFunc, error) {
	e.stats.Credit(directName)
	s := search.NewSpeller(set)
	return func(_ context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		return s.Spell(letters), nil
	}, nil
}

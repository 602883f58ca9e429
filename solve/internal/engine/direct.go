package engine

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// searching times direct search, and credits it or the race that it is part of.
func (e *Engine) searching() (stop func()) {
	if e.Way == Race {
		e.Stats.credit(e.Solver.Name)
	} else {
		e.Stats.credit("direct")
	}
	return stopwatch(&e.Stats.Solve)
}

// bySearch is the method without SAT.
func (e *Engine) bySearch(ctx context.Context, q question, visit Visitor) error {
	defer e.searching()()
	if !q.anyOne {
		return search.Layouts(ctx, q.Problem, e.Seed, func(on problem.Placement) bool {
			return q.seen != nil && q.seen[q.Key(on)] || visit(q.Layout(on))
		})
	}
	stricter := *q.Problem
	if slices.ContainsFunc(q.apart, q.IsElective) { // a word would have both placed
		atMostOne := problem.Quota{Rule: puzzle.Rule{Key: puzzle.KeyEach}, Letters: q.apart, Most: 1}
		stricter.Quotas = append(slices.Clip(q.Quotas), atMostOne)
	} else if q.apart != nil {
		stricter.Words = append(slices.Clip(q.Words), q.apart)
	}
	on, err := search.Any(ctx, &stricter, e.Seed)
	if on == nil {
		return err
	}
	visit(q.Layout(on))
	return nil
}

func (e *Engine) wordsRefute(ctx context.Context, p *problem.Problem) (bool, error) {
	defer e.searching()()
	return search.WordsRefute(ctx, p, e.Seed)
}

// QuickWork is enough local search for a puzzle that has a little room.
func QuickWork(p *problem.Problem) int64 {
	letters := len(p.Faces)
	for _, word := range slices.Concat(p.Words, p.Doubtful) {
		letters += len(word)
	}
	return workPerCell * int64(letters) * int64(len(p.Sizes))
}

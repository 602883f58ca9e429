package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// Survey is solve.Survey.
func (e *Engine) Survey(ctx context.Context, p *puzzle.Puzzle) (Result, error) {
	q, err := e.newQuestion(p)
	if err != nil {
		return Result{}, err
	}
	var groups []puzzle.Block
	r, err := q.count(ctx, SurveyLimit, func(layout puzzle.Layout) {
		switch {
		case groups == nil && len(q.Elective) > 0:
			groups = refine([]puzzle.Block{p.Required()}, layout)
		case groups == nil:
			groups = layout
		case q.Repeats:
			groups = intersect(groups, layout)
		default:
			groups = refine(groups, layout)
		}
	})
	if err != nil || r.Count == 1 {
		return r, err
	}
	if !r.Complete {
		exact, err := e.method.Count(ctx, q.Problem, cheapWork)
		if exact != nil {
			r.complete(exact)
		}
		if err != nil || q.Repeats {
			return r, err
		}
		if groups, err = q.confirm(ctx, groups); err != nil {
			return r, err
		}
	}
	r.Together = append([]puzzle.Block{}, slices.DeleteFunc(groups, func(g puzzle.Block) bool { return len(g) < 2 })...)
	slices.SortStableFunc(r.Together, func(a, b puzzle.Block) int { return int(q.number(a[0]) - q.number(b[0])) })
	return r, nil
}

func (q *question) number(face puzzle.Face) problem.Letter {
	numbers, _ := q.Number(face)
	return numbers[0]
}

func common(a, b puzzle.Block) puzzle.Block {
	return slices.DeleteFunc(slices.Clone(a), func(face puzzle.Face) bool {
		return len(face) == 0 ||
			!slices.ContainsFunc(b, func(other puzzle.Face) bool { return slices.Equal(face, other) })
	})
}

// intersect keeps what the blocks have in common, number by number.
func intersect(groups []puzzle.Block, layout puzzle.Layout) []puzzle.Block {
	shared := make([]puzzle.Block, len(groups))
	for b, group := range groups {
		shared[b] = common(group, layout[b])
	}
	return shared
}

// refine splits each group where the layout does.
func refine(groups []puzzle.Block, layout puzzle.Layout) []puzzle.Block {
	finer := []puzzle.Block{}
	for _, group := range groups {
		for _, block := range layout {
			if part := common(group, block); len(part) > 1 {
				finer = append(finer, part)
			}
		}
	}
	return finer
}

// confirm asks of each letter if any layout parts it from its group.
func (q *question) confirm(ctx context.Context, groups []puzzle.Block) ([]puzzle.Block, error) {
	proved := map[[2]problem.Letter]bool{}
	for g := 0; g < len(groups); g++ {
		for _, face := range groups[g][1:] {
			pair := [2]problem.Letter{q.number(groups[g][0]), q.number(face)}
			if proved[pair] {
				continue
			}
			layout, err := q.first(ctx, pair[:]...)
			if errors.Is(err, puzzle.ErrNoSolution) {
				proved[pair] = true
				continue
			}
			if err != nil {
				return nil, err
			}
			groups, g = refine(groups, layout), -1
			break
		}
	}
	return groups, nil
}

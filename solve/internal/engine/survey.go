package engine

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// Survey is solve.SurveyFrom. Two layouts, or the proof that there is one, take as long as they need.
// All else is an extra, and is left open if it takes too much work.
func (e *Engine) Survey(ctx context.Context, p *puzzle.Puzzle, found func(puzzle.Layout)) (r Result, err error) {
	q, err := e.newQuestion(p)
	if err != nil {
		return r, err
	}
	var groups []puzzle.Block
	budget := e.budget(Optional)
	_, err = work.Within(ctx, endless, func(ctx context.Context) (err error) {
		r, err = q.count(ctx, SurveyLimit, func(n int, listed, answer puzzle.Layout) {
			switch {
			case n == 1 && found != nil:
				found(answer)
			case n == 2:
				work.Limit(ctx, budget)
			}
			groups = q.agreed(groups, q.Arrange(listed))
		})
		return err
	})
	if err == nil && r.Count > 1 && !r.Complete {
		var exact *big.Int
		if exact, err = e.method.Count(ctx, q.Problem, cheapWork); exact != nil {
			r.complete(exact)
		}
		if err != nil || q.Repeats {
			return r, err
		}
		err = e.within(ctx, budget/confirmShare, func(ctx context.Context) (err error) {
			groups, err = q.confirm(ctx, q.scatter(ctx, groups))
			return err
		})
	}
	if errors.Is(err, work.ErrSpent) && r.Count > 1 {
		return r, nil
	}
	if err != nil || r.Count == 1 {
		return r, err
	}
	r.Together = append([]puzzle.Block{}, slices.DeleteFunc(groups, func(g puzzle.Block) bool { return len(g) < 2 })...)
	slices.SortStableFunc(r.Together, func(a, b puzzle.Block) int { return int(q.number(a[0]) - q.number(b[0])) })
	return r, nil
}

// agreed returns what the groups, which are nil at first, have in common with one more layout.
func (q *question) agreed(groups []puzzle.Block, layout puzzle.Layout) []puzzle.Block {
	switch {
	case groups == nil && len(q.Elective) > 0:
		return refine([]puzzle.Block{q.Puzzle.Required()}, layout)
	case groups == nil:
		return layout
	case q.Repeats:
		return intersect(groups, layout)
	}
	return refine(groups, layout)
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
	homes := map[puzzle.Letter]int{}
	for b, block := range layout {
		for _, letter := range slices.Concat(block...) {
			homes[letter] = b
		}
	}
	finer := []puzzle.Block{}
	for _, group := range groups {
		parts := make([]puzzle.Block, len(layout))
		for _, face := range group {
			if len(face) > 0 {
				parts[homes[face[0]]] = append(parts[homes[face[0]]], face)
			}
		}
		finer = append(finer, slices.DeleteFunc(parts, func(part puzzle.Block) bool { return len(part) < 2 })...)
	}
	return finer
}

// scatter refines the groups by random layouts while that helps.
// Listed ones differ in a few letters, and these in most.
func (q *question) scatter(ctx context.Context, groups []puzzle.Block) []puzzle.Block {
	// The engine's own seed would give a layout that is already listed.
	for seed := q.engine.opts.Seed + 1; len(groups) > 0 && !q.engine.bySATAlone(); seed++ {
		on := search.Guess(ctx, q.Problem, nil, seed, quickWork(q.Problem))
		if on == nil || q.Check(q.Layout(on)) != nil {
			break
		}
		before, letters := len(groups), len(slices.Concat(groups...))
		if groups = refine(groups, q.Layout(on)); len(groups) == before && len(slices.Concat(groups...)) == letters {
			break
		}
	}
	return groups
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
			work.Charge(ctx, workPerPair*int64(len(q.Faces)*len(q.Faces)))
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

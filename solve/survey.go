package solve

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
	"github.com/blocksat/blocksat/solve/internal/search"
)

const (
	workPerPair  = 20 // of letters: what a question costs before any search
	confirmShare = 5  // what all layouts agree on is worth a fifth of the work of listing them
)

// SurveyLimit is how many layouts [Survey] lists.
const SurveyLimit = 100

// Survey is [Solve] up to [SurveyLimit], and if there are several layouts it
// also finds what all of them, listed or not, agree on. With repeats it does
// that only if it has listed them all, and without them only for the letters
// of [puzzle.Puzzle.Required]. Past the limit, a backend that can
// count without listing gives the exact number where that is cheap. With
// opts.Patience, all that follows the second layout gets a few seconds of work.
// If that is too little, Count is what was listed, and Together is nil.
func Survey(ctx context.Context, p *puzzle.Puzzle, opts Options) (Result, error) {
	return SurveyFrom(ctx, p, opts, nil)
}

// SurveyFrom is [Survey], and gives found the result's layout before it looks for others, if it does.
func SurveyFrom(ctx context.Context, p *puzzle.Puzzle, opts Options, found func(puzzle.Layout)) (r Result, _ error) {
	t, err := newTask(p, opts)
	if err != nil {
		return r, err
	}
	var groups []puzzle.Block
	budget := t.engine.Extra()
	err = work.Open(ctx, func(ctx context.Context, limit func(int64)) (err error) {
		r, err = t.count(ctx, SurveyLimit, func(n int, listed, answer puzzle.Layout) {
			switch {
			case n == 1 && found != nil:
				found(answer)
			case n == 2:
				limit(budget)
			}
			groups = t.agreed(groups, t.Arrange(listed))
		})
		return err
	})
	if err == nil && r.Count > 1 && !r.Complete {
		var exact *big.Int
		if exact, err = t.engine.Count(ctx, t.Problem, cheapWork); exact != nil {
			r.complete(exact)
		}
		if err != nil || t.Repeats {
			return r, err
		}
		err = work.Within(ctx, budget/confirmShare, func(ctx context.Context) (err error) {
			groups, err = t.confirm(ctx, t.scatter(ctx, groups))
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
	slices.SortStableFunc(r.Together, func(a, b puzzle.Block) int { return int(t.number(a[0]) - t.number(b[0])) })
	return r, nil
}

// agreed returns what the groups, which are nil at first, have in common with one more layout.
func (t *task) agreed(groups []puzzle.Block, layout puzzle.Layout) []puzzle.Block {
	if len(t.Elective) > 0 {
		layout = t.Layout(t.Core(t.Placement(layout)))
	}
	switch {
	case groups == nil:
		return layout
	case t.Repeats:
		return intersect(groups, layout)
	}
	return refine(groups, layout)
}

func (t *task) number(face puzzle.Face) problem.Letter {
	numbers, _ := t.Number(face)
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

// refine splits each group where the layout does, and drops the letters that it lacks.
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
			if len(face) == 0 {
				continue
			}
			if b, placed := homes[face[0]]; placed {
				parts[b] = append(parts[b], face)
			}
		}
		finer = append(finer, slices.DeleteFunc(parts, func(part puzzle.Block) bool { return len(part) < 2 })...)
	}
	return finer
}

// scatter refines the groups by random layouts while that helps.
// Listed ones differ in a few letters, and these in most.
func (t *task) scatter(ctx context.Context, groups []puzzle.Block) []puzzle.Block {
	// The engine's own seed would give a layout that is already listed.
	for seed := t.engine.Seed + 1; len(groups) > 0 && !t.engine.SATAlone; seed++ {
		on := search.Guess(ctx, t.Problem, nil, seed, engine.QuickWork(t.Problem))
		if on == nil || t.Check(t.Layout(on)) != nil {
			break
		}
		before, letters := len(groups), len(slices.Concat(groups...))
		if groups = refine(groups, t.Layout(on)); len(groups) == before && len(slices.Concat(groups...)) == letters {
			break
		}
	}
	return groups
}

// confirm asks of each letter if any layout parts it from its group.
func (t *task) confirm(ctx context.Context, groups []puzzle.Block) ([]puzzle.Block, error) {
	proved := map[[2]problem.Letter]bool{}
	for g := 0; g < len(groups); g++ {
		for _, face := range groups[g][1:] {
			pair := [2]problem.Letter{t.number(groups[g][0]), t.number(face)}
			if proved[pair] {
				continue
			}
			work.Charge(ctx, workPerPair*int64(len(t.Faces)*len(t.Faces)))
			layout, err := t.first(ctx, pair[:]...)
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

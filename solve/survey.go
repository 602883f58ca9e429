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
	groups := []group{t.EveryLetter()}
	if t.Repeats {
		groups = slices.Repeat(groups, len(t.Sizes))
	}
	budget := t.engine.Extra()
	err = work.Open(ctx, func(ctx context.Context, limit func(int64)) (err error) {
		r, err = t.count(ctx, SurveyLimit, func(n int, listed, answer puzzle.Layout) {
			switch {
			case n == 1 && found != nil:
				found(answer)
			case n == 2:
				limit(budget)
			}
			groups = t.agreed(groups, listed)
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
	r.Together = t.together(groups)
	return r, nil
}

// A group is letters that have shared a block in every layout so far.
type group []problem.Letter

func (g group) where(keep func(problem.Letter) bool) group {
	return slices.DeleteFunc(slices.Clone(g), func(l problem.Letter) bool { return !keep(l) })
}

func (g group) isTrivial() bool { return len(g) < 2 }

func (t *task) together(groups []group) []puzzle.Block {
	groups = slices.DeleteFunc(groups, group.isTrivial)
	slices.SortStableFunc(groups, func(a, b group) int { return int(a[0] - b[0]) })
	blocks := make([]puzzle.Block, len(groups))
	for i, g := range groups {
		for _, l := range g {
			blocks[i] = append(blocks[i], t.Faces[l])
		}
	}
	return blocks
}

// agreed returns what the groups have in common with one more layout. With repeats, it compares them block by block.
func (t *task) agreed(groups []group, layout puzzle.Layout) []group {
	if !t.Repeats {
		return t.refine(groups, t.Core(t.Placement(layout)))
	}
	for b, block := range t.Arrange(layout) {
		groups[b] = groups[b].where(func(l problem.Letter) bool { return block.HasAll(t.Faces[l]) })
	}
	return groups
}

// refine splits each group where the placement does, and drops the letters that it lacks.
func (t *task) refine(groups []group, on problem.Placement) (finer []group) {
	for _, g := range groups {
		for b := range t.Sizes {
			finer = append(finer, g.where(func(l problem.Letter) bool { return on[l].Has(b) }))
		}
	}
	return slices.DeleteFunc(finer, group.isTrivial)
}

// scatter refines the groups by random layouts while that helps.
// Listed ones differ in a few letters, and these in most.
func (t *task) scatter(ctx context.Context, groups []group) []group {
	// The engine's own seed would give a layout that is already listed.
	for seed := t.engine.Seed + 1; len(groups) > 0 && !t.engine.SATAlone; seed++ {
		on := search.Guess(ctx, t.Problem, nil, seed, engine.QuickWork(t.Problem))
		if on == nil || t.Check(t.Layout(on)) != nil {
			break
		}
		before := groups
		if groups = t.refine(groups, on); slices.EqualFunc(before, groups, slices.Equal) {
			break
		}
	}
	return groups
}

// confirm asks of each letter if any layout parts it from its group.
func (t *task) confirm(ctx context.Context, groups []group) ([]group, error) {
	proved := map[[2]problem.Letter]bool{}
	for g := 0; g < len(groups); g++ {
		for _, l := range groups[g][1:] {
			pair := [2]problem.Letter{groups[g][0], l}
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
			groups, g = t.refine(groups, t.Placement(layout)), -1
			break
		}
	}
	return groups, nil
}

package design

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// With a rule that one more block can break, a size that cannot do says nothing of the others.

func (s *shrinker) tryEverySize(ctx context.Context) error {
	if err := s.boundWithoutQuotas(ctx); err != nil || s.Optimal() {
		return err
	}
	enough := s.mostThatCouldHelp()
	last := min(enough, puzzle.MaxBlocks)
	// Until there is a layout to fall back on, each size gets little work. More room soon makes one easy to find.
	for blocks := s.AtLeast; s.Layout == nil && blocks <= last; blocks++ {
		var err error
		if blocks == s.AtLeast {
			err = s.settle(ctx, blocks, s.engine.Prover(engine.BriefWork))
		} else {
			err = s.try(ctx, blocks, anyFaces, s.engine.Prover(engine.BriefWork))
		}
		if failure(err) != nil {
			return err
		}
	}
	for !s.Optimal() && s.AtLeast <= last {
		if err := s.settle(ctx, s.AtLeast, s.prove); err != nil {
			return err
		}
	}
	switch {
	case s.Layout != nil:
		return nil
	case enough == last:
		return problem.Impossible("", "no number of blocks meets the rules")
	}
	return fmt.Errorf("no number of blocks up to the limit of %d meets the rules", puzzle.MaxBlocks)
}

// boundWithoutQuotas solves the puzzle without them, for which there are far quicker searches.
func (s *shrinker) boundWithoutQuotas(ctx context.Context) error {
	if !s.whole.Within(problem.Narrowing) {
		return nil
	}
	relaxed := *s.puzzle
	relaxed.Each, relaxed.Some = nil, nil
	r := &shrinker{puzzle: &relaxed, opts: s.opts, engine: s.engine, prove: s.engine.Prover(engine.BriefWork)}
	if err := r.fewest(ctx); err != nil {
		return err
	}
	s.AtLeast, s.Proof = r.AtLeast, r.Proof
	if withBlocks(s.puzzle, len(r.Layout)).Check(r.Layout) == nil {
		s.found(r.Layout)
	}
	return nil
}

// mostThatCouldHelp bounds the fewest blocks, if any number will do. Any layout stays one without the
// blocks that give no word a letter, are no known line and meet no "some", unless they hold letters
// that must be placed.
func (s *shrinker) mostThatCouldHelp() int {
	p := s.whole
	switch {
	case !p.Within(problem.Narrowing | problem.Exceptions):
		return math.MaxInt
	case !p.Repeats:
		return max(len(p.Faces), len(p.Puzzle.Allowed())) + 1
	}
	return len(slices.Concat(slices.Concat(p.Words, p.Doubtful)...)) + p.SplitFaces() + len(p.Known) + len(p.Quotas)
}

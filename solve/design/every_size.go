package design

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// With a rule that one more block can break, a size that cannot do says nothing of the others.

// firstLook is what each size gets until there is a layout to fall back on. More room soon makes one easy to find.
const firstLook = 3 * time.Second

func (s *shrinker) tryEverySize(ctx context.Context) error {
	if err := s.boundWithoutQuotas(ctx); err != nil || s.Optimal() {
		return err
	}
	enough := s.mostThatCouldHelp()
	last := min(enough, puzzle.MaxBlocks)
	for blocks := s.AtLeast; s.Layout == nil && blocks <= last; blocks++ {
		if err := s.try(ctx, blocks, firstLook); err != nil && !errors.Is(err, solve.ErrOutOfPatience) {
			return err
		}
	}
	for !s.Optimal() && s.AtLeast <= last {
		if err := s.try(ctx, s.AtLeast, s.opts.Patience); err != nil {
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

// try keeps a layout on so many blocks or, if there is none and none on fewer, raises the bound.
func (s *shrinker) try(ctx context.Context, blocks int, patience time.Duration) error {
	sized := withBlocks(s.puzzle, blocks)
	gate, err := answer.NewGate(sized)
	var layout puzzle.Layout
	if err == nil {
		opts := s.opts
		opts.Patience = patience
		layout, err = decide(ctx, s.engine, gate, nil, opts)
	}
	impossible, isVerdict := errors.AsType[*puzzle.NoSolutionError](err)
	switch {
	case err == nil:
		s.found(layout)
	case !isVerdict:
		return err
	case blocks > s.AtLeast:
	case impossible.Reason != "":
		s.ruledOut(blocks, impossible)
	default:
		s.refuted(gate.Problem)
	}
	return nil
}

// boundWithoutQuotas solves the puzzle without them, for which there are far quicker searches.
func (s *shrinker) boundWithoutQuotas(ctx context.Context) error {
	if !s.whole.Within(problem.Narrowing) {
		return nil
	}
	relaxed := *s.puzzle
	relaxed.Each, relaxed.Some = nil, nil
	opts := s.opts
	opts.Patience = firstLook
	r, err := Fewest(ctx, &relaxed, opts, nil)
	if err != nil {
		return err
	}
	s.AtLeast, s.Proof = r.AtLeast, r.Proof
	if gate, err := answer.NewGate(withBlocks(s.puzzle, len(r.Layout))); err == nil && gate.Check(r.Layout) == nil {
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

package design

import (
	"context"
	"errors"
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Result is the smallest layout found, and how small one could be.
type Result struct {
	Layout  puzzle.Layout
	AtLeast int    // fewer blocks are proved impossible
	Proof   string // of that, in a few words
	Stopped error  // why the search ended early, if it did
}

// Optimal reports whether the layout is proved to have the fewest blocks.
func (r Result) Optimal() bool { return len(r.Layout) == r.AtLeast }

// Fewest finds the fewest blocks that meet the puzzle's rules, whatever its
// Blocks says. It tells progress, if not nil, of each smaller layout. If no
// number of blocks will do, the error is a *[puzzle.NoSolutionError]. The proof
// can take very long, unless ctx or the Patience of opts ends it.
//
// A design usually lets a letter be on several faces, as EMMA needs, but
// [puzzle.Parse] reads a puzzle to solve, where it may not. So set p.Repeats,
// or read the puzzle with [puzzle.ReadOptions.Repeats], as the example does.
func Fewest(ctx context.Context, p *puzzle.Puzzle, opts solve.Options, progress func(Result)) (Result, error) {
	s, err := newShrinker(p, opts, func(best Extension) {
		if progress != nil {
			progress(best.Result)
		}
	})
	if err != nil {
		return Result{}, err
	}
	if len(p.Faces) > 1 {
		return Result{}, fmt.Errorf("faces gives %d sizes, which fixes the number of blocks", len(p.Faces))
	}
	err = s.fewest(ctx)
	return s.Result, err
}

func (s *shrinker) fewest(ctx context.Context) error {
	err := s.count()
	switch {
	case err != nil:
	case s.whole.Within(problem.Growable):
		if err = s.ascend(ctx); err == nil {
			err = s.descend(ctx)
		}
	default:
		err = s.tryEverySize(ctx)
	}
	if s.Layout != nil {
		s.Stopped, err = err, nil
	}
	return err
}

// count sets the bound that counting gives.
func (s *shrinker) count() error {
	p, err := problem.New(withBlocks(s.puzzle, puzzle.MaxBlocks))
	if err != nil {
		return err
	}
	if err := p.Contradiction(); err != nil {
		return err
	}
	s.whole, s.enough = p, puzzle.MaxBlocks
	s.AtLeast, s.Proof = 1, "there must be one"
	raise := func(blocks int, proof string) {
		if blocks > s.AtLeast {
			s.AtLeast, s.Proof = blocks, proof
		}
	}
	if w, blocks := p.Widest(); blocks > 0 {
		raise(blocks, fmt.Sprintf("%s needs %d", s.puzzle.Words[w], blocks))
	}
	raise(len(p.Known), fmt.Sprintf("%d are known", len(p.Known)))
	needed, faces := p.Needed(), p.Sizes[0]
	raise((needed+faces-1)/faces,
		fmt.Sprintf("the letters need at least %d faces, and a block has %d", needed, faces))
	if s.AtLeast > puzzle.MaxBlocks {
		return errTooManyBlocks
	}
	return nil
}

// ascend finds a first layout. If local search does not, perhaps nothing can meet the rules.
func (s *shrinker) ascend(ctx context.Context) error {
	err := s.guess(ctx)
	for err == nil && s.Layout == nil {
		blocks := s.AtLeast
		if blocks > puzzle.MaxBlocks {
			return errTooManyBlocks
		}
		if err = s.settle(ctx, blocks, s.engine.Prover(work.Endless)); err == nil && s.Layout == nil {
			err = s.refuteForAll(ctx, withBlocks(s.puzzle, blocks))
		}
	}
	return err
}

// refuteForAll returns a NoSolutionError if the rules that conflict on these
// blocks also conflict on as many as could ever help them.
func (s *shrinker) refuteForAll(ctx context.Context, sized *puzzle.Puzzle) error {
	rules, err := solve.Conflict(ctx, sized, s.opts)
	if err != nil {
		return err
	}
	core, err := problem.New(withBlocks(sized.Only(rules), puzzle.MaxBlocks))
	if err != nil {
		return err
	}
	// On fewer blocks the alphabet might not all be placed, which would be another puzzle.
	enough := max(enoughBlocks(core), sized.Blocks)
	if enough > puzzle.MaxBlocks {
		return nil
	}
	_, err = solve.Solve(ctx, withBlocks(core.Puzzle, enough), 1, s.opts)
	if !errors.Is(err, puzzle.ErrNoSolution) {
		return err
	}
	names := sized.DescribeAll(rules)
	return &puzzle.NoSolutionError{Reason: "on any number of blocks, these cannot all hold: " + text.And(names)}
}

// enoughBlocks returns a number of blocks past which more never help. One block
// for each letter of each word is such a number. So is this: a "not" word of n
// letters fails for a few letters that are on fewer than n blocks; keep those
// blocks and the known ones, and give all other letters blocks of their own.
func enoughBlocks(p *problem.Problem) int {
	if !p.Repeats {
		return len(p.Faces)
	}
	separate, confined := 0, p.Needed()
	for _, word := range p.Words {
		separate += len(word)
	}
	for _, word := range p.Forbidden() {
		confined += len(word) - 1
	}
	return len(p.Known) + p.SplitFaces() + min(separate, confined)
}

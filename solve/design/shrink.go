package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A shrinker asks the engine for ever fewer blocks and, on an owned set, ever fewer new faces.
type shrinker struct {
	Extension
	puzzle   *puzzle.Puzzle
	set      *ownedSet // or nil
	opts     solve.Options
	engine   *engine.Engine
	prove    engine.Decider // about blocks
	progress func(Extension)

	whole        *problem.Problem // on the most blocks
	enough       int              // blocks, past which more cannot help
	countedFaces int              // new ones that any number of blocks needs
}

func newShrinker(p *puzzle.Puzzle, opts solve.Options, progress func(Extension)) (*shrinker, error) {
	e, err := opts.Engine()
	if err != nil {
		return nil, err
	}
	return &shrinker{puzzle: p, opts: opts, engine: e, prove: e.Prover(e.Patience), progress: progress}, nil
}

const anyFaces = puzzle.MaxBlocks * puzzle.MaxFaces

var errTooManyBlocks = fmt.Errorf("the words need more than the limit of %d blocks", puzzle.MaxBlocks)

func withBlocks(p *puzzle.Puzzle, blocks int) *puzzle.Puzzle {
	sized := *p
	sized.Blocks = blocks
	return &sized
}

// pose returns the problem for so many blocks, and the checker that its layouts must pass.
func (s *shrinker) pose(blocks, mostNew int) (*problem.Problem, func(puzzle.Layout) (puzzle.Layout, error), error) {
	if s.set == nil {
		gate, err := engine.NewGate(withBlocks(s.puzzle, blocks))
		if err != nil {
			return nil, nil, err
		}
		return gate.Problem, gate.PassTrimmed, nil
	}
	p, err := problem.NewExtension(s.set.unmet, s.set.grown(blocks))
	if err != nil {
		return nil, nil, err
	}
	p.MostNew = mostNew
	return p, func(layout puzzle.Layout) (puzzle.Layout, error) { return layout, s.set.check(layout, mostNew) }, nil
}

// near returns what is worth keeping of the best layout, for local search to start from.
func (s *shrinker) near(p *problem.Problem) problem.Placement {
	switch {
	case s.set != nil:
		return p.Placement(s.Layout)
	case !p.Repeats || len(s.Layout) != len(p.Sizes)+1:
		return nil
	}
	fullest := slices.SortedStableFunc(slices.Values(s.Layout), func(a, b puzzle.Block) int {
		return len(slices.Concat(b...)) - len(slices.Concat(a...))
	})
	return p.Placement(fullest[:len(p.Sizes)])
}

// try keeps a layout on so many blocks. If there is none, the error is a *[puzzle.NoSolutionError].
func (s *shrinker) try(ctx context.Context, blocks, mostNew int, decide engine.Decider) error {
	p, pass, err := s.pose(blocks, mostNew)
	if err != nil {
		return err
	}
	on, err := decide(ctx, p, s.near(p))
	if on == nil {
		return cmp.Or[error](err, &puzzle.NoSolutionError{Searched: true})
	}
	layout, err := pass(p.Layout(on))
	if err == nil {
		s.found(layout)
	}
	return err
}

func (s *shrinker) found(layout puzzle.Layout) {
	s.Layout = layout
	if s.set != nil {
		s.NewFaces, s.AtLeastFaces = len(s.set.newFaces(layout)), s.countedFaces
	}
	if s.progress != nil {
		s.progress(s.Extension)
	}
}

// settle is try for a number of blocks that, if it cannot do, shows that more are needed.
func (s *shrinker) settle(ctx context.Context, blocks int, decide engine.Decider) error {
	err := s.try(ctx, blocks, anyFaces, decide)
	verdict, refuted := errors.AsType[*puzzle.NoSolutionError](err)
	if !refuted {
		return err
	}
	s.AtLeast, s.Proof = blocks+1, fmt.Sprintf("on %d, %s", blocks, verdict.Reason)
	if p, _, err := s.pose(blocks, anyFaces); err == nil {
		method := "complete search"
		if s.engine.DecidesBySAT(p) {
			method = "SAT"
		}
		s.Proof = fmt.Sprintf("%s shows that %d cannot do", method, blocks)
	}
	return nil
}

// failure returns nil for the errors that only say that a try found no layout.
func failure(err error) error {
	if errors.Is(err, solve.ErrOutOfPatience) || errors.Is(err, puzzle.ErrNoSolution) {
		return nil
	}
	return err
}

// guess looks for any layout, with ever more room and then with more work.
func (s *shrinker) guess(ctx context.Context) error {
	most := min(s.enough, puzzle.MaxBlocks)
	const harderTimes = 8
	room := 0
	if !s.engine.GivesUpCheaply() {
		room = s.AtLeast // so that there is a layout before the first hard question
	}
	for _, decide := range []engine.Decider{s.engine.Guesser(1), s.engine.Guesser(harderTimes)} {
		for extra, blocks := room, 0; blocks < most && s.Layout == nil; extra = max(1, 2*extra) {
			blocks = min(s.AtLeast+extra, most)
			if err := failure(s.try(ctx, blocks, anyFaces, decide)); err != nil {
				return err
			}
		}
	}
	return nil
}

// descend takes away one block after another, and then new faces. It relies on this: if some number of
// blocks cannot do, no smaller one can. On an owned set, quick guesses at both come before each long
// search, so that the best so far is good whenever that is stopped.
func (s *shrinker) descend(ctx context.Context) (err error) {
	for err == nil && !s.Optimal() {
		if s.set != nil {
			err = cmp.Or(failure(s.fewerBlocks(ctx)), failure(s.fewerFaces(ctx, s.engine.Guesser(1))))
		}
		if err == nil && !s.Optimal() {
			err = s.settle(ctx, len(s.Layout)-1, s.prove)
		}
	}
	if failure(err) != nil {
		return err
	}
	return cmp.Or(s.fewerFaces(ctx, s.engine.Prover(s.engine.Extra())), err)
}

func (s *shrinker) fewerBlocks(ctx context.Context) (err error) {
	for err == nil && !s.Optimal() {
		err = s.try(ctx, len(s.Layout)-1, anyFaces, s.engine.Guesser(1))
	}
	return err
}

func (s *shrinker) fewerFaces(ctx context.Context, decide engine.Decider) (err error) {
	for err == nil && s.NewFaces > s.AtLeastFaces {
		err = s.try(ctx, len(s.Layout), s.NewFaces-1, decide)
	}
	if errors.Is(err, puzzle.ErrNoSolution) {
		s.AtLeastFaces, err = s.NewFaces, nil
	}
	return err
}

package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/answer"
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
	engine   *engine.Engine
	effort   engine.Effort // for a proof about blocks
	progress func(Extension)

	whole        *problem.Problem // on the most blocks
	enough       int              // blocks, past which more cannot help
	countedFaces int              // new ones that any number of blocks needs
}

func newShrinker(p *puzzle.Puzzle, opts solve.Options, progress func(Extension)) (*shrinker, error) {
	e, err := engine.New(opts)
	return &shrinker{puzzle: p, engine: e, effort: engine.Patient, progress: progress}, err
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
		gate, err := answer.NewGate(withBlocks(s.puzzle, blocks))
		if err != nil {
			return nil, nil, err
		}
		return gate.Problem, func(layout puzzle.Layout) (puzzle.Layout, error) { return engine.Pass(gate, layout) }, nil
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
func (s *shrinker) try(ctx context.Context, blocks, mostNew int, effort engine.Effort) error {
	p, pass, err := s.pose(blocks, mostNew)
	if err != nil {
		return err
	}
	on, err := s.engine.Decide(ctx, p, s.near(p), effort)
	if on == nil {
		return cmp.Or[error](err, &puzzle.NoSolutionError{})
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
func (s *shrinker) settle(ctx context.Context, blocks int, effort engine.Effort) error {
	err := s.try(ctx, blocks, anyFaces, effort)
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
	room := 0
	if !s.engine.GivesUpCheaply() {
		room = s.AtLeast // so that there is a layout before the first hard question
	}
	for _, effort := range []engine.Effort{engine.Quick, engine.Harder} {
		for extra, blocks := room, 0; blocks < most && s.Layout == nil; extra = max(1, 2*extra) {
			blocks = min(s.AtLeast+extra, most)
			if err := failure(s.try(ctx, blocks, anyFaces, effort)); err != nil {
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
			err = cmp.Or(failure(s.fewerBlocks(ctx)), failure(s.fewerFaces(ctx, engine.Quick)))
		}
		if err == nil && !s.Optimal() {
			err = s.settle(ctx, len(s.Layout)-1, s.effort)
		}
	}
	if failure(err) != nil {
		return err
	}
	return cmp.Or(s.fewerFaces(ctx, engine.Optional), err)
}

func (s *shrinker) fewerBlocks(ctx context.Context) (err error) {
	for err == nil && !s.Optimal() {
		err = s.try(ctx, len(s.Layout)-1, anyFaces, engine.Quick)
	}
	return err
}

func (s *shrinker) fewerFaces(ctx context.Context, effort engine.Effort) (err error) {
	for err == nil && s.NewFaces > s.AtLeastFaces {
		err = s.try(ctx, len(s.Layout), s.NewFaces-1, effort)
	}
	if errors.Is(err, puzzle.ErrNoSolution) {
		s.AtLeastFaces, err = s.NewFaces, nil
	}
	return err
}

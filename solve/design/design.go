// Package design chooses the letters for a set of blocks: the fewest blocks
// that spell every word, or the layout that spells the most words.
//
// Both searches get better with time. If the context ends or the backend fails after
// a layout was found, they return the best so far and no error; the result says what is proved.
package design

import (
	"context"
	"errors"
	"sync"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// Layout returns a layout for the puzzle's number of blocks, as [solve.Solve]
// would, but tries local search first. If there is none, the error is a *[puzzle.NoSolutionError].
func Layout(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (puzzle.Layout, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	gate, err := answer.NewGate(p)
	if err != nil {
		return nil, err
	}
	if on := search.Guess(ctx, gate.Problem, nil, opts.Seed, quickWork(gate.Problem)); on != nil {
		return gate.PassTrimmed(gate.Layout(on))
	}
	return decide(ctx, gate, nil, opts)
}

func newEngine(o solve.Options) (*engine.Engine, error) {
	return engine.New(string(o.Backend), o.Solver, o.Seed, (*engine.Stats)(o.Stats))
}

// quickWork is enough local search for a puzzle that has a little room.
func quickWork(p *problem.Problem) int64 {
	letters := len(p.Faces)
	for _, word := range p.Words {
		letters += len(word)
	}
	return 2000 * int64(letters) * int64(len(p.Sizes))
}

// decide runs local search beside the backend: the one finds layouts, and the
// other proves that there is none. So that timing does not choose the layout,
// the backend's counts only after local search has had a fixed amount of work.
func decide(ctx context.Context, gate *answer.Gate, near problem.Placement, opts solve.Options) (puzzle.Layout, error) {
	const headStart = 7 // rounds of local search, each twice as long as the last
	e, err := newEngine(opts)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var exact solve.Result
	done := make(chan struct{})
	untilDone, finish := context.WithCancel(ctx)
	defer finish()
	startExact := sync.OnceFunc(func() {
		go func() {
			defer close(done)
			defer finish()
			if exact, err = solve.Solve(ctx, gate.Puzzle, 1, opts); errors.Is(err, puzzle.ErrNoSolution) {
				cancel()
			}
		}()
	})
	if e.CanStop() {
		startExact()
	}
	for round, local := 0, ctx; search.CanGuess(gate.Problem) && local.Err() == nil; round++ {
		if round == headStart {
			startExact()
			local = untilDone
		}
		if on := search.Guess(local, gate.Problem, near, opts.Seed+uint64(round), quickWork(gate.Problem)<<min(round, 16)); on != nil {
			cancel()
			startExact()
			<-done
			return gate.PassTrimmed(gate.Layout(on))
		}
	}
	startExact()
	<-done
	return exact.Layout, err
}

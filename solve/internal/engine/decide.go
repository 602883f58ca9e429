package engine

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// A Decider returns a placement, or nil if it proves that there is none. If its work is not enough, the
// error is [work.ErrSpent]. Local search starts from near, which may be nil, unless a SAT backend was named.
type Decider func(ctx context.Context, p *problem.Problem, near problem.Placement) (problem.Placement, error)

// Guesser has so many times the work that finds a layout where there is room. Only a named SAT backend proves anything.
func (e *Engine) Guesser(times int64) Decider {
	return func(ctx context.Context, p *problem.Problem, near problem.Placement) (problem.Placement, error) {
		if e.SATAlone {
			return e.prove(ctx, p, times*quickSATWork)
		}
		if on := search.Guess(ctx, p, near, e.Seed, times*QuickWork(p)); on != nil {
			e.Stats.credit("local")
			return on, nil
		}
		return nil, cmp.Or(ctx.Err(), work.ErrSpent)
	}
}

// Prover has the given work for the backend's proof, and as much for local search
// beside it, since that may see at once that its split of the words cannot fit.
func (e *Engine) Prover(amount int64) Decider {
	return func(ctx context.Context, p *problem.Problem, near problem.Placement) (problem.Placement, error) {
		if e.SATAlone {
			return e.prove(ctx, p, amount)
		}
		if on, err := e.Guesser(1)(ctx, p, near); !errors.Is(err, work.ErrSpent) {
			return on, err
		}
		if !search.CanGuess(p) || e.provesBySets(p) {
			return e.prove(ctx, p, amount)
		}
		return e.proveBesideGuesses(ctx, p, near, amount)
	}
}

// provesBySets reports whether the proof is direct search with repeats. That has local
// search among its strategies, so a second one beside it would only take a core from it.
func (e *Engine) provesBySets(p *problem.Problem) bool {
	return p.Repeats && search.RefutesWell(p) && !e.DecidesBySAT(p)
}

// WebAssembly runs one goroutine until it blocks, so there the two go one after the other.
const sideBySide = runtime.GOARCH != "wasm"

// proveBesideGuesses takes the backend's layout only after a head start, so that timing does not choose the layout.
func (e *Engine) proveBesideGuesses(
	ctx context.Context, p *problem.Problem, near problem.Placement, amount int64,
) (problem.Placement, error) {
	both, stop := context.WithCancel(ctx)
	defer stop()
	var guessed problem.Placement
	var guessing, ahead sync.WaitGroup
	ahead.Add(1)
	guessing.Go(func() {
		letAhead := sync.OnceFunc(ahead.Done)
		defer letAhead()
		for round, left := 1, amount; left > 0 && both.Err() == nil; round++ {
			if round == headStart {
				if letAhead(); !sideBySide {
					break // the proof has the machine to itself
				}
			}
			turn := min(QuickWork(p)<<min(round, lastLongerRound), left)
			if guessed = search.Guess(both, p, near, e.Seed+uint64(round), turn); guessed != nil {
				stop()
			}
			left -= turn
		}
	})
	if !sideBySide || !e.Solver.Stops {
		ahead.Wait()
	}
	on, err := e.prove(both, p, amount)
	if on != nil || err != nil {
		ahead.Wait()
	}
	if !errors.Is(err, work.ErrSpent) {
		stop()
	}
	guessing.Wait()
	switch {
	case guessed != nil:
		e.Stats.credit("local")
		return guessed, nil
	case err != nil:
		return nil, cmp.Or(ctx.Err(), err)
	}
	return on, nil
}

func (e *Engine) prove(ctx context.Context, p *problem.Problem, amount int64) (problem.Placement, error) {
	var layout puzzle.Layout
	err := work.Within(ctx, amount, func(ctx context.Context) (err error) {
		if p.Owned == nil {
			layout, err = e.First(ctx, p, nil)
		} else {
			layout, err = e.grant(ctx, p.Source, encode.Wish{Blocks: p.Owned, MostNew: p.MostNew})
		}
		return err
	})
	if layout == nil {
		return nil, err
	}
	if p.Owned != nil {
		return search.TrimNew(p, p.Placement(layout)), nil
	}
	return p.Placement(layout), nil
}

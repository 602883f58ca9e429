package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// An Effort says how much work a question is worth.
type Effort int

// The efforts.
const (
	Quick    Effort = iota // a short local search and no proof, or a short run of a named SAT backend
	Harder                 // a longer one
	Brief                  // a few seconds, whatever the patience
	Optional               // Brief, unless the patience is endless
	Patient                // the patience
	Endless
)

const endless = math.MaxInt64

func (e *Engine) budget(effort Effort) int64 {
	patience := int64(e.opts.Patience)
	switch {
	case effort == Quick:
		return quickSATWork
	case effort == Harder:
		return quickSATWork * harderTimes
	case effort == Brief:
		return briefWork
	case effort == Endless || patience <= 0:
		return endless
	case effort == Optional:
		return min(patience, briefWork)
	}
	return patience
}

// within ends a task of the backend's when it has done so much work.
func (e *Engine) within(ctx context.Context, budget int64, task func(context.Context) error) error {
	if budget == endless {
		return task(ctx)
	}
	_, err := work.Within(ctx, budget, func(ctx context.Context) error {
		if !e.pipeline.counts { // such a solver is charged the time that it takes
			defer time.AfterFunc(time.Duration(budget), func() { work.Charge(ctx, budget) }).Stop()
		}
		return task(ctx)
	})
	return err
}

// Decide returns a placement, or nil if it proves that there is none. Local search starts
// from near, which may be nil, unless a SAT backend was named. If the effort is not enough,
// the error is [work.ErrSpent].
func (e *Engine) Decide(
	ctx context.Context, p *problem.Problem, near problem.Placement, effort Effort,
) (problem.Placement, error) {
	d := &decision{Engine: e, problem: p, near: near, budget: e.budget(effort), ahead: make(chan struct{})}
	if e.bySATAlone() {
		return d.prove(ctx, d.budget)
	}
	first := quickWork(p)
	if effort == Harder {
		first *= harderTimes
	}
	on := d.guess(ctx, 0, first)
	var err error
	switch {
	case on != nil:
	case effort <= Harder:
		err = cmp.Or(ctx.Err(), work.ErrSpent)
	case search.CanGuess(p) && !e.provesBySets(p):
		on, err = race(ctx, func(err error) bool { return !errors.Is(err, work.ErrSpent) }, d.searchLocally, d.proveBeside)
	default:
		on, err = d.prove(ctx, d.budget)
	}
	if on != nil && d.guessed {
		e.opts.Stats.credit("local")
	}
	return on, err
}

// provesBySets reports whether the proof is direct search with repeats. That has local
// search among its strategies, so a second one beside it would only take a core from it.
func (e *Engine) provesBySets(p *problem.Problem) bool {
	_, racing := e.method.(both)
	return !racing && p.Repeats && search.RefutesWell(p) && !e.DecidesBySAT(p)
}

// A decision races local search, which finds layouts, against the backend, which proves that there is
// none. So that timing does not choose the layout, the backend's counts only after a head start.
// Each has the whole budget, since local search may see at once that its split of the words cannot fit.
type decision struct {
	*Engine
	problem *problem.Problem
	near    problem.Placement
	budget  int64
	ahead   chan struct{} // closed after the head start
	guessed bool
}

// WebAssembly runs one goroutine until it blocks, so there the two go one after the other.
const sideBySide = runtime.GOARCH != "wasm"

func (d *decision) guess(ctx context.Context, round int, amount int64) problem.Placement {
	on := search.Guess(ctx, d.problem, d.near, d.opts.Seed+uint64(round), amount)
	d.guessed = on != nil
	return on
}

func (d *decision) searchLocally(ctx context.Context) (problem.Placement, error) {
	letAhead := sync.OnceFunc(func() { close(d.ahead) })
	defer letAhead()
	for round, left := 1, d.budget; left > 0 && ctx.Err() == nil; round++ {
		if round == headStart {
			letAhead()
			if !sideBySide {
				break // the proof has the machine to itself
			}
		}
		amount := min(quickWork(d.problem)<<min(round, lastLongerRound), left)
		if on := d.guess(ctx, round, amount); on != nil {
			return on, nil
		}
		left -= amount
	}
	return nil, cmp.Or(ctx.Err(), work.ErrSpent)
}

func (d *decision) proveBeside(ctx context.Context) (problem.Placement, error) {
	if !sideBySide || !d.pipeline.stops {
		if err := d.awaitHeadStart(ctx); err != nil {
			return nil, err
		}
	}
	on, err := d.prove(ctx, d.budget)
	if on != nil || err != nil {
		if err := d.awaitHeadStart(ctx); err != nil {
			return nil, err
		}
	}
	return on, err
}

func (d *decision) awaitHeadStart(ctx context.Context) error {
	select {
	case <-d.ahead:
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (d *decision) prove(ctx context.Context, budget int64) (problem.Placement, error) {
	p := d.problem
	var layout puzzle.Layout
	err := d.within(ctx, budget, func(ctx context.Context) (err error) {
		if p.Owned == nil {
			layout, err = d.method.First(ctx, p, nil)
		} else {
			layout, err = d.pipeline.ask(ctx, p.Source, encode.Extension{Blocks: p.Owned, MostNew: p.MostNew})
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

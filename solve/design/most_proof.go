package design

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// The most words times blocks for which a proof is tried.
const (
	alwaysProvable = 56  // takes seconds at worst
	oftenProvable  = 400 // is safe only where something ends the proof
)

// isSmall reports whether to try for a proof. It goes by size and not by time,
// so that the same input has the same answer.
func (c *contest) isSmall(timed bool) bool {
	size := len(c.Optional) * c.openBlocks()
	return size <= alwaysProvable || size <= oftenProvable && (timed || c.owned != nil)
}

// prove asks SAT for a better layout than the best, until there is none.
func (c *contest) prove(ctx context.Context, best *attempt, opts solve.Options) (optimal bool, err error) {
	e, err := newEngine(opts)
	if err != nil {
		return false, err
	}
	if c.owned != nil {
		var stop context.CancelFunc
		ctx, stop = within(ctx, opts.Patience/sideShare)
		defer stop()
	}
	for best.score < c.total {
		better, err := c.better(ctx, e, c.total-best.score-1)
		if better == nil {
			return err == nil, causeOf(ctx, err)
		}
		*best = c.attempt(better)
	}
	return true, nil
}

// better returns a placement that misses no more than a weight, or nil.
func (c *contest) better(ctx context.Context, e *engine.Engine, mostMissed int64) (problem.Placement, error) {
	p := *c.Puzzle
	p.Words = slices.Concat(c.rules.Words, c.samples)
	if c.owned == nil {
		wish := encode.Wish{Weights: c.Weights, MostMissed: mostMissed, AtMostOnce: c.Distinct, AtLeastOnce: c.KeepAll}
		layout, err := e.Fulfil(ctx, &p, wish)
		if layout == nil {
			return nil, err
		}
		return c.Placement(layout), nil
	}
	p.Repeats, p.Alphabet, p.Omit = c.rules.Repeats, c.rules.Alphabet, c.rules.Omit
	question := encode.Extension{
		Blocks: c.extension.Blocks, MostNew: anyFaces, Weights: c.Weights, MostMissed: mostMissed,
	}
	layout, err := e.Extend(ctx, &p, question)
	if layout == nil {
		return nil, err
	}
	// The formula knew only the letters of its own words.
	on := c.extension.Read(layout)
	for l, painted := range c.Painted {
		on[l] |= painted
	}
	return on, nil
}

package design

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/solve"
)

// isSmall reports whether to try for a proof. It goes by size and not by time,
// so that the same input has the same answer. A deadline makes a longer try safe.
func (c *contest) isSmall(timed bool) bool {
	most := 56
	if timed {
		most = 400
	}
	return len(c.Optional)*len(c.Sizes) <= most
}

// prove asks SAT for a better layout than the best, until there is none.
func (c *contest) prove(ctx context.Context, best *attempt, opts solve.Options) (optimal bool, err error) {
	e, err := newEngine(opts)
	if err != nil {
		return false, err
	}
	p := *c.Puzzle
	p.Words = slices.Concat(c.rules.Words, c.samples)
	wish := encode.Wish{Weights: c.Weights, AtMostOnce: c.Distinct, AtLeastOnce: c.KeepAll}
	for best.score < c.total {
		wish.MostMissed = c.total - best.score - 1
		better, err := e.Fulfil(ctx, &p, wish)
		if better == nil {
			return err == nil, err
		}
		*best = c.attempt(c.Placement(better))
	}
	return true, nil
}

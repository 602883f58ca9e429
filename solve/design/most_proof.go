package design

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/backend"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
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
	newSolver, err := backend.SAT(string(opts.Backend))
	if err != nil {
		return false, err
	}
	for best.score < c.total {
		e, err := c.encodeBetter(ctx, best.score)
		if err != nil {
			return false, err
		}
		result, err := newSolver.Solve(ctx, e.Formula)
		if result.Status != sat.Sat {
			return err == nil, err
		}
		*best = c.attempt(c.Placement(decode.Layout(e, result.Model)))
	}
	return true, nil
}

func (c *contest) encodeBetter(ctx context.Context, score int64) (*encode.Encoding, error) {
	p := *c.Puzzle
	required := len(c.rules.Words)
	p.Words = slices.Concat(c.rules.Words, c.samples)
	e, err := encode.Layout(ctx, &p, encode.Options{Selectors: true})
	if err != nil {
		return nil, err
	}
	var unspelled []cnf.Lit
	for _, s := range e.Selectors {
		if s.Rule.Key == puzzle.KeyWords && s.Rule.Index >= required {
			unspelled = append(unspelled, s.Lit.Not())
		} else {
			e.Formula.Add(s.Lit)
		}
	}
	e.Formula.WeighAtMost(unspelled, c.Weights, c.total-score-1)
	if c.Distinct {
		for row := range slices.Chunk(e.Lits(), len(c.Sizes)) {
			if e.Formula.AtMostOne(row); c.KeepAll {
				e.Formula.Add(row...)
			}
		}
	}
	return e, nil
}

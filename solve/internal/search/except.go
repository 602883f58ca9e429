package search

import (
	"context"
	"iter"

	"github.com/blocksat/blocksat/internal/problem"
)

// eachCase yields a problem for each choice of the words that cannot be spelled, which are then "not" words.
// No layout is in two cases, and each has every short cut again. Most problems are one case.
func eachCase(ctx context.Context, p *problem.Problem) iter.Seq[*problem.Problem] {
	return func(yield func(*problem.Problem) bool) {
		var choose func(missed []int, from int) (goOn bool)
		choose = func(missed []int, from int) bool {
			if len(missed) == p.Except {
				one := p.Excepting(missed)
				return ctx.Err() == nil && (one == nil || yield(one))
			}
			for w := from; w < len(p.Doubtful); w++ {
				if !choose(append(missed, w), w+1) {
					return false
				}
			}
			return true
		}
		choose(nil, 0)
	}
}

func searchCases(ctx context.Context, p *problem.Problem, full bool, seed uint64, visit func(placement) bool) error {
	goOn := true
	for one := range eachCase(ctx, p) {
		err := searchWith(ctx, one, full, strategiesFor(one, full, seed), func(on placement) bool {
			goOn = visit(on)
			return goOn
		})
		if err != nil || !goOn {
			return err
		}
	}
	return ctx.Err()
}

// wordsAlone returns the problem without the rules that only take layouts away.
func wordsAlone(p *problem.Problem) *problem.Problem {
	loose := *p
	loose.Not, loose.Known, loose.Quotas = nil, nil, nil
	return &loose
}

// WordsRefute reports whether, in every case, the words leave no layout even without the other rules.
// On too few blocks they mostly do, and the search by sets of blocks shows it. It needs [WordsMayRefute].
func WordsRefute(ctx context.Context, p *problem.Problem, seed uint64) (bool, error) {
	for one := range eachCase(ctx, p) {
		if on, err := Any(ctx, wordsAlone(one), seed); on != nil || err != nil {
			return false, err
		}
	}
	return ctx.Err() == nil, ctx.Err()
}

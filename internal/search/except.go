package search

import (
	"context"

	"github.com/blocksat/blocksat/internal/problem"
)

// searchCases searches once for each choice of the words that cannot be spelled, which are then
// "not" words. No layout is in two cases, and each has every short cut again. Most problems are one case.
func searchCases(ctx context.Context, p *problem.Problem, full bool, seed uint64, visit func(placement) bool) error {
	goOn := true
	var choose func(missed []int, from int) error
	choose = func(missed []int, from int) (err error) {
		if len(missed) < p.Except {
			for w := from; w < len(p.Doubtful) && goOn && err == nil; w++ {
				err = choose(append(missed, w), w+1)
			}
			return err
		}
		one := p.Excepting(missed)
		if one == nil {
			return ctx.Err()
		}
		return searchWith(ctx, one, full, strategiesFor(one, full, seed), func(on placement) bool {
			goOn = visit(on)
			return goOn
		})
	}
	return choose(nil, 0)
}

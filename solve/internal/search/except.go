package search

import (
	"context"
	"iter"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// eachCase yields a problem for each choice of the words that cannot be spelled, which are then "not" words.
// Each has every short cut again, and most problems are one case. Without repeats no layout is in two.
// With them layouts are not listed, so a case also says which split of each such word is painted.
func eachCase(ctx context.Context, p *problem.Problem) iter.Seq[*problem.Problem] {
	return func(yield func(*problem.Problem) bool) {
		painted := *p
		painted.Doubtful = slices.Clone(p.Doubtful)
		var choose func(missed []int, from int) (goOn bool)
		choose = func(missed []int, from int) bool {
			if len(missed) == p.Except {
				one := painted.Excepting(missed)
				return ctx.Err() == nil && (one == nil || yield(one))
			}
			for w := from; w < len(p.Doubtful); w++ {
				wholes := p.Doubtful[w : w+1]
				if p.Repeats {
					wholes = p.Wholes(w, p.Doubtful[w])
				}
				for _, painted.Doubtful[w] = range wholes {
					if !choose(append(missed, w), w+1) {
						return false
					}
				}
				painted.Doubtful[w] = p.Doubtful[w]
			}
			return true
		}
		choose(nil, 0)
	}
}

// WordsRefute reports whether, in every case, the words leave no layout even without the other rules.
// On too few blocks they mostly do, and the search by sets of blocks shows it. It needs [WordsMayRefute].
func WordsRefute(ctx context.Context, p *problem.Problem, seed uint64) (bool, error) {
	for one := range eachCase(ctx, p) {
		one.Not, one.Known, one.Quotas = nil, nil, nil // which only take layouts away
		if on, err := Any(ctx, one, seed); on != nil || err != nil {
			return false, err
		}
	}
	return ctx.Err() == nil, ctx.Err()
}

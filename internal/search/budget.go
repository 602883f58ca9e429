package search

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/problem"
)

// A Budget is the work that is left for a series of searches, in units of very roughly a nanosecond.
type Budget int64

// ErrSpent ends a search whose budget has run out.
var ErrSpent = errors.New("the search has used up its work")

// Layouts is [Layouts] if full is set, and else visits layouts as [Any] finds them. It takes its work from the budget.
func (b *Budget) Layouts(ctx context.Context, p *problem.Problem, full bool, visit func(problem.Placement) bool) error {
	strategies := strategiesFor(p, full, 0)
	shares := 0
	for _, s := range strategies {
		shares += s.share
	}
	return searchWith(&turnCounter{ctx, b, Budget(turnWork * shares / len(strategies))}, p, full, strategies, visit)
}

// A turnCounter charges for an average turn whenever the strategies ask whether
// to go on, which they do once before each turn, on any number of cores.
type turnCounter struct {
	context.Context
	left *Budget
	turn Budget
}

func (c *turnCounter) Err() error {
	if *c.left <= 0 {
		return ErrSpent
	}
	*c.left -= c.turn
	return c.Context.Err()
}

package engine

import (
	"context"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// A Wishlist asks for the layout that spells the most weight of optional words.
type Wishlist struct {
	search.Wishlist
	// Asked is the puzzle for a proof. Its last words are one for each optional word.
	Asked *puzzle.Puzzle
}

// OpenBlocks returns the number of blocks that have a face to choose.
func (w *Wishlist) OpenBlocks() (open int) {
	for b := range w.Sizes {
		if w.Owned == nil || w.Blanks[b] > 0 {
			open++
		}
	}
	return open
}

// A Best is the best placement found for a wish list.
type Best struct {
	search.Attempt
	Optimal bool
	Stopped error // why a proof ended early, if one did
}

// Most anneals, and for a short list asks SAT for a better layout until there is none.
// It goes by size and not by time, so that the same input has the same answer.
func (e *Engine) Most(ctx context.Context, w *Wishlist, progress func(score int64)) Best {
	size := len(w.Optional) * w.OpenBlocks()
	provable := size <= alwaysProvable || size <= oftenProvable && (e.Persist || w.Owned != nil)
	best := Best{Attempt: w.Attempt(w.Start)}
	// A named SAT backend climbs alone where it can. A long list is beyond it.
	if best.Score < w.Total && (!provable || !e.SATAlone) {
		e.Stats.credit("local")
		amount := int64(mostAnnealingWork)
		if e.Persist && !provable {
			amount = work.Endless
		}
		best.Attempt = w.Anneal(ctx, e.Seed, amount, progress)
	}
	if provable {
		amount := int64(work.Endless)
		if w.Owned != nil {
			amount = e.Extra()
		}
		best.Stopped = work.Within(ctx, amount, func(ctx context.Context) error { return e.better(ctx, w, &best) })
	}
	best.Optimal = best.Score == w.Total || provable && best.Stopped == nil
	if w.Owned != nil {
		best.On = w.Trim(best.On)
	}
	return best
}

// better returns no error only once nothing beats the best.
func (e *Engine) better(ctx context.Context, w *Wishlist, best *Best) error {
	for best.Score < w.Total {
		layout, err := e.grant(ctx, w.Asked, encode.Wish{
			Weights: w.Weights, MostMissed: w.Total - best.Score - 1,
			Blocks: w.Owned, MostNew: w.MostNew, AtMostOnce: w.Distinct, AtLeastOnce: w.KeepAll,
		})
		if layout == nil {
			return err
		}
		on := w.Placement(layout)
		for l, painted := range w.Painted { // the formula knew only the letters of its own words
			on[l] |= painted
		}
		best.Attempt = w.Attempt(on)
	}
	return nil
}

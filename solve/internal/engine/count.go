package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// counterWork says what the counter may spend after n layouts are listed, or 0.
// It has a cheap try at once, and then as much as the listing has taken each
// time that this has grown fourfold, so that neither way can lose much to the other.
func counterWork(n int) int64 {
	work := int64(n) * layoutWork
	isPowerOfFour := bits.OnesCount(uint(n)) == 1 && bits.TrailingZeros(uint(n))%2 == 0
	switch {
	case n == 2:
		return cheapWork
	case isPowerOfFour && work > cheapWork && work < mostCounterWork:
		return work
	}
	return 0
}

// A watcher is shown the nth layout that a count lists, not yet arranged, with the one that is the answer.
type watcher func(n int, listed, answer puzzle.Layout)

func (q *question) count(ctx context.Context, limit int, watch watcher) (r Result, err error) {
	// With repeats, one layout is much easier to find than a full one in its one order.
	if q.Repeats || limit == 1 {
		if r.Layout, err = q.first(ctx); err != nil {
			return r, err
		}
		r.Count = 1
		if limit == 1 || !problem.Countable(q.Puzzle) {
			return r, nil
		}
		if limit > 0 && q.FillsFreely() && q.fillsIn(ctx, r.Layout, limit) {
			r.Count = limit
			return r, nil
		}
	}
	n := 0
	var exact *big.Int
	var counterErr error
	err = q.each(ctx, func(layout puzzle.Layout) bool {
		// The layout with blanks need not be part of any full one.
		if r.Layout == nil || n == 0 && q.Repeats && !q.FillsFreely() {
			r.Layout = q.Arrange(layout)
		}
		n++
		watch(n, layout, r.Layout)
		if work := counterWork(n); work > 0 && (limit == 0 || work/layoutWork < int64(limit-n)) {
			exact, counterErr = q.engine.method.Count(ctx, q.Problem, work)
		}
		return n != limit && exact == nil && counterErr == nil
	})
	if errors.Is(err, errNoneFull) && limit > 0 {
		return r, nil
	}
	r.Count = max(r.Count, n)
	err = cmp.Or(err, counterErr)
	switch {
	case limit > 0 && exact != nil && exact.Cmp(big.NewInt(int64(limit))) >= 0:
		r.Count = limit
	case err == nil && n != limit:
		r.complete(cmp.Or(exact, big.NewInt(int64(n))))
	}
	return r, err
}

func (r *Result) complete(exact *big.Int) {
	r.Complete, r.Exact = true, exact
	r.Count = math.MaxInt
	if exact.Cmp(big.NewInt(math.MaxInt)) < 0 {
		r.Count = int(exact.Int64())
	}
}

// fillsIn reports whether the blanks of a layout alone can be filled in n ways.
func (q *question) fillsIn(ctx context.Context, layout puzzle.Layout, n int) bool {
	blanks := *q.Problem
	blanks.Words, blanks.Splits, blanks.Known = nil, nil, nil
	for _, block := range layout {
		if letters, _ := q.Number(slices.Concat(block...)); len(letters) > 0 {
			blanks.Known = append(blanks.Known, problem.Distinct(letters))
		}
	}
	err := search.Layouts(ctx, &blanks, 0, func(problem.Placement) bool {
		n--
		return n > 0
	})
	return err == nil && n == 0
}

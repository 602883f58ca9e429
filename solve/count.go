package solve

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

// Work is in the units of package work.
const (
	cheapWork       = 20e6    // what a count may add, unasked, to an answer that must come at once
	layoutWork      = 10e3    // about what it takes to list and check one layout
	mostCounterWork = 1 << 35 // past what fills the counter's memory
	progressEvery   = 256     // layouts, so that telling costs little beside listing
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

// Solve finds a layout, and counts the layouts up to limit: 1 skips that work,
// 2 proves uniqueness, and 0 counts them all. Where [ErrUncountable] applies,
// it stops at the first.
func Solve(ctx context.Context, p *puzzle.Puzzle, limit int, opts Options) (Result, error) {
	t, err := newTask(p, opts)
	if err != nil {
		return Result{}, err
	}
	return t.count(ctx, limit, func(int, puzzle.Layout, puzzle.Layout) {})
}

// Count is [Solve] with no limit. It tells progress, if not nil, how many layouts it has listed so far.
func Count(ctx context.Context, p *puzzle.Puzzle, opts Options, progress func(atLeast int)) (Result, error) {
	t, err := newTask(p, opts)
	if err != nil {
		return Result{}, err
	}
	return t.count(ctx, 0, func(n int, _, _ puzzle.Layout) {
		if progress != nil && (n%progressEvery == 0 || n == 1) {
			progress(n)
		}
	})
}

// A watcher is shown the nth layout that a count lists, not yet arranged, with the one that is the answer.
type watcher func(n int, listed, answer puzzle.Layout)

func (t *task) count(ctx context.Context, limit int, watch watcher) (r Result, err error) {
	// With repeats, one layout is much easier to find than a full one in its one order.
	if t.Repeats || limit == 1 {
		if r.Layout, err = t.first(ctx); err != nil {
			return r, err
		}
		r.Count = 1
		if limit == 1 || !problem.Countable(t.Puzzle) {
			return r, nil
		}
		if limit > 0 && t.FillsFreely() && t.fillsIn(ctx, r.Layout, limit) {
			r.Count = limit
			return r, nil
		}
	}
	n := 0
	var exact *big.Int
	var counterErr error
	err = t.each(ctx, func(layout puzzle.Layout) bool {
		// The layout with blanks need not be part of any full one.
		if r.Layout == nil || n == 0 && t.Repeats && !t.FillsFreely() {
			r.Layout = t.Arrange(layout)
		}
		n++
		watch(n, layout, r.Layout)
		if work := counterWork(n); work > 0 && (limit == 0 || work/layoutWork < int64(limit-n)) {
			exact, counterErr = t.engine.Count(ctx, t.Problem, work)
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
func (t *task) fillsIn(ctx context.Context, layout puzzle.Layout, n int) bool {
	blanks := *t.Problem
	blanks.Words, blanks.Splits, blanks.Known = nil, nil, nil
	for _, block := range layout {
		if letters, _ := t.Number(slices.Concat(block...)); len(letters) > 0 {
			blanks.Known = append(blanks.Known, problem.Distinct(letters))
		}
	}
	err := search.Layouts(ctx, &blanks, 0, func(problem.Placement) bool {
		n--
		return n > 0
	})
	return err == nil && n == 0
}

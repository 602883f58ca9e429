// Package search solves block puzzles directly, without SAT: by matching,
// backtracking, exact cover and local search.
package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

type (
	letter    = problem.Letter
	blocks    = problem.Blocks
	placement = problem.Placement
)

const noLetter letter = -1

// A meter is a strategy's link to its caller. It counts work, in units of very
// roughly a nanosecond, and never time, so that every run takes the same course.
type meter struct {
	left    int
	refill  func() bool
	found   func(placement) bool
	stopped bool
}

// spend reports whether to go on.
func (m *meter) spend(work int) bool {
	if m.left -= work; m.left <= 0 && !m.stopped {
		m.stopped = !m.refill()
	}
	return !m.stopped
}

// report hands over a layout.
func (m *meter) report(on placement) { m.stopped = m.stopped || !m.found(on) }

// budgeted returns a meter that stops after the given work, or when ctx ends.
func budgeted(ctx context.Context, work int64) *meter {
	const slice = 1 << 20
	m := &meter{left: int(min(work, slice))}
	m.refill = func() bool {
		work -= slice
		m.left += slice
		return work > 0 && ctx.Err() == nil
	}
	return m
}

// A strategy reports layouts, and returns true if it has reported them all.
type strategy struct {
	run   func(*meter) (exhausted bool)
	share int  // of the work
	once  bool // whether it reports each layout exactly once, given the time
}

// Layouts gives visit each layout once, until it returns false. The placement
// is only valid during the call. With repeats the layouts are full ones.
func Layouts(ctx context.Context, p *problem.Problem, seed uint64, visit func(problem.Placement) bool) error {
	if p.Repeats {
		return takeTurns(ctx, p, visit, strategy{run: newPainter(p, true).run, share: 1})
	}
	g := p.Graph()
	strategies := []strategy{
		{run: func(m *meter) bool { return newBacktracker(p, g).run(m) }, share: 1, once: true},
		{run: func(m *meter) bool { return coverByBlocks(p, g, m) }, share: 8},
		{run: func(m *meter) bool { return newBacktracker(p, g).runWithRestarts(m) }, share: 3},
	}
	if breakoutApplies(p) {
		strategies = append(strategies, strategy{run: func(m *meter) bool { return newBreakout(p, g, seed).run(m) }, share: 3})
	}
	return takeTurns(ctx, p, visit, strategies...)
}

// Any returns one layout, which need not be full, or nil if there is none.
func Any(ctx context.Context, p *problem.Problem, seed uint64) (on problem.Placement, err error) {
	keep := func(found placement) bool {
		on = slices.Clone(found)
		return false
	}
	if !p.Repeats {
		err = Layouts(ctx, p, seed, keep)
		return on, err
	}
	err = takeTurns(ctx, p, keep,
		strategy{run: newPainter(p, false).run, share: 1},
		strategy{run: func(m *meter) bool { return repair(p, nil, seed, m) }, share: 2})
	return on, err
}

// CanGuess reports whether there is a local search for the problem.
func CanGuess(p *problem.Problem) bool { return p.Repeats || breakoutApplies(p) }

// Guess tries local search for the given work, and returns a layout or nil.
// With repeats it starts from near, which may be nil.
func Guess(ctx context.Context, p *problem.Problem, near problem.Placement, seed uint64, work int64) (on problem.Placement) {
	m := budgeted(ctx, work)
	m.stopped = ctx.Err() != nil
	m.found = func(found placement) bool {
		on = slices.Clone(found)
		return false
	}
	switch {
	case p.Repeats:
		repair(p, near, seed, m)
	case breakoutApplies(p):
		newBreakout(p, p.Graph(), seed).run(m)
	case len(p.Faces) == 0: // nothing to place
		m.report(placement{})
	}
	return on
}

func newRandom(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// pick returns one block of the set at random.
func pick(random *rand.Rand, s blocks) int {
	for range random.IntN(s.Len()) {
		s &= s - 1
	}
	return s.First()
}

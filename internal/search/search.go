// Package search solves block puzzles directly, without SAT: by matching,
// backtracking, exact cover and local search.
package search

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

type (
	letter    = problem.Letter
	blocks    = problem.Blocks
	placement = problem.Placement
)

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

// report hands over a layout, and says whether to go on.
func (m *meter) report(on placement) bool {
	m.stopped = m.stopped || !m.found(on)
	return !m.stopped
}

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
	run      func(*meter) (exhausted bool)
	share    int  // of the work
	complete bool // whether it reports each layout once, given the time
}

// Layouts gives visit each layout once, until it returns false. The placement
// is only valid during the call. With repeats the layouts are full ones.
func Layouts(ctx context.Context, p *problem.Problem, seed uint64, visit func(problem.Placement) bool) error {
	if p.Repeats {
		return takeTurns(ctx, p, visit, strategy{run: newPainter(p, true).run, share: 1})
	}
	g := p.Graph()
	strategies := []strategy{{run: newBacktracker(p, g).run, share: 1, complete: true}}
	if coverApplies(p, g) {
		strategies = append(strategies, strategy{run: func(m *meter) bool { return coverByBlocks(p, g, m) }, share: 12, complete: true})
	}
	if tabuApplies(p) {
		strategies = append(strategies, strategy{run: func(m *meter) bool { return newTabu(p, g, seed).run(m) }, share: 3})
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
func CanGuess(p *problem.Problem) bool { return p.Repeats || tabuApplies(p) }

// Guess tries local search for the given work, and returns a layout or nil.
// With repeats it starts from near, which may be nil.
func Guess(ctx context.Context, p *problem.Problem, near problem.Placement, seed uint64, work int64) (on problem.Placement) {
	m := budgeted(ctx, work)
	m.stopped = ctx.Err() != nil
	m.found = func(found placement) bool {
		on = slices.Clone(found)
		return false
	}
	if p.Repeats {
		repair(p, near, seed, m)
	} else if tabuApplies(p) {
		newTabu(p, p.Graph(), seed).run(m)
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

// A runner is a strategy paused in a coroutine.
type runner struct {
	strategy
	meter     meter
	resume    func() (struct{}, bool)
	exhausted bool
}

// takeTurns runs the strategies in slices of work, on one thread, until one has
// been through every layout. No one strategy wins on all puzzles, and which
// will is hard to tell beforehand.
func takeTurns(ctx context.Context, p *problem.Problem, visit func(placement) bool, strategies ...strategy) error {
	// Remembering layouts filters out those that two strategies find. When there
	// are many, the first strategy, which never gives up, goes on alone without it.
	const slice, manyLayouts = 20_000, 1024
	seen, satisfied := map[string]bool{}, false
	var runners []*runner
	for _, s := range strategies {
		r := &runner{strategy: s}
		r.meter.found = func(on placement) bool {
			alone := len(runners) == 1 && r.complete
			if unseen := len(seen) == 0 && alone || isNew(seen, p, on, !alone); unseen {
				satisfied = !visit(on)
			}
			return !satisfied
		}
		var stop func()
		r.resume, stop = iter.Pull(func(yield func(struct{}) bool) {
			r.meter.refill = func() bool { return yield(struct{}{}) }
			r.exhausted = r.run(&r.meter) && !r.meter.stopped
		})
		defer stop()
		runners = append(runners, r)
	}
	for turn := 0; ctx.Err() == nil; turn++ {
		i := turn % len(runners)
		r := runners[i]
		if r.meter.left += slice * r.share; r.meter.left <= 0 {
			continue
		}
		_, paused := r.resume()
		switch {
		case satisfied || r.exhausted:
			return nil
		case !paused:
			runners = slices.Delete(runners, i, i+1)
		case len(seen) >= manyLayouts && len(runners) > 1:
			runners = runners[:1]
		}
	}
	return ctx.Err()
}

// isNew reports whether a layout is not among those seen, whatever the order of its blocks.
func isNew(seen map[string]bool, p *problem.Problem, on placement, remember bool) bool {
	key := p.Key(on)
	if seen[key] {
		return false
	}
	if remember {
		seen[key] = true
	}
	return true
}

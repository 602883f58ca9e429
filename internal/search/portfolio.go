package search

import (
	"context"
	"iter"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// No one strategy wins on all puzzles, and which will is hard to tell
// beforehand. So they take turns, each in a coroutine, for slices of work.

const (
	turnWork = 20_000 // long beside a switch of coroutines, and short beside the start of a process
	// Remembering layouts filters out those that two strategies find. Past this
	// many, the first strategy goes on alone if it can do without that.
	mostRemembered = 1 << 18
)

// MaxRemembered bounds the memory of a search that has to remember every layout.
const MaxRemembered = 5_000_000

// ErrTooMany ends such a search.
var ErrTooMany = puzzle.Remedy("backend limit").Errorf(
	"this backend remembers each layout, and there are more than the limit of %d", MaxRemembered)

type runner struct {
	strategy
	meter     meter
	resume    func() (struct{}, bool)
	stop      func()
	exhausted bool
}

func (r *runner) takeTurn() (paused bool) {
	if r.resume == nil {
		r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
			r.meter.refill = func() bool { return yield(struct{}{}) }
			r.exhausted = r.run(&r.meter) && !r.meter.stopped
		})
	}
	// A strategy that overran its last turn pays that back first.
	r.meter.left += turnWork * r.share
	if r.meter.left <= 0 {
		return true
	}
	_, paused = r.resume()
	return paused
}

// takeTurns runs until one strategy has been through every layout. The first must never give up.
func takeTurns(ctx context.Context, p *problem.Problem, strategies []strategy, visit func(placement) bool) error {
	seen := map[string]bool{}
	var satisfied, fruitful, alone bool
	found := func(on placement) bool {
		if key := p.Key(on); !seen[key] {
			if !alone {
				seen[key] = true
			}
			satisfied = !visit(on)
		}
		fruitful = true
		return !satisfied
	}
	runners := make([]*runner, len(strategies))
	for i, s := range strategies {
		r := &runner{strategy: s, meter: meter{found: found}}
		runners[i] = r
		defer func() {
			if r.stop != nil {
				r.stop()
			}
		}()
	}
	for i := 0; ctx.Err() == nil; {
		fruitful = false
		paused := runners[i].takeTurn()
		switch {
		case satisfied || runners[i].exhausted:
			return nil
		case len(seen) > MaxRemembered:
			return ErrTooMany
		case !paused:
			runners = slices.Delete(runners, i, i+1)
		case i > 0 || !fruitful: // while layouts come thick and fast, the first keeps the turn
			i++
		}
		alone = len(seen) >= mostRemembered && runners[0].once
		if alone {
			runners = runners[:1]
		}
		i %= len(runners)
	}
	return ctx.Err()
}

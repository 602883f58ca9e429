package search

import (
	"context"
	"iter"
	"runtime"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// No one strategy wins on all puzzles, and which will is hard to tell
// beforehand. So they take turns, each in a coroutine, for slices of work.

// errTooMany ends a search that would have to remember more than maxRemembered layouts.
var errTooMany = puzzle.Remedy("backend limit").Errorf(
	"this backend remembers each layout, and there are more than the limit of %d", maxRemembered)

// An outcome is how a turn ended.
type outcome int

const (
	paused outcome = iota
	gaveUp
	exhausted
)

// A runner runs a strategy turn by turn.
type runner struct {
	strategy
	meter    meter
	turns    int // taken so far
	takeTurn func() outcome
	stop     func()
}

func newRunner(s strategy, found func(placement) bool) *runner {
	r := &runner{strategy: s, meter: meter{found: found}}
	last := paused
	body := func(yield func(struct{}) bool) {
		r.meter.refill = func() bool { return yield(struct{}{}) }
		if s.run(&r.meter) && !r.meter.stopped {
			last = exhausted
		} else {
			last = gaveUp
		}
	}
	// Most searches end in the first turn, so a coroutine is made only when it is needed.
	var resume func() (struct{}, bool)
	stop := func() {}
	r.stop = func() { stop() }
	r.takeTurn = func() outcome {
		if resume == nil {
			resume, stop = iter.Pull(body)
		}
		r.meter.left += turnWork * s.share
		if r.meter.left > 0 { // or else it is still paying back a turn that it overran
			resume()
		}
		return last
	}
	return r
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
		runners[i] = newRunner(s, found)
	}
	defer func() { stopAll(runners) }()
	untilSpread := workOnOneCore
	for i := 0; ctx.Err() == nil; {
		r := runners[i]
		fruitful = false
		outcome := r.takeTurn()
		r.turns++
		work.Charge(ctx, int64(turnWork*r.share))
		switch {
		case satisfied || outcome == exhausted:
			return nil
		case len(seen) > maxRemembered:
			return errTooMany
		case outcome == gaveUp:
			r.stop()
			runners = slices.Delete(runners, i, i+1)
		case i > 0 || !fruitful: // while layouts come thick and fast, the first keeps the turn
			i++
		}
		alone = len(seen) >= mostRemembered && runners[0].once
		if alone {
			stopAll(runners[1:])
			runners = runners[:1]
		}
		i %= len(runners)
		if untilSpread > 0 {
			untilSpread -= turnWork * r.share
			if untilSpread <= 0 {
				spread(runners)
			}
		}
	}
	return ctx.Err()
}

func spread(runners []*runner) {
	if cores := runtime.GOMAXPROCS(0); cores > 1 {
		for _, r := range runners {
			r.runAhead(cores)
		}
	}
}

func stopAll(runners []*runner) {
	for _, r := range runners {
		r.stop()
	}
}

package search

import (
	"context"
	"iter"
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

// turns runs the strategy, and yields at the end of each turn.
func (s strategy) turns(found func(placement) bool, cores int) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		m, wanted := &meter{left: turnWork * s.share, found: found, cores: cores}, true
		m.refill = func() bool {
			for ; m.left <= 0 && wanted; m.left += turnWork * s.share { // it pays back a turn that it overran
				wanted = yield(paused)
			}
			return wanted
		}
		if s.run(m) && !m.stopped {
			yield(exhausted)
		} else if wanted {
			yield(gaveUp)
		}
	}
}

// A runner runs a strategy turn by turn.
type runner struct {
	strategy
	taken    int // turns
	takeTurn func() (outcome, bool)
	stop     func()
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
		runners[i] = &runner{strategy: s}
		runners[i].takeTurn, runners[i].stop = iter.Pull(s.turns(found, 1))
	}
	defer func() { stopAll(runners) }()
	idleCores, spent := work.Cores(ctx), int64(0)
	for i := 0; ctx.Err() == nil; {
		r := runners[i]
		fruitful = false
		outcome, _ := r.takeTurn()
		r.taken++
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
		spent += int64(turnWork * r.share)
		if idleCores > 1 && spent >= workOnOneCore {
			for _, r := range runners {
				r.runAhead(found, idleCores)
			}
			idleCores = 0
		}
	}
	return ctx.Err()
}

func stopAll(runners []*runner) {
	for _, r := range runners {
		r.stop()
	}
}

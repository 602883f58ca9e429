package design

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

const (
	// headStart is the rounds of local search, each twice as long as the last, before the backend's layout counts.
	headStart = 7
	// Past this round, starting afresh finds more than going on.
	lastLongerRound = 16
	// WebAssembly runs one goroutine until it blocks, so there the two searches go one after the other.
	sideBySide = runtime.GOARCH != "wasm"
)

// decide runs local search beside the backend: the one finds layouts, and the
// other proves that there is none. So that timing does not choose the layout,
// the backend's counts only after local search has had a fixed amount of work.
// That work is also what [solve.Options.Patience] counts, since solvers report none.
func decide(
	ctx context.Context, e *engine.Engine, gate *answer.Gate, near problem.Placement, opts solve.Options,
) (puzzle.Layout, error) {
	exact := newExactSearch(ctx, gate.Puzzle, opts)
	defer exact.stop()
	if e.CanStop() && sideBySide {
		exact.start()
	}
	if !search.CanGuess(gate.Problem) {
		return exact.waitFor(opts.Patience)
	}
	local := exact.unrefuted
	left := cmp.Or(opts.Patience.Nanoseconds(), math.MaxInt64)
	for round := 0; local.Err() == nil && (sideBySide || round < headStart); round++ {
		if round == headStart {
			exact.start()
			local = exact.running
		}
		if left == 0 {
			return nil, solve.ErrOutOfPatience
		}
		work := min(engine.QuickWork(gate.Problem)<<min(round, lastLongerRound), left)
		if on := search.Guess(local, gate.Problem, near, opts.Seed+uint64(round), work); on != nil {
			exact.stop()
			e.CreditLocalSearch()
			return gate.PassTrimmed(gate.Layout(on))
		}
		left -= work
	}
	return exact.waitFor(0)
}

// An exactSearch is the backend at work on its own goroutine.
type exactSearch struct {
	unrefuted context.Context // ends if there is no layout
	running   context.Context // ends with any answer
	start     func()
	cancel    func()
	done      chan struct{}
	layout    puzzle.Layout
	err       error
}

func newExactSearch(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) *exactSearch {
	unrefuted, cancel := context.WithCancel(ctx)
	running, finish := context.WithCancel(unrefuted)
	s := &exactSearch{unrefuted: unrefuted, running: running, cancel: cancel, done: make(chan struct{})}
	s.start = sync.OnceFunc(func() {
		go func() {
			defer close(s.done)
			defer finish()
			s.err = unrefuted.Err()
			if s.err != nil {
				return
			}
			r, err := solve.Solve(unrefuted, p, 1, opts)
			s.layout, s.err = r.Layout, err
			if errors.Is(err, puzzle.ErrNoSolution) {
				cancel()
			}
		}()
	})
	return s
}

// waitFor goes by the clock, for rules that have no local search whose work could be counted. 0 is for ever.
func (s *exactSearch) waitFor(patience time.Duration) (puzzle.Layout, error) {
	s.start()
	var limit <-chan time.Time
	if patience > 0 {
		limit = time.After(patience)
	}
	select {
	case <-s.done:
		return s.layout, s.err
	case <-limit:
		return nil, solve.ErrOutOfPatience
	}
}

// stop returns once the search no longer touches the statistics.
func (s *exactSearch) stop() {
	s.cancel()
	s.start()
	<-s.done
}

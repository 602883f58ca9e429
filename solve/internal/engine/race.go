package engine

import (
	"context"
	"math/big"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// An entrant is one way to answer a question.
type entrant[T any] func(context.Context) (T, error)

// race runs the entrants at once, and returns the first outcome that is decisive, or else the last.
// It returns only when all have, so that none still writes to the statistics.
func race[T any](ctx context.Context, decisive func(error) bool, entrants ...entrant[T]) (T, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type outcome struct {
		value T
		err   error
	}
	outcomes := make(chan outcome)
	for _, run := range entrants {
		go func() {
			value, err := run(ctx)
			outcomes <- outcome{value, err}
		}()
	}
	var winner outcome
	decided := false
	for range entrants {
		if next := <-outcomes; !decided {
			winner, decided = next, decisive(next.err)
		}
		if decided {
			cancel()
		}
	}
	return winner.value, winner.err
}

func succeeded(err error) bool { return err == nil }

// both is the method that races SAT against direct search.
type both struct {
	pipeline
	direct direct
}

func (e both) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	// The visitor runs on the caller's goroutine, as a range loop's body must.
	ctx, cancel := context.WithCancel(ctx)
	found := make(chan puzzle.Layout)
	var err error
	go func() {
		defer close(found)
		list := func(m method) entrant[any] {
			return func(ctx context.Context) (any, error) {
				return nil, m.Layouts(ctx, p, func(layout puzzle.Layout) bool {
					found <- layout
					return true
				})
			}
		}
		_, err = race(ctx, succeeded, list(e.pipeline), list(e.direct))
	}()
	defer func() {
		cancel()
		for running := true; running; {
			_, running = <-found
		}
	}()
	seen := map[string]bool{}
	for layout := range found {
		key := p.Key(p.Placement(layout))
		if !seen[key] && !visit(layout) {
			return nil
		}
		seen[key] = true
		if len(seen) > search.MaxRemembered {
			return search.ErrTooMany
		}
	}
	return err
}

func (e both) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	return race(ctx, succeeded,
		func(ctx context.Context) (puzzle.Layout, error) { return e.pipeline.First(ctx, p, apart) },
		func(ctx context.Context) (puzzle.Layout, error) { return e.direct.First(ctx, p, apart) })
}

// Count leaves the statistics alone, since the entrants of Layouts are still running.
func (e both) Count(ctx context.Context, p *problem.Problem, work int64) (*big.Int, error) {
	return search.Count(ctx, p, work)
}

// Speller holds no race, since a matching takes less time than starting one.
func (e both) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	e.stats.credit("direct")
	return e.direct.Speller(ctx, set)
}

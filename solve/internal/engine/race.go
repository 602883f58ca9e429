package engine

import (
	"context"
	"math/big"
	"sync"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

// A race runs two methods at once and takes the first answer.
type race struct {
	pipeline
	direct direct
}

// run returns when both runs have: with no error if either had none.
func (e race) run(ctx context.Context, ask func(context.Context, Method) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	entrants := []Method{e.pipeline, e.direct}
	errs := make(chan error, len(entrants))
	for _, entrant := range entrants {
		go func() {
			err := ask(ctx, entrant)
			errs <- err
			if err == nil {
				cancel()
			}
		}()
	}
	if first, second := <-errs, <-errs; first != nil {
		return second
	}
	return nil
}

func (e race) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	// The visitor runs on the caller's goroutine, as a range loop's body must.
	ctx, cancel := context.WithCancel(ctx)
	found := make(chan puzzle.Layout)
	var err error
	go func() {
		defer close(found)
		err = e.run(ctx, func(ctx context.Context, entrant Method) error {
			return entrant.Layouts(ctx, p, func(layout puzzle.Layout) bool {
				found <- layout
				return true
			})
		})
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

func (e race) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	var winner puzzle.Layout
	var once sync.Once
	err := e.run(ctx, func(ctx context.Context, entrant Method) error {
		layout, err := entrant.First(ctx, p, apart)
		if err == nil {
			once.Do(func() { winner = layout })
		}
		return err
	})
	return winner, err
}

// Count leaves the statistics alone, since the entrants of Layouts are still running.
func (e race) Count(ctx context.Context, p *problem.Problem, work int64) (*big.Int, error) {
	return search.Count(ctx, p, work)
}

// Speller holds no race, since a matching takes less time than starting one.
func (e race) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	e.stats.credit("direct")
	return e.direct.Speller(ctx, set)
}

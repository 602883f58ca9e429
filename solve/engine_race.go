package solve

import (
	"context"
	"sync"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

// A raceEngine runs two engines at once and takes the first answer.
type raceEngine struct {
	satEngine
	direct directEngine
}

// race returns when both runs have: with no error if either had none.
func (e raceEngine) race(ctx context.Context, run func(context.Context, engine) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	entrants := []engine{e.satEngine, e.direct}
	errs := make(chan error, len(entrants))
	for _, entrant := range entrants {
		go func() {
			err := run(ctx, entrant)
			if errs <- err; err == nil {
				cancel()
			}
		}()
	}
	if first, second := <-errs, <-errs; first != nil {
		return second
	}
	return nil
}

func (e raceEngine) layouts(ctx context.Context, p *problem.Problem, visit visitor) error {
	// The visitor runs on the caller's goroutine, as a range loop's body must.
	ctx, cancel := context.WithCancel(ctx)
	found := make(chan puzzle.Layout)
	var err error
	go func() {
		defer close(found)
		err = e.race(ctx, func(ctx context.Context, entrant engine) error {
			return entrant.layouts(ctx, p, func(get func() puzzle.Layout) bool {
				found <- get()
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
		if !seen[key] && !visit(func() puzzle.Layout { return layout }) {
			return nil
		}
		if seen[key] = true; len(seen) > search.MaxRemembered {
			return search.ErrTooMany
		}
	}
	return err
}

func (e raceEngine) first(ctx context.Context, p *problem.Problem, apart []letter) (winner puzzle.Layout, err error) {
	var once sync.Once
	err = e.race(ctx, func(ctx context.Context, entrant engine) error {
		layout, err := entrant.first(ctx, p, apart)
		if err == nil {
			once.Do(func() { winner = layout })
		}
		return err
	})
	return winner, err
}

// speller holds no race, since a matching takes less time than starting one.
func (e raceEngine) speller(ctx context.Context, set puzzle.Layout) (spellFunc, error) {
	return e.direct.speller(ctx, set)
}

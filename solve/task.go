package solve

import (
	"cmp"
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A task is one puzzle on one backend.
type task struct {
	*engine.Gate
	engine *engine.Engine
}

func newTask(p *puzzle.Puzzle, opts Options) (*task, error) {
	return ask(opts, func(e *engine.Engine) (*task, error) {
		gate, err := engine.NewGate(p)
		return &task{gate, e}, err
	})
}

// each has every layout checked, and visits it until visit returns false. It
// returns no error then. A visitor that shows a layout must arrange it.
func (t *task) each(ctx context.Context, visit func(puzzle.Layout) bool) error {
	if !problem.Countable(t.Puzzle) {
		return ErrUncountable
	}
	var refused error
	found, stopped := false, false
	err := t.engine.Layouts(ctx, t.Problem, func(layout puzzle.Layout) bool {
		refused = t.Check(layout)
		found = true
		stopped = refused == nil && !visit(layout)
		return refused == nil && !stopped
	})
	switch {
	case stopped:
		return nil
	case err == nil && !found:
		return t.whyNoneListed(ctx)
	}
	return errors.Join(refused, err)
}

var errNoneFull = errors.New(
	"there is a layout, but the rules leave some of its faces blank, so there is no full one to count")

// whyNoneListed tells "no layout" from "no full layout".
func (t *task) whyNoneListed(ctx context.Context) error {
	if !t.Repeats || t.FillsFreely() {
		return &puzzle.NoSolutionError{Searched: true}
	}
	_, err := t.first(ctx)
	return cmp.Or(err, errNoneFull)
}

// first returns one layout that keeps the given letters apart.
func (t *task) first(ctx context.Context, apart ...problem.Letter) (puzzle.Layout, error) {
	layout, err := t.engine.First(ctx, t.Problem, apart)
	if err != nil {
		return nil, err
	}
	if layout == nil {
		return nil, &puzzle.NoSolutionError{Searched: true}
	}
	return t.PassTrimmed(layout)
}

package engine

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// A Result is solve.Result, which describes it.
type Result struct {
	Layout   puzzle.Layout
	Count    int
	Complete bool
	Exact    *big.Int
	Together []puzzle.Block
}

// Unique reports whether the layout is proved to be the only one.
func (r Result) Unique() bool { return r.Complete && r.Count == 1 }

// ErrUncountable is solve.ErrUncountable.
var ErrUncountable = errors.New(
	`with repeats and "not" words, faces may have to stay blank, so layouts are not counted`)

// Solve finds a layout, and counts up to limit, or all if that is 0. Progress may be nil.
func (e *Engine) Solve(ctx context.Context, p *puzzle.Puzzle, limit int, progress func(int)) (Result, error) {
	q, err := e.newQuestion(p)
	if err != nil {
		return Result{}, err
	}
	return q.count(ctx, limit, func(n int, _, _ puzzle.Layout) {
		if progress != nil && (n%progressEvery == 0 || n == 1) {
			progress(n)
		}
	})
}

// Each visits every layout, until visit returns false.
func (e *Engine) Each(ctx context.Context, p *puzzle.Puzzle, visit func(puzzle.Layout) bool) error {
	q, err := e.newQuestion(p)
	if err != nil {
		return err
	}
	return q.each(ctx, func(layout puzzle.Layout) bool { return visit(q.Arrange(layout)) })
}

// A question is one puzzle on one backend.
type question struct {
	*answer.Gate
	engine *Engine
}

func (e *Engine) newQuestion(p *puzzle.Puzzle) (*question, error) {
	gate, err := answer.NewGate(p)
	return &question{Gate: gate, engine: e}, err
}

// each has every layout checked, and visits it until visit returns false. It
// returns no error then. A visitor that shows a layout must arrange it.
func (q *question) each(ctx context.Context, visit func(puzzle.Layout) bool) error {
	if !problem.Countable(q.Puzzle) {
		return ErrUncountable
	}
	var refused error
	found, stopped := false, false
	err := q.engine.method.Layouts(ctx, q.Problem, func(layout puzzle.Layout) bool {
		refused = q.Check(layout)
		found = true
		stopped = refused == nil && !visit(layout)
		return refused == nil && !stopped
	})
	switch {
	case stopped:
		return nil
	case err == nil && !found:
		return q.whyNoneListed(ctx)
	}
	return errors.Join(refused, err)
}

var errNoneFull = errors.New(
	"there is a layout, but the rules leave some of its faces blank, so there is no full one to count")

// whyNoneListed tells "no layout" from "no full layout".
func (q *question) whyNoneListed(ctx context.Context) error {
	if !q.Repeats || q.FillsFreely() {
		return &puzzle.NoSolutionError{}
	}
	_, err := q.first(ctx)
	return cmp.Or(err, errNoneFull)
}

// first returns one layout that keeps the given letters apart.
func (q *question) first(ctx context.Context, apart ...problem.Letter) (puzzle.Layout, error) {
	layout, err := q.engine.method.First(ctx, q.Problem, apart)
	if err != nil {
		return nil, err
	}
	if layout == nil {
		return nil, &puzzle.NoSolutionError{}
	}
	return Pass(q.Gate, layout)
}

// Pass is the gate's PassTrimmed, by matching where that is quicker than the checker.
func Pass(gate *answer.Gate, layout puzzle.Layout) (puzzle.Layout, error) {
	if gate.Repeats && gate.Check(layout) == nil {
		if on := gate.Placement(gate.Arrange(layout)); search.Trim(gate.Problem, on) {
			return gate.Pass(gate.Layout(on))
		}
	}
	return gate.PassTrimmed(layout)
}

// Package solve is the library's front door. It answers questions about
// blocks on the backend of the caller's choice, and has [puzzle.Checker]
// verify every layout and spelling that it returns.
//
// If a puzzle has no layout, the error is a *[puzzle.NoSolutionError]. If the
// context ends first, the error is the context's, and the result holds what
// was found so far.
package solve

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/big"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Result is one layout and what is known of the others.
type Result struct {
	// Layout is the first one found. With repeats, the faces that nothing needs are blank.
	Layout puzzle.Layout
	// Count is the number of layouts found. With repeats it counts full layouts.
	Count int
	// Complete says that there are proved to be no more than Count.
	Complete bool
	// Exact is the number of layouts, if Complete. It may be past the largest int, at which Count stays.
	Exact *big.Int
	// Together is set by [Survey] if there are several layouts: groups of letters
	// that share a block in all of them. It is empty but not nil if there are none.
	Together []puzzle.Block
}

// Unique reports whether the layout is proved to be the only one.
func (r Result) Unique() bool { return r.Complete && r.Count == 1 }

// ErrUncountable is returned for a count of layouts that has no meaning.
var ErrUncountable = errors.New(
	`with repeats and "not" words, faces may have to stay blank, so layouts are not counted`)

// Solve finds a layout, and counts the layouts up to limit: 1 skips that work,
// 2 proves uniqueness, and 0 counts them all. Where [ErrUncountable] applies,
// it stops at the first.
func Solve(ctx context.Context, p *puzzle.Puzzle, limit int, opts Options) (Result, error) {
	q, err := newQuestion(p, opts)
	if err != nil {
		return Result{}, err
	}
	return q.count(ctx, limit, nil)
}

// All yields each layout once. With repeats they are the full layouts. An error ends the sequence.
func All(ctx context.Context, p *puzzle.Puzzle, opts Options) iter.Seq2[puzzle.Layout, error] {
	return func(yield func(puzzle.Layout, error) bool) {
		q, err := newQuestion(p, opts)
		if err == nil {
			err = q.each(ctx, func(layout puzzle.Layout) bool { return yield(q.Arrange(layout), nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// A question is one puzzle on one backend.
type question struct {
	*answer.Gate
	engine   *engine.Engine
	progress func(layouts int) // of a count, or nil
}

func newQuestion(p *puzzle.Puzzle, opts Options) (*question, error) {
	e, err := opts.engine()
	if err != nil {
		return nil, err
	}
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
	err := q.engine.Layouts(ctx, q.Problem, func(layout puzzle.Layout) bool {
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
	layout, err := q.engine.First(ctx, q.Problem, apart)
	if err != nil {
		return nil, err
	}
	if layout == nil {
		return nil, &puzzle.NoSolutionError{}
	}
	return q.PassTrimmed(layout)
}

// Package solve is the library's front door. It answers questions about
// blocks on the backend of the caller's choice, and has [puzzle.Checker]
// verify every layout and spelling that it returns.
//
// If a puzzle has no layout, the error is a *[puzzle.NoSolutionError]. If the
// context ends first, the error is the context's, and the result holds what
// was found so far.
package solve

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
)

// A Result is one layout and what is known of the others.
type Result struct {
	// Layout is the first one found. With repeats, the faces that nothing needs are blank.
	Layout puzzle.Layout
	// Count is the number of layouts found. With repeats it counts full layouts.
	Count int
	// Complete says that there are proved to be no more than Count.
	Complete bool
	// Together is set by [Survey] if there are several layouts: groups of letters
	// that share a block in all of them. It is empty but not nil if there are none.
	Together []puzzle.Block
}

// Unique reports whether the layout is proved to be the only one.
func (r Result) Unique() bool { return r.Complete && r.Count == 1 }

// ErrUncountable is returned for a count of layouts that has no meaning.
var ErrUncountable = errors.New(`with repeats and "not" words, faces may have to stay blank, so layouts are not counted`)

// Solve finds a layout, and counts the layouts up to limit: 1 skips that work,
// 2 proves uniqueness, and 0 counts them all. Where [ErrUncountable] applies,
// it stops at the first.
func Solve(ctx context.Context, p *puzzle.Puzzle, limit int, opts Options) (Result, error) {
	j, err := newJob(p, opts)
	if err != nil {
		return Result{}, err
	}
	return j.count(ctx, limit, nil)
}

// All yields each layout once. With repeats they are the full layouts. An error ends the sequence.
func All(ctx context.Context, p *puzzle.Puzzle, opts Options) iter.Seq2[puzzle.Layout, error] {
	return func(yield func(puzzle.Layout, error) bool) {
		j, err := newJob(p, opts)
		if err == nil {
			err = j.each(ctx, func(layout puzzle.Layout) bool { return yield(layout, nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// A job is one puzzle on one backend.
type job struct {
	*answer.Gate
	engine engine
}

func newJob(p *puzzle.Puzzle, opts Options) (*job, error) {
	e, err := opts.engine()
	if err != nil {
		return nil, err
	}
	gate, err := answer.NewGate(p)
	return &job{gate, e}, err
}

// each returns no error once visit has returned false.
func (j *job) each(ctx context.Context, visit func(puzzle.Layout) bool) error {
	if !j.Countable() {
		return ErrUncountable
	}
	var refused error
	found, stopped := false, false
	err := j.engine.layouts(ctx, j.Problem, func(get func() puzzle.Layout) bool {
		var layout puzzle.Layout
		layout, refused = j.Pass(get())
		found, stopped = true, refused == nil && !visit(layout)
		return refused == nil && !stopped
	})
	switch {
	case stopped:
		return nil
	case err == nil && !found:
		return &puzzle.NoSolutionError{}
	}
	return errors.Join(refused, err)
}

// first returns one layout that keeps the given letters apart.
func (j *job) first(ctx context.Context, apart ...letter) (puzzle.Layout, error) {
	layout, err := j.engine.first(ctx, j.Problem, apart)
	if err != nil {
		return nil, err
	}
	if layout == nil {
		return nil, &puzzle.NoSolutionError{}
	}
	return j.PassTrimmed(layout)
}

// count shows each layout to watch, if that is not nil.
func (j *job) count(ctx context.Context, limit int, watch func(puzzle.Layout)) (r Result, err error) {
	// With repeats, one layout is much easier to find than a full one in its one order.
	if j.Repeats {
		if r.Layout, err = j.first(ctx); err != nil {
			return r, err
		}
		if r.Count = 1; limit == 1 || !j.Countable() {
			return r, nil
		}
		if limit > 0 && j.fillsIn(ctx, r.Layout, limit) {
			r.Count = limit
			return r, nil
		}
	}
	var refused error
	n := 0
	err = j.engine.layouts(ctx, j.Problem, func(get func() puzzle.Layout) bool {
		if r.Layout == nil || watch != nil {
			var layout puzzle.Layout
			if layout, refused = j.Pass(get()); refused != nil {
				return false
			}
			if r.Layout == nil {
				r.Layout = layout
			}
			if watch != nil {
				watch(layout)
			}
		}
		n++
		return n != limit
	})
	r.Count = max(r.Count, n)
	if err = errors.Join(refused, err); err == nil && n == 0 {
		err = &puzzle.NoSolutionError{}
	}
	r.Complete = err == nil && n != limit
	return r, err
}

// fillsIn reports whether the blanks of a layout alone can be filled in n ways.
func (j *job) fillsIn(ctx context.Context, layout puzzle.Layout, n int) bool {
	blanks := *j.Problem
	blanks.Words, blanks.Known = nil, nil
	for _, block := range layout {
		if letters, _ := j.Number(slices.Concat(block...)); len(letters) > 0 {
			blanks.Known = append(blanks.Known, problem.Distinct(letters))
		}
	}
	err := search.Layouts(ctx, &blanks, 0, func(placement) bool {
		n--
		return n > 0
	})
	return err == nil && n == 0
}

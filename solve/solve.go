// Package solve is the library's front door. It answers questions about
// blocks on the backend of the caller's choice, and has [puzzle.Checker]
// verify every layout and spelling that it returns. Begin with [Solve].
//
// If a puzzle has no layout, the error is a *[puzzle.NoSolutionError]. If the
// context ends first, the error is the context's, and the result holds what
// was found so far.
package solve

import (
	"context"
	"iter"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Result is one layout and what is known of the others. Its method Unique
// reports whether the layout is proved to be the only one. Its fields are:
//
//   - Layout, the first one found. With repeats, the faces that nothing needs are blank.
//   - Count, the number of layouts found. With repeats it counts full layouts.
//   - Complete, which says that there are proved to be no more than Count.
//   - Exact, a *big.Int with the number of layouts, if Complete. Count stays at the largest int.
//   - Together, which [Survey] sets if there are several layouts: groups of letters
//     that share a block in all of them. It is empty but not nil if there are none.
type Result = engine.Result

// ErrUncountable is returned for a count of layouts that has no meaning.
var ErrUncountable = engine.ErrUncountable

// ask puts a question to the engine that the options describe.
func ask[T any](opts Options, question func(*engine.Engine) (T, error)) (answer T, err error) {
	e, err := engine.New(opts)
	if err != nil {
		return answer, err
	}
	return question(e)
}

// Solve finds a layout, and counts the layouts up to limit: 1 skips that work,
// 2 proves uniqueness, and 0 counts them all. Where [ErrUncountable] applies,
// it stops at the first.
func Solve(ctx context.Context, p *puzzle.Puzzle, limit int, opts Options) (Result, error) {
	return ask(opts, func(e *engine.Engine) (Result, error) { return e.Solve(ctx, p, limit, nil) })
}

// Count is [Solve] with no limit. It tells progress, if not nil, how many layouts it has listed so far.
func Count(ctx context.Context, p *puzzle.Puzzle, opts Options, progress func(atLeast int)) (Result, error) {
	return ask(opts, func(e *engine.Engine) (Result, error) { return e.Solve(ctx, p, 0, progress) })
}

// All yields each layout once. With repeats they are the full layouts. An error ends the sequence.
func All(ctx context.Context, p *puzzle.Puzzle, opts Options) iter.Seq2[puzzle.Layout, error] {
	return func(yield func(puzzle.Layout, error) bool) {
		e, err := engine.New(opts)
		if err == nil {
			err = e.Each(ctx, p, func(layout puzzle.Layout) bool { return yield(layout, nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// SurveyLimit is how many layouts [Survey] lists.
const SurveyLimit = engine.SurveyLimit

// Survey is [Solve] up to [SurveyLimit], and if there are several layouts it
// also finds what all of them, listed or not, agree on. With repeats it does
// that only if it has listed them all, and without them only for the letters
// of [puzzle.Puzzle.Required]. Past the limit, a backend that can
// count without listing gives the exact number where that is cheap. With
// opts.Patience, all that follows the second layout gets a few seconds of work.
// If that is too little, Count is what was listed, and Together is nil.
func Survey(ctx context.Context, p *puzzle.Puzzle, opts Options) (Result, error) {
	return SurveyFrom(ctx, p, opts, nil)
}

// SurveyFrom is [Survey], and gives found the result's layout before it looks for others, if it does.
func SurveyFrom(ctx context.Context, p *puzzle.Puzzle, opts Options, found func(puzzle.Layout)) (Result, error) {
	return ask(opts, func(e *engine.Engine) (Result, error) { return e.Survey(ctx, p, found) })
}

// Conflict returns words and rules that cannot all hold, and of which none can
// be left out. It returns nil if the puzzle has a layout. With an error, any
// rules that it returns still cannot hold, but may not be minimal.
func Conflict(ctx context.Context, p *puzzle.Puzzle, opts Options) ([]puzzle.Rule, error) {
	return ask(opts, func(e *engine.Engine) ([]puzzle.Rule, error) { return e.Conflict(ctx, p) })
}

// Encode is [encode.Layout] with opts.Encoding, and with the candidate blocks of a large puzzle.
func Encode(ctx context.Context, p *puzzle.Puzzle, opts Options) (*encode.Encoding, error) {
	return ask(opts, func(e *engine.Engine) (*encode.Encoding, error) { return e.Encode(ctx, p) })
}

// Formula solves any formula on the backend's SAT solver, and checks the model.
// The backends that search for layouts use gini here.
func Formula(ctx context.Context, f *cnf.Formula, opts Options) (sat.Result, error) {
	return ask(opts, func(e *engine.Engine) (sat.Result, error) { return e.Formula(ctx, f) })
}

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
	"errors"
	"iter"
	"math/big"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Result is one layout and what is known of the others.
type Result struct {
	Layout   puzzle.Layout // the first one found; with repeats, the faces that nothing needs are blank
	Count    int           // of the layouts found, or the largest int; with repeats it counts full layouts
	Complete bool          // whether there are proved to be no more than Count
	Exact    *big.Int      // the number of layouts, if Complete
	// Together, which [Survey] sets if there are several layouts, has groups of letters
	// that share a block in all of them. It is empty but not nil if there are none.
	Together []puzzle.Block
}

// Unique reports whether the layout is proved to be the only one.
func (r Result) Unique() bool { return r.Complete && r.Count == 1 }

// ErrUncountable is returned for a count of layouts that has no meaning.
var ErrUncountable = errors.New(
	`with repeats and "not" words, faces may have to stay blank, so layouts are not counted`)

// ask puts a question to the engine that the options describe.
func ask[T any](opts Options, question func(*engine.Engine) (T, error)) (answer T, err error) {
	e, err := opts.Engine()
	if err != nil {
		return answer, err
	}
	return question(e)
}

// All yields each layout once. With repeats they are the full layouts. An error ends the sequence.
func All(ctx context.Context, p *puzzle.Puzzle, opts Options) iter.Seq2[puzzle.Layout, error] {
	return func(yield func(puzzle.Layout, error) bool) {
		t, err := newTask(p, opts)
		if err == nil {
			err = t.each(ctx, func(layout puzzle.Layout) bool { return yield(t.Arrange(layout), nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// Encode is [encode.Layout] with opts.Encoding, and with the candidate blocks of a large puzzle.
func Encode(ctx context.Context, p *puzzle.Puzzle, opts Options) (*encode.Encoding, error) {
	return ask(opts, func(e *engine.Engine) (*encode.Encoding, error) {
		e.Solver = engine.Solver{} // none is to be credited
		return e.Encode(ctx, p, opts.Encoding)
	})
}

// Decode is [decode.Layout], with the layout checked, arranged and trimmed as [Solve] does.
func Decode(encoding *encode.Encoding, m cnf.Model) (puzzle.Layout, error) {
	gate, err := engine.NewGate(encoding.Puzzle)
	if err != nil {
		return nil, err
	}
	return gate.PassTrimmed(decode.Layout(encoding, m))
}

// Formula solves any formula on the backend's SAT solver, and checks the model.
// The backends that search for layouts use gini here.
func Formula(ctx context.Context, f *cnf.Formula, opts Options) (sat.Result, error) {
	return ask(opts, func(e *engine.Engine) (sat.Result, error) { return e.Formula(ctx, f) })
}

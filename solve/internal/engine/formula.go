package engine

import (
	"context"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Formula solves any formula.
func (e *Engine) Formula(ctx context.Context, f *cnf.Formula) (sat.Result, error) {
	e.pipeline.stats.measure(f)
	e.pipeline.stats.credit(e.pipeline.name)
	defer stopwatch(&e.pipeline.stats.Solve)()
	return e.pipeline.newSolver.Solve(ctx, f)
}

// Fulfil returns a layout that meets a wish, or nil if there is none.
func (e *Engine) Fulfil(ctx context.Context, p *puzzle.Puzzle, wish encode.Wish) (puzzle.Layout, error) {
	encoding, err := e.pipeline.build(func() (*encode.Encoding, error) { return wish.Layout(ctx, p) })
	if err != nil {
		return nil, err
	}
	return e.pipeline.solveOnce(ctx, encoding)
}

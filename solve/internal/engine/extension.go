package engine

import (
	"context"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
)

// Extend returns the letters of the puzzle that are on each block of an extension, or nil if there is none.
func (e *Engine) Extend(ctx context.Context, p *puzzle.Puzzle, question encode.Extension) (puzzle.Layout, error) {
	encoding, err := e.pipeline.build(func() (*encode.Encoding, error) { return question.Layout(ctx, p) })
	if err != nil {
		return nil, err
	}
	return e.pipeline.solveOnce(ctx, encoding)
}

package job

import (
	"context"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// Encode returns the formula for a puzzle. With first, it is the one that is
// quickest to solve, and its models need not count layouts.
func Encode(ctx context.Context, env Env, p *puzzle.Puzzle, first bool) (*encode.Encoding, error) {
	opts := env.Options
	if first && opts.Encoding.Symmetry == encode.EachOnce {
		opts.Encoding.Symmetry = encode.AnyLayout
	}
	return solve.Encode(ctx, p, opts)
}

// EncodeWord returns the formula for "can this set spell this word?".
func EncodeWord(env Env, set puzzle.Layout, word puzzle.Word) (*encode.Encoding, error) {
	start := time.Now()
	e, err := encode.Word(set, word)
	if stats := env.Options.Stats; stats != nil && err == nil {
		stats.Encode = time.Since(start)
		stats.Vars, stats.Clauses = e.Formula.Vars(), e.Formula.Len()
	}
	return e, err
}

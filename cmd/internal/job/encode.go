package job

import (
	"context"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
)

// Encode returns the formula for a puzzle. With first, it is the one that is
// quickest to solve, and its models need not count layouts.
func Encode(ctx context.Context, env Env, p *puzzle.Puzzle, first bool) (*encode.Encoding, error) {
	opts := env.Options.Encoding
	if first && opts.Symmetry == encode.EachOnce {
		opts.Symmetry = encode.AnyLayout
	}
	return env.measure(func() (*encode.Encoding, error) { return encode.Layout(ctx, p, opts) })
}

// EncodeWord returns the formula for "can this set spell this word?".
func EncodeWord(env Env, set puzzle.Layout, word puzzle.Word) (*encode.Encoding, error) {
	return env.measure(func() (*encode.Encoding, error) { return encode.Word(set, word) })
}

func (env Env) measure(encoder func() (*encode.Encoding, error)) (*encode.Encoding, error) {
	start := time.Now()
	e, err := encoder()
	if stats := env.Options.Stats; stats != nil && err == nil {
		stats.Encode = time.Since(start)
		stats.Vars, stats.Clauses = e.Formula.Vars(), e.Formula.Len()
	}
	return e, err
}

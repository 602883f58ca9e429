package solve

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Proof is a formula and a verified DRAT proof that it has no model.
type Proof struct {
	Encoding *encode.Encoding
	DRAT     []byte
}

// Prove proves that a puzzle has no layout or, with unique, no second one. The
// proof is gophersat's, whatever the backend. If the puzzle is plainly
// impossible, the error is a *[puzzle.NoSolutionError] with the reason.
func Prove(ctx context.Context, p *puzzle.Puzzle, unique bool, opts Options) (*Proof, error) {
	e, err := engine.New(opts)
	if err != nil {
		return nil, err
	}
	encoding, err := e.Denial(ctx, p, unique)
	if err != nil {
		return nil, err
	}
	result, proof, err := e.Refute(ctx, encoding.Formula)
	switch {
	case err != nil:
		return nil, err
	case result.Status == sat.Sat:
		return nil, errors.New("the claim is false: there is a layout that it denies")
	}
	return &Proof{encoding, proof}, nil
}

// Refute is [Formula] on gophersat. With the verdict Unsat it returns a verified DRAT proof.
func Refute(ctx context.Context, f *cnf.Formula, opts Options) (sat.Result, []byte, error) {
	e, err := engine.New(opts)
	if err != nil {
		return sat.Result{}, nil, err
	}
	return e.Refute(ctx, f)
}

package solve

import (
	"bytes"
	"context"
	"errors"
	"io"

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

// Prove proves that a puzzle has no layout or, with unique, no second one. The proof is that of
// [Backend.Prover]. If the puzzle is plainly impossible, the error is a *[puzzle.NoSolutionError] with the reason.
func Prove(ctx context.Context, p *puzzle.Puzzle, unique bool, opts Options) (*Proof, error) {
	var proof bytes.Buffer
	encoding, err := ProveTo(ctx, &proof, p, unique, opts)
	if err != nil {
		return nil, err
	}
	return &Proof{encoding, proof.Bytes()}, nil
}

// ProveTo is [Prove] for a proof too large to hold. It writes to w only once the proof is verified.
func ProveTo(ctx context.Context, w io.Writer, p *puzzle.Puzzle, unique bool, opts Options) (*encode.Encoding, error) {
	e, err := opts.Engine()
	if err != nil {
		return nil, err
	}
	encoding, err := e.Denial(ctx, p, unique)
	if err != nil {
		return nil, err
	}
	result, err := RefuteTo(ctx, w, encoding.Formula, opts)
	switch {
	case err != nil:
		return nil, err
	case result.Status == sat.Sat:
		return nil, errors.New("the claim is false: there is a layout that it denies")
	}
	return encoding, nil
}

// Refute is [Formula] on the solver that [Prove] uses. With the verdict Unsat it returns a verified DRAT proof.
func Refute(ctx context.Context, f *cnf.Formula, opts Options) (sat.Result, []byte, error) {
	var proof bytes.Buffer
	result, err := RefuteTo(ctx, &proof, f, opts)
	return result, proof.Bytes(), err
}

// RefuteTo is [Refute] for a proof too large to hold. It writes to w only once the proof is verified.
func RefuteTo(ctx context.Context, w io.Writer, f *cnf.Formula, opts Options) (sat.Result, error) {
	if err := opts.Validate(); err != nil {
		return sat.Result{}, err
	}
	prover := opts.Backend.Prover()
	opts = Options{Backend: Backend(prover), Stats: opts.Stats}
	return ask(opts, func(e *engine.Engine) (sat.Result, error) { return e.Refute(ctx, f, prover, w) })
}

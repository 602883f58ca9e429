package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/drat"
)

// A Refuter solves a formula once, and writes its proof to a file.
type Refuter func(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error)

// ToFile makes a Refuter of a solver that writes its proof to a stream.
func ToFile(refute func(context.Context, *cnf.Formula, io.Writer) (sat.Result, error)) Refuter {
	return func(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error) {
		proof, err := os.Create(proofPath)
		if err != nil {
			return sat.Result{}, err
		}
		result, err := refute(ctx, f, proof)
		return result, cmp.Or(err, proof.Close())
	}
}

// Formula solves any formula.
func (e *Engine) Formula(ctx context.Context, f *cnf.Formula) (sat.Result, error) {
	e.takeOn(f)
	defer e.solving(ctx)()
	return e.Solver.New.Solve(ctx, f)
}

// Refute is [Engine.Formula] on a solver that writes proofs, which errors call by the given name. It calls
// a formula unsatisfiable only once that proof is verified, and only then copies it to w.
func (e *Engine) Refute(ctx context.Context, f *cnf.Formula, name string, w io.Writer) (sat.Result, error) {
	e.takeOn(f)
	dir, err := os.MkdirTemp("", "blocksat-")
	if err != nil {
		return sat.Result{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // a leftover does not spoil the proof
	path := filepath.Join(dir, "proof.drat")
	stop := e.solving(ctx)
	result, err := e.Solver.Refute(ctx, f, path)
	stop()
	if err == nil && result.Status == sat.Unsat {
		err = copyVerified(ctx, f, name, path, w)
	}
	if err != nil {
		return sat.Result{}, err
	}
	return result, nil
}

func copyVerified(ctx context.Context, f *cnf.Formula, prover, path string, w io.Writer) error {
	proof, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%s left no proof: %w", prover, err)
	}
	defer func() { _ = proof.Close() }() // it was only read
	if err := drat.Check(ctx, f, "the proof of "+prover, proof); err != nil {
		return err
	}
	if _, err := proof.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err = io.Copy(w, proof)
	return err
}

// Denial returns a formula that has no model just if the puzzle has no layout or, with exceptOne, no second.
func (e *Engine) Denial(ctx context.Context, p *puzzle.Puzzle, exceptOne bool) (*encode.Encoding, error) {
	encoding, err := e.styled(ctx, p, exceptOne, true)
	if err != nil || !exceptOne {
		return encoding, err
	}
	if !encoding.Distinct {
		return nil, errors.New("the layouts cannot be told apart")
	}
	layout, err := e.solveOnce(ctx, encoding)
	if layout == nil {
		return nil, cmp.Or(err, errors.New("the claim is false: there is no layout, or no full one"))
	}
	encoding.Exclude(layout)
	return encoding, nil
}

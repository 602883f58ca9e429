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

// Formula solves any formula.
func (e *Engine) Formula(ctx context.Context, f *cnf.Formula) (sat.Result, error) {
	e.pipeline.stats.measure(f)
	e.pipeline.stats.credit(e.pipeline.name)
	defer stopwatch(&e.pipeline.stats.Solve)()
	return e.pipeline.newSolver.Solve(ctx, f)
}

// Encode returns the formula of a puzzle, for another program to solve.
func (e *Engine) Encode(ctx context.Context, p *puzzle.Puzzle) (*encode.Encoding, error) {
	unsolved := pipeline{stats: e.opts.Stats}
	return unsolved.encode(ctx, p, e.opts.Encoding)
}

// Refute is [Engine.Formula] on a solver that writes proofs. It calls a formula
// unsatisfiable only once that proof is verified, and only then copies it to w.
func (e *Engine) Refute(ctx context.Context, f *cnf.Formula, w io.Writer) (_ sat.Result, err error) {
	prover, stats := e.pipeline.solver, e.pipeline.stats
	if prover.refute == nil {
		prover = usualProver
	}
	stats.measure(f)
	stats.credit(prover.name)
	dir, err := os.MkdirTemp("", "blocksat-")
	if err != nil {
		return sat.Result{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // a leftover does not spoil the proof
	path := filepath.Join(dir, "proof.drat")
	stop := stopwatch(&stats.Solve)
	result, err := prover.refute(ctx, f, path)
	stop()
	if err == nil && result.Status == sat.Unsat {
		err = copyVerified(ctx, f, e.opts.Backend.Prover(), path, w)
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
	opts, err := e.pipeline.options(exceptOne)
	if err != nil {
		return nil, err
	}
	opts.Provable = true
	encoding, err := e.pipeline.encode(ctx, p, opts)
	if err != nil || !exceptOne {
		return encoding, err
	}
	if !encoding.Distinct {
		return nil, errors.New("the layouts cannot be told apart")
	}
	layout, err := e.pipeline.solveOnce(ctx, encoding)
	if layout == nil {
		return nil, cmp.Or(err, errors.New("the claim is false: there is no layout, or no full one"))
	}
	encoding.Exclude(layout)
	return encoding, nil
}

package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/drat"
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

// Encode returns the formula of a puzzle, for another program to solve.
func (e *Engine) Encode(ctx context.Context, p *puzzle.Puzzle) (*encode.Encoding, error) {
	unsolved := pipeline{stats: e.opts.Stats}
	return unsolved.encode(ctx, p, e.opts.Encoding)
}

// Refute is [Engine.Formula] on a solver that writes proofs. It calls a
// formula unsatisfiable only once that proof, which it returns, is verified.
func (e *Engine) Refute(ctx context.Context, f *cnf.Formula) (sat.Result, []byte, error) {
	prover, stats := e.pipeline.solver, e.pipeline.stats
	if prover.refute == nil {
		prover = usualProver
	}
	stats.measure(f)
	stats.credit(prover.name)
	var proof bytes.Buffer
	stop := stopwatch(&stats.Solve)
	result, err := prover.refute(ctx, f, &proof)
	stop()
	if result.Status != sat.Unsat {
		return result, nil, err
	}
	if err := drat.Check(ctx, f, prover.name+"'s proof", bytes.NewReader(proof.Bytes())); err != nil {
		return sat.Result{}, nil, err
	}
	return result, proof.Bytes(), nil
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

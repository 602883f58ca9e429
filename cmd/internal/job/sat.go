package job

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"github.com/blocksat/blocksat/internal/drat"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gophersat"
	"github.com/blocksat/blocksat/solve"
)

// A SATResult is a solver's answer to any formula.
type SATResult struct {
	Status string    `json:"status"`
	Model  []cnf.Lit `json:"model,omitempty"`

	Result sat.Result `json:"-"`
	Vars   int        `json:"-"`
	Proof  []byte     `json:"-"` // in DRAT, and verified; only if asked for and the formula is unsatisfiable
}

// SAT solves a DIMACS file. If that ends undecided, there is a result as well as the error.
func SAT(ctx context.Context, env Env, file Source, withProof bool) (*SATResult, error) {
	if b := env.Options.Backend; withProof && b != "" && b != solve.Auto && b != solve.Gophersat {
		return nil, &puzzle.Error{Err: errors.New("only gophersat can write a proof here"), Remedy: "backend"}
	}
	r := &SATResult{}
	err := file.read(func(name string, content io.Reader) error {
		f, err := cnf.Read(name, content, nil)
		if err != nil {
			return err
		}
		r.Vars = f.Vars()
		if withProof {
			r.Result, r.Proof, err = refute(ctx, f, env.Options.Stats)
		} else {
			r.Result, err = solve.Formula(ctx, f, env.Options)
		}
		return err
	})
	if StatusOf(err) == "" {
		return nil, err
	}
	r.Status = r.Result.Status.String()
	for l := cnf.Lit(1); l.Var() <= r.Vars && r.Result.Status == sat.Sat; l++ {
		if r.Result.Model.Holds(l) {
			r.Model = append(r.Model, l)
		} else {
			r.Model = append(r.Model, l.Not())
		}
	}
	return r, err
}

// refute calls a formula unsatisfiable only once the proof is verified.
func refute(ctx context.Context, f *cnf.Formula, stats *solve.Stats) (sat.Result, []byte, error) {
	var proof bytes.Buffer
	start := time.Now()
	result, err := gophersat.Refute(ctx, f, &proof)
	if stats != nil {
		stats.Vars, stats.Clauses, stats.Solve = f.Vars(), f.Len(), time.Since(start)
		stats.Backend = string(solve.Gophersat)
	}
	if result.Status != sat.Unsat {
		return result, nil, err
	}
	if err := drat.Check(ctx, f, "gophersat's proof", bytes.NewReader(proof.Bytes())); err != nil {
		return sat.Result{}, nil, err
	}
	return result, proof.Bytes(), nil
}

package job

import (
	"context"
	"fmt"
	"io"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
)

// A SATResult is a solver's answer to any formula.
type SATResult struct {
	Status string    `json:"status"`
	Model  []cnf.Lit `json:"model,omitempty"`

	Result sat.Result `json:"-"`
	Vars   int        `json:"-"`
}

// SAT solves a DIMACS file. If that ends undecided, there is a result as well as the error.
// If proof is not nil, it is given a verified proof of an unsatisfiable formula.
func SAT(ctx context.Context, env Env, file Source, proof io.Writer) (*SATResult, error) {
	if proof != nil && !env.Options.Backend.Proves() {
		err := fmt.Errorf("only %s can write a proof here, or a command with {proof}", Provers())
		return nil, &puzzle.Error{Err: err, Remedy: "backend"}
	}
	r := &SATResult{}
	f, err := Read(file, func(name string, r io.Reader) (*cnf.Formula, error) { return cnf.Read(name, r, nil) })
	if err == nil {
		r.Vars = f.Vars()
		if proof != nil {
			r.Result, err = solve.RefuteTo(ctx, proof, f, env.Options)
		} else {
			r.Result, err = solve.Formula(ctx, f, env.Options)
		}
	}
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

// Provers names the built-in backends that write proofs.
func Provers() string { return text.Or(solve.Backends(solve.Backend.WritesProofs)) }

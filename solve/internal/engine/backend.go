package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/gophersat"
)

// A Backend is a way to solve.
type Backend string

// The built-in backends.
const (
	Auto      Backend = "auto"
	Gini      Backend = "gini"
	Gophersat Backend = "gophersat"
	Direct    Backend = "direct"
	Race      Backend = "race"
)

// A solver is a SAT solver, and what it can do.
type solver struct {
	name      string
	newSolver sat.Factory
	stops     bool // when it has lost a race, and so does not hold up later ones
	counts    bool // its work
	cores     bool // that are smaller than its assumptions
	// refute is nil unless it can write a DRAT proof.
	refute func(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error)
}

var (
	usualSolver = solver{name: "gini", newSolver: gini.New, stops: true, counts: true, cores: true}
	usualProver = solver{name: "gophersat", newSolver: gophersat.New, refute: refuteByGophersat}
)

func refuteByGophersat(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error) {
	proof, err := os.Create(proofPath)
	if err != nil {
		return sat.Result{}, err
	}
	result, err := gophersat.Refute(ctx, f, proof)
	return result, cmp.Or(err, proof.Close())
}

// solvers has the SAT solver of each backend. A new one is an adapter and a line here.
var solvers = map[Backend]solver{
	Auto:      usualSolver,
	Direct:    usualSolver,
	Race:      usualSolver,
	Gini:      usualSolver,
	Gophersat: usualProver,
}

// Proves reports whether the backend writes proofs, or leaves the choice of a solver open.
func (b Backend) Proves() bool {
	return cmp.Or(b, Auto) == Auto || solvers[b].refute != nil || external.Proves(string(b))
}

// Prover names the solver that writes the backend's proofs: gophersat, unless it is a command with {proof}.
func (b Backend) Prover() string {
	if external.Proves(string(b)) {
		return string(b)
	}
	return usualProver.name
}

func solverOf(o Options) (solver, error) {
	command, isExec := strings.CutPrefix(string(o.Backend), "exec:")
	named, isNamed := solvers[cmp.Or(o.Backend, Auto)]
	switch {
	case !isExec && !isNamed:
		return solver{}, fmt.Errorf("unknown backend %s; use auto, gini, gophersat, direct, race or exec:COMMAND",
			text.Quote(string(o.Backend)))
	case o.Solver != nil && *o.Solver == nil:
		return solver{}, errors.New("the solver's factory is nil")
	case o.Solver != nil:
		return solver{name: "own", newSolver: *o.Solver, stops: true, cores: true}, nil
	case isExec:
		newSolver, err := external.New(command)
		outside := solver{name: "exec", newSolver: newSolver, stops: true}
		if external.Proves(command) {
			outside.refute = func(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error) {
				return external.Refute(ctx, command, f, proofPath)
			}
		}
		return outside, err
	}
	return named, nil
}

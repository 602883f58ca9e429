package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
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
	refute func(context.Context, *cnf.Formula, io.Writer) (sat.Result, error)
}

var (
	usualSolver = solver{name: "gini", newSolver: gini.New, stops: true, counts: true, cores: true}
	usualProver = solver{name: "gophersat", newSolver: gophersat.New, refute: gophersat.Refute}
)

// solvers has the SAT solver of each backend. A new one is an adapter and a line here.
var solvers = map[Backend]solver{
	Auto:      usualSolver,
	Direct:    usualSolver,
	Race:      usualSolver,
	Gini:      usualSolver,
	Gophersat: usualProver,
}

// Proves reports whether the backend writes proofs, or leaves the choice of a solver open.
func (b Backend) Proves() bool { return cmp.Or(b, Auto) == Auto || solvers[b].refute != nil }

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
		return solver{name: "exec", newSolver: newSolver, stops: true}, err
	}
	return named, nil
}

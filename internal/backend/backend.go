// Package backend is the table of SAT solvers. A new one is an adapter and a line here.
package backend

import (
	"fmt"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/gophersat"
)

var solvers = map[string]sat.Factory{
	"":          gini.New,
	"gini":      gini.New,
	"gophersat": gophersat.New,
	// These work on puzzles, not on formulas. Where a job needs a formula solved, they use gini.
	"direct": gini.New,
	"race":   gini.New,
}

// SAT returns the SAT solver of a backend.
func SAT(name string) (sat.Factory, error) {
	if command, ok := strings.CutPrefix(name, "exec:"); ok {
		return external.New(command)
	}
	if newSolver, ok := solvers[name]; ok {
		return newSolver, nil
	}
	return nil, fmt.Errorf("unknown backend %s; use gini, gophersat, direct, race or exec:COMMAND", text.Quote(name))
}

// Package engine is the only place where a backend is chosen, a formula is
// solved, and the work is measured. Its answers are not yet checked.
package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/gophersat"
)

// Stats is solve.Stats, which converts to it.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Vars, Clauses         int
}

// stopwatch adds the time until its result is called to a total.
func stopwatch(total *time.Duration) (stop func()) {
	start := time.Now()
	return func() { *total += time.Since(start) }
}

// A Visitor takes a layout, and returns whether to go on.
type Visitor func(puzzle.Layout) bool

// A SpellFunc takes each letter or tile from a different block, or returns nil.
// Its next call may overwrite the spelling.
type SpellFunc func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error)

// A Method has the questions on which SAT and direct search are interchangeable.
type Method interface {
	// Layouts visits each layout once.
	Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error
	// First returns any layout, or nil. Without repeats, two letters may be given to keep apart.
	First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error)
	// Suspects narrows down the rules of a puzzle that has no layout, if it can.
	Suspects(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error)
	Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error)
}

// An Engine is a backend. Questions that only SAT can answer go to its
// pipeline, which for a backend without a solver of its own runs gini.
type Engine struct {
	Method
	pipeline pipeline
	name     string
}

// solvers is the table of SAT backends. A new one is an adapter and a line here.
var solvers = map[string]sat.Factory{
	"":          gini.New,
	"gini":      gini.New,
	"gophersat": gophersat.New,
	"direct":    gini.New,
	"race":      gini.New,
}

// New takes the fields of solve.Options.
func New(backend string, own *sat.Factory, seed uint64, stats *Stats) (*Engine, error) {
	newSolver, err := solverOf(backend, own)
	if err != nil {
		return nil, err
	}
	if stats == nil {
		stats = &Stats{}
	}
	e := &Engine{pipeline: pipeline{newSolver, stats}, name: backend}
	switch backend {
	case "direct":
		e.Method = direct{seed, stats}
	case "race":
		e.Method = race{e.pipeline, direct{seed, &Stats{}}}
	default:
		e.Method = e.pipeline
	}
	return e, nil
}

func solverOf(backend string, own *sat.Factory) (sat.Factory, error) {
	command, isExec := strings.CutPrefix(backend, "exec:")
	newSolver, isNamed := solvers[backend]
	switch {
	case !isExec && !isNamed:
		return nil, fmt.Errorf("unknown backend %s; use gini, gophersat, direct, race or exec:COMMAND",
			text.Quote(backend))
	case own != nil && *own == nil:
		return nil, errors.New("the solver's factory is nil")
	case own != nil:
		return *own, nil
	case isExec:
		return external.New(command)
	}
	return newSolver, nil
}

// Searches reports whether the backend may answer without SAT.
func (e *Engine) Searches() bool { return e.name == "direct" || e.name == "race" }

// CanStop reports whether a search that has lost a race ends, and does not hold up later ones.
func (e *Engine) CanStop() bool { return e.name != "gophersat" }

// Package engine is the only place where a backend is chosen, a formula is
// solved, and the work is measured. Its answers are not yet checked.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/gophersat"
)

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
	// Count returns the number of layouts without listing them, or nil if it cannot within the given work.
	Count(ctx context.Context, p *problem.Problem, work int64) (*big.Int, error)
	// Suspects narrows down the rules of a puzzle that has no layout, if it can.
	Suspects(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error)
	Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error)
}

// An Engine is a backend. Questions that only SAT can answer go to its
// pipeline, which for a backend without a solver of its own runs gini.
type Engine struct {
	Method
	pipeline pipeline
}

// Options is solve.Options, as far as it bears on the engine.
type Options struct {
	Backend  string
	Solver   *sat.Factory
	Seed     uint64
	Stats    *Stats
	Encoding encode.Options
}

// solvers is the table of SAT backends. A new one is an adapter and a line here.
var solvers = map[string]sat.Factory{
	"gini":      gini.New,
	"gophersat": gophersat.New,
}

// New returns the engine of a backend.
func New(o Options) (*Engine, error) {
	stats := cmp.Or(o.Stats, &Stats{})
	backend := cmp.Or(o.Backend, "auto")
	satName := backend
	if slices.Contains([]string{"auto", "direct", "race"}, backend) {
		satName = "gini"
	}
	newSolver, err := solverOf(satName, o.Solver)
	if err != nil {
		return nil, err
	}
	satName, _, _ = strings.Cut(satName, ":")
	if o.Solver != nil {
		satName = "own"
	}
	style := encode.Options{Symmetry: o.Encoding.Symmetry, Cardinality: o.Encoding.Cardinality, Plain: o.Encoding.Plain}
	e := &Engine{pipeline: pipeline{satName, newSolver, style, stats}}
	switch {
	case backend == "direct":
		e.Method = direct{o.Seed, stats}
	case backend == "race":
		e.pipeline.name = backend
		e.Method = race{e.pipeline, direct{o.Seed, &Stats{}}}
	// To choose a solver or an encoding is to choose SAT.
	case backend == "auto" && o.Solver == nil && style == encode.Options{}:
		e.Method = auto{e.pipeline, direct{o.Seed, stats}}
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
		return nil, fmt.Errorf("unknown backend %s; use auto, gini, gophersat, direct, race or exec:COMMAND",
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

// DecidesBySAT reports whether a verdict of "no layout" for the problem would be a SAT solver's.
func (e *Engine) DecidesBySAT(p *problem.Problem) bool {
	switch method := e.Method.(type) {
	case pipeline:
		return true
	case auto:
		return method.decidesBySAT(p)
	}
	return false
}

// CanStop reports whether a search that has lost a race ends, and does not hold up later ones.
func (e *Engine) CanStop() bool { return e.pipeline.name != "gophersat" }

// CreditLocalSearch records that a layout came from local search.
func (e *Engine) CreditLocalSearch() { e.pipeline.stats.credit("local") }

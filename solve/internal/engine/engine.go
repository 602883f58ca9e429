// Package engine chooses between SAT and direct search, has them take turns, and
// measures them. It answers for a [problem.Problem]; its callers put each layout through a [Gate].
package engine

import (
	"context"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
)

// A Visitor takes a layout, and returns whether to go on.
type Visitor func(puzzle.Layout) bool

// A SpellFunc takes each letter or tile from a different block, or returns nil.
// Its next call may overwrite the spelling.
type SpellFunc func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error)

// A Solver is a SAT solver, and what it can do.
type Solver struct {
	Name   string
	New    sat.Factory
	Stops  bool    // when it has lost a race, and so does not hold up later ones
	Counts bool    // its work; if not, it is charged the time that it takes
	Cores  bool    // that are smaller than its assumptions
	IsOwn  bool    // whether it is the caller's
	Refute Refuter // nil unless it can write a DRAT proof
}

// A Way is how a backend answers.
type Way int

// The ways.
const (
	Auto Way = iota + 1
	BySAT
	Direct
	Race
)

// An Engine is a backend at work. Questions that only SAT can answer go to its solver.
type Engine struct {
	Seed     uint64
	Stats    *Stats
	Patience int64 // the work for a proof
	Persist  bool  // whether local search goes on for as long as it may
	SATAlone bool  // whether a SAT backend was named, which no search of ours may then help

	way    Way
	solver Solver
	style  encode.Options
}

// Choose sets the engine's way.
func (e *Engine) Choose(way Way, solver Solver, encoding encode.Options) {
	e.way, e.solver, e.SATAlone = way, solver, way == BySAT
	e.style = encode.Options{
		Symmetry: encoding.Symmetry, Cardinality: encoding.Cardinality, Counting: encoding.Counting,
		Plain: encoding.Plain, ListCandidates: encoding.ListCandidates,
	}
	if way == Auto && (solver.IsOwn || e.style != encode.Options{}) { // to choose either is to choose SAT
		e.way = BySAT
	}
}

// Extra returns the work for what an answer can do without: a few seconds, unless the patience is endless.
func (e *Engine) Extra() int64 {
	if e.Patience == work.Endless {
		return work.Endless
	}
	return min(e.Patience, BriefWork)
}

// GivesUpCheaply reports whether a question that proves too hard for a [Engine.Guesser] leaves the backend free.
func (e *Engine) GivesUpCheaply() bool { return e.solver.Stops || !e.SATAlone }

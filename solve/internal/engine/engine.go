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

	Way    Way
	Solver Solver
	Style  encode.Options // of a puzzle's formula
	// SATAlone says that a SAT backend was named, which no search of ours may then help.
	SATAlone bool
}

// Extra returns the work for what an answer can do without: a few seconds, unless the patience is endless.
func (e *Engine) Extra() int64 {
	if e.Patience == work.Endless {
		return work.Endless
	}
	return min(e.Patience, BriefWork)
}

// GivesUpCheaply reports whether a question that proves too hard for a [Engine.Guesser] leaves the backend free.
func (e *Engine) GivesUpCheaply() bool { return e.Solver.Stops || !e.SATAlone }

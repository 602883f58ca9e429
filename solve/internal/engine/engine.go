// Package engine chooses between SAT and direct search, has them take turns, and
// measures them. It answers for a [problem.Problem]; its callers put each layout through a [Gate].
package engine

import (
	"context"
	"math/big"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve/internal/search"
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

// An Engine is a backend at work. Questions that only SAT can answer go to its pipeline.
type Engine struct {
	Method
	Seed     uint64
	Stats    Recorder
	Patience int64 // the work for a proof
	Persist  bool  // whether local search goes on for as long as it may
	SATAlone bool  // whether a SAT backend was named, which no search of ours may then help

	pipeline pipeline
}

// Choose sets the engine's method.
func (e *Engine) Choose(way Way, solver Solver, encoding encode.Options) {
	style := encode.Options{
		Symmetry: encoding.Symmetry, Cardinality: encoding.Cardinality, Counting: encoding.Counting,
		Plain: encoding.Plain, ListCandidates: encoding.ListCandidates,
	}
	e.pipeline, e.SATAlone = pipeline{solver, style, e.Stats}, way == BySAT
	bySearch := direct{directName, e.Seed, e.Stats}
	switch {
	case way == Direct:
		e.Method = bySearch
	case way == Race:
		bySearch.name = solver.Name
		e.Method = turns{bySearch, pipeline{solver, style, aside{e.Stats}}}
	// To choose a solver or an encoding is to choose SAT.
	case way == Auto && !solver.IsOwn && style == encode.Options{}:
		e.Method = auto{e.pipeline, bySearch}
	default:
		e.Method = e.pipeline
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
func (e *Engine) GivesUpCheaply() bool { return e.pipeline.Stops || !e.SATAlone }

// DecidesBySAT reports whether a verdict of "no layout" for the problem is sure to be a SAT solver's.
func (e *Engine) DecidesBySAT(p *problem.Problem) bool {
	switch method := e.Method.(type) {
	case pipeline:
		return true
	case auto:
		return method.decidesBySAT(p) && !triesWordsAlone(p)
	}
	return p.Owned != nil
}

// Speller prepares a set. It finds the split of a word with tiles by matching whatever the
// backend, since only a matching tells why one fails, and so rules out all that fail alike.
func (e *Engine) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	spell, err := e.Method.Speller(ctx, set)
	named := set.Tiles()
	if err != nil || len(named) == 0 {
		return spell, err
	}
	matcher := search.NewSpeller(set)
	return func(ctx context.Context, letters []puzzle.Letter) (_ puzzle.Spelling, err error) {
		if tiles.Occur(letters, named) {
			if letters, err = tiles.Fit(ctx, letters, named, matcher.Shortage); letters == nil {
				return nil, err
			}
		}
		return spell(ctx, letters)
	}, nil
}

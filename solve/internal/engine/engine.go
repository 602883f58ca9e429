// Package engine is the only place where a backend or a search is chosen, raced,
// budgeted and measured. [Engine.Solve] and its kin return checked layouts; [Engine.Decide] and
// [Engine.Most] leave that to their callers, who know the rules for an owned set.
package engine

import (
	"cmp"
	"context"
	"math/big"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// A Visitor takes a layout, and returns whether to go on.
type Visitor func(puzzle.Layout) bool

// A SpellFunc takes each letter or tile from a different block, or returns nil.
// Its next call may overwrite the spelling.
type SpellFunc func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error)

// A method has the questions on which SAT and direct search are interchangeable.
type method interface {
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

// An Engine is a backend at work. Questions that only SAT can answer go to its
// pipeline, which for a backend without a solver of its own runs gini.
type Engine struct {
	opts     Options
	method   method
	pipeline pipeline
}

// Options is solve.Options, which describes it.
type Options struct {
	Backend  Backend
	Seed     uint64
	Stats    *Stats
	Patience time.Duration
	Solver   *sat.Factory
	Encoding encode.Options
}

// Validate reports whether the backend exists and, if it is a program, can be run.
func (o Options) Validate() error {
	_, err := solverOf(o)
	return err
}

// New returns the engine of a backend.
func New(o Options) (*Engine, error) {
	o.Backend, o.Stats = cmp.Or(o.Backend, Auto), cmp.Or(o.Stats, &Stats{})
	solver, err := solverOf(o)
	if err != nil {
		return nil, err
	}
	style := encode.Options{
		Symmetry: o.Encoding.Symmetry, Cardinality: o.Encoding.Cardinality, Counting: o.Encoding.Counting,
		Plain: o.Encoding.Plain, ListCandidates: o.Encoding.ListCandidates,
	}
	e := &Engine{opts: o, pipeline: pipeline{solver, style, o.Stats}}
	switch {
	case o.Backend == Direct:
		e.method = direct{o.Seed, o.Stats}
	case o.Backend == Race:
		e.pipeline.name = string(Race)
		e.method = both{e.pipeline, direct{o.Seed, &Stats{}}}
	// To choose a solver or an encoding is to choose SAT.
	case o.Backend == Auto && o.Solver == nil && style == encode.Options{}:
		e.method = auto{e.pipeline, direct{o.Seed, o.Stats}}
	default:
		e.method = e.pipeline
	}
	return e, nil
}

// bySATAlone reports whether a SAT backend was named, which no search of ours may then help.
func (e *Engine) bySATAlone() bool {
	_, bySAT := e.method.(pipeline)
	return bySAT && e.opts.Backend != Auto
}

// GivesUpCheaply reports whether a [Quick] question that proves too hard leaves the backend free for the next.
func (e *Engine) GivesUpCheaply() bool { return e.pipeline.stops || !e.bySATAlone() }

// DecidesBySAT reports whether a verdict of "no layout" for the problem is sure to be a SAT solver's.
func (e *Engine) DecidesBySAT(p *problem.Problem) bool {
	switch method := e.method.(type) {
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
	spell, err := e.method.Speller(ctx, set)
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

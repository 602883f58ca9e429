package solve

import (
	"cmp"
	"errors"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// Options chooses how to solve. The zero value is ready to use.
type Options struct {
	Backend Backend
	Seed    uint64 // for local search
	Stats   *Stats // if not nil, the work done is added to it
	// Patience, if above 0, ends a design's search for a proof with [ErrOutOfPatience] after the counted
	// work that takes about so long. The extras of an answer, such as a [Survey]'s, then get a few seconds.
	Patience time.Duration
	// Persist has every search go on until its answer is proved or the context ends, whatever the
	// Patience. Without it, a search for the most words stops when longer runs have stopped helping.
	Persist bool
	// Solver is a SAT solver of the caller's own. It takes the place of the backend's,
	// and so by default answers everything.
	Solver *sat.Factory
	// Encoding chooses the Symmetry, Cardinality, Counting, Plain and ListCandidates of a puzzle's
	// formula. With [encode.AllOrders], layouts cannot be counted. Any such choice makes Auto use Gini.
	Encoding encode.Options
}

// ErrOutOfPatience says that the Patience of the [Options] ran out.
var ErrOutOfPatience = work.ErrSpent

// Validate reports whether the backend exists and, if it is a program, can be run.
func (o Options) Validate() error {
	_, err := o.Engine()
	return err
}

// InBulk returns the options for very many small questions, such as the words of a
// dictionary. Auto is then Direct, which is far ahead over many even on a few blocks.
func (o Options) InBulk() Options {
	if cmp.Or(o.Backend, Auto) == Auto {
		o.Backend = Direct
	}
	return o
}

// Engine is for the packages under solve. Its result is internal, and may change in any release.
func (o Options) Engine() (*engine.Engine, error) {
	r, err := o.Backend.ready()
	switch {
	case err != nil:
		return nil, err
	case o.Solver != nil && *o.Solver == nil:
		return nil, errors.New("the solver's factory is nil")
	case o.Solver != nil:
		r.solver = engine.Solver{Name: "own", New: *o.Solver, Stops: true, Cores: true}
	}
	e := &engine.Engine{
		Seed: o.Seed, Stats: (*engine.Stats)(cmp.Or(o.Stats, &Stats{})), Persist: o.Persist, Patience: int64(o.Patience),
		Way: r.way, Solver: r.solver, SATAlone: r.way == engine.BySAT,
		Style: encode.Options{
			Symmetry: o.Encoding.Symmetry, Cardinality: o.Encoding.Cardinality, Counting: o.Encoding.Counting,
			Plain: o.Encoding.Plain, ListCandidates: o.Encoding.ListCandidates,
		},
	}
	if o.Persist || o.Patience <= 0 {
		e.Patience = work.Endless
	}
	if r.way == engine.Auto && (o.Solver != nil || e.Style != encode.Options{}) { // to choose either is to choose SAT
		e.Way = engine.BySAT
	}
	return e, nil
}

// Stats says where the time went.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Candidates            time.Duration // in listing those of [encode.Options.ListCandidates]
	Vars, Clauses         int           // of the largest formula
	// Backend names what answered, joined by "+": a backend, "counter", "local" for local search,
	// "candidates" for the search that lists them, "exec" for an outside solver, or "own" for the caller's.
	Backend string
}

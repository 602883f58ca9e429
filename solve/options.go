package solve

import (
	"errors"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Backend is a way to solve. All agree on verdicts, counts and sets of
// layouts; they may differ in which of several layouts comes first.
type Backend string

// The built-in backends.
const (
	Auto      Backend = "auto"      // the default: Gini for small puzzles and large designs, else Direct
	Gini      Backend = "gini"      // SAT
	Gophersat Backend = "gophersat" // SAT; it cannot be stopped, as package sat/gophersat explains
	Direct    Backend = "direct"    // search and counting without SAT
	Race      Backend = "race"      // Gini and Direct at once; its first layout may vary from run to run
)

// Exec returns the backend that runs an outside SAT solver, as package sat/external describes.
func Exec(command string) Backend { return Backend("exec:" + command) }

// Options chooses how to solve. The zero value is ready to use.
type Options struct {
	Backend Backend
	Seed    uint64 // for local search
	Stats   *Stats // if not nil, the work done is added to it
	// Patience, if above 0, ends a design's search for a proof after the work that takes
	// about so long, with [ErrOutOfPatience]. That work is counted where local search
	// runs beside the proof, and otherwise timed.
	Patience time.Duration
	// Solver, if not nil, points to a SAT solver of the caller's own. It takes
	// the place of the backend's, and so by default answers everything.
	Solver *sat.Factory
	// Encoding chooses the Symmetry, the Cardinality and Plain of a puzzle's formula. With
	// [encode.AllOrders], layouts cannot be counted. Any such choice makes Auto use Gini.
	Encoding encode.Options
}

// ErrOutOfPatience says that [Options.Patience] ran out.
var ErrOutOfPatience error = &puzzle.Error{
	Err: errors.New("the proof takes more work than is spent unasked"), Remedy: "prove timeout",
}

// Stats says where the time went, and how large the largest formula was.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Vars, Clauses         int
	// Backend names what answered, joined by "+": a backend, "counter", "local" for
	// local search, "exec" for an outside solver, or "own" for [Options.Solver].
	Backend string
}

// Validate reports whether the backend exists and, if it is a program, can be run.
func (o Options) Validate() error {
	_, err := o.engine()
	return err
}

func (o Options) engine() (*engine.Engine, error) {
	return engine.New(engine.Options{
		Backend: string(o.Backend), Solver: o.Solver, Seed: o.Seed, Stats: (*engine.Stats)(o.Stats),
		Encoding: o.Encoding,
	})
}

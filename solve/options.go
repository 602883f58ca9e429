package solve

import (
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Backend is a way to solve. All agree on verdicts, counts and sets of
// layouts; they may differ in which of several layouts comes first.
type Backend = engine.Backend

// The built-in backends.
const (
	Auto      = engine.Auto      // the default: Gini for small puzzles and large designs, else Direct
	Gini      = engine.Gini      // SAT
	Gophersat = engine.Gophersat // SAT; it cannot be stopped, as package sat/gophersat explains
	Direct    = engine.Direct    // search and counting without SAT
	Race      = engine.Race      // Gini and Direct at once; its first layout may vary from run to run
)

// Exec returns the backend that runs an outside SAT solver, as package sat/external describes.
func Exec(command string) Backend { return Backend("exec:" + command) }

// Options chooses how to solve. The zero value is ready to use. Its method Validate
// reports whether the backend exists and, if it is a program, can be run. Its fields are:
//
//   - Backend, a [Backend], and Seed, a uint64 for local search.
//   - Stats, a *[Stats]. If it is not nil, the work done is added to it.
//   - Patience, a time.Duration. If it is above 0, a design's search for a proof ends with
//     [ErrOutOfPatience] after the counted work that takes about so long.
//   - Solver, a *[sat.Factory] for a SAT solver of the caller's own. It takes
//     the place of the backend's, and so by default answers everything.
//   - Encoding, an [encode.Options] that chooses the Symmetry, Cardinality, Counting, Plain and ListCandidates
//     of a puzzle's formula. With [encode.AllOrders], layouts cannot be counted. Any such choice makes Auto use Gini.
type Options = engine.Options

// ErrOutOfPatience says that the Patience of the [Options] ran out.
var ErrOutOfPatience = work.ErrSpent

// Stats says where the time went, in the durations Candidates, Encode, Solve and Decode, and how large the
// largest formula was, in Vars and Clauses. Its Backend names what answered, joined by "+": a backend,
// "counter", "local" for local search, "candidates" for the search that lists them, "exec" for an
// outside solver, or "own" for the caller's.
type Stats = engine.Stats

package solve

import (
	"time"

	"github.com/blocksat/blocksat/internal/backend"
)

// A Backend is a way to solve. All agree on verdicts, counts and sets of
// layouts; they may differ in which of several layouts comes first.
type Backend string

// The built-in backends.
const (
	Gini      Backend = "gini"      // SAT; the default
	Gophersat Backend = "gophersat" // SAT; it cannot be stopped, as package sat/gophersat explains
	Direct    Backend = "direct"    // search without SAT; the fastest
	Race      Backend = "race"      // Gini and Direct at once; its first layout may vary from run to run
)

// Exec returns the backend that runs an outside SAT solver, as package sat/external describes.
func Exec(command string) Backend { return Backend("exec:" + command) }

// Options chooses how to solve. The zero value is ready to use.
type Options struct {
	Backend Backend
	Seed    uint64 // for local search
	Stats   *Stats // if not nil, the work done is added to it
}

// Stats says where the time went, and how large the largest formula was.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Vars, Clauses         int
}

func (o Options) engine() (engine, error) {
	newSolver, err := backend.SAT(string(o.Backend))
	if o.Stats == nil {
		o.Stats = &Stats{}
	}
	switch o.Backend {
	case Direct:
		return directEngine{o.Seed, o.Stats}, nil
	case Race:
		return raceEngine{satEngine{newSolver, o.Stats}, directEngine{o.Seed, &Stats{}}}, nil
	default:
		return satEngine{newSolver, o.Stats}, err
	}
}

// stopwatch adds the time until its result is called to a total.
func stopwatch(total *time.Duration) (stop func()) {
	start := time.Now()
	return func() { *total += time.Since(start) }
}

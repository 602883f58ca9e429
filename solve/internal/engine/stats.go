package engine

import (
	"slices"
	"strings"
	"time"
)

// Stats has the fields of solve.Stats, which describes them.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Candidates            time.Duration
	Vars, Clauses         int
	Backend               string
}

// measure keeps the size of the largest formula.
func (s *Stats) measure(vars, clauses int) {
	if clauses > s.Clauses {
		s.Vars, s.Clauses = vars, clauses
	}
}

// credit names something that has a part in the answer.
func (s *Stats) credit(name string) {
	if name != "" && !slices.Contains(strings.Split(s.Backend, "+"), name) {
		s.Backend = strings.TrimPrefix(s.Backend+"+"+name, "+")
	}
}

// stopwatch adds to a total the time until its result is called.
func stopwatch(total *time.Duration) (stop func()) {
	start := time.Now()
	return func() { *total += time.Since(start) }
}

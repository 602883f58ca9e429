package engine

import (
	"slices"
	"strings"
	"time"

	"github.com/blocksat/blocksat/sat/cnf"
)

// Stats is solve.Stats, which describes it.
type Stats struct {
	Encode, Solve, Decode time.Duration
	Candidates            time.Duration
	Vars, Clauses         int
	Backend               string
}

// stopwatch adds the time until its result is called to a total.
func stopwatch(total *time.Duration) (stop func()) {
	start := time.Now()
	return func() { *total += time.Since(start) }
}

func (s *Stats) measure(f *cnf.Formula) {
	if f.Len() > s.Clauses {
		s.Vars, s.Clauses = f.Vars(), f.Len()
	}
}

// credit records that something had a part in the answer.
func (s *Stats) credit(name string) {
	if name != "" && !slices.Contains(strings.Split(s.Backend, "+"), name) {
		s.Backend = strings.TrimPrefix(s.Backend+"+"+name, "+")
	}
}

package job

import (
	"time"

	"github.com/blocksat/blocksat/solve"
)

// Stats is the work that a job took. Times are in seconds.
type Stats struct {
	Backend    string  `json:"backend"`
	Vars       int     `json:"vars"`
	Clauses    int     `json:"clauses"`
	Candidates float64 `json:"candidates"`
	Encode     float64 `json:"encode"`
	Solve      float64 `json:"solve"`
	Decode     float64 `json:"decode"`
	Total      float64 `json:"total"`
}

// NewStats converts the library's statistics.
func NewStats(s solve.Stats, total time.Duration) (r Stats) {
	r.Backend = s.Backend
	r.Vars, r.Clauses = s.Vars, s.Clauses
	r.Encode, r.Solve, r.Decode = s.Encode.Seconds(), s.Solve.Seconds(), s.Decode.Seconds()
	r.Candidates, r.Total = s.Candidates.Seconds(), total.Seconds()
	return r
}

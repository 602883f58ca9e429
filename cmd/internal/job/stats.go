package job

import (
	"time"

	"github.com/blocksat/blocksat/solve"
)

// Stats is the work that a job took. Times are in seconds.
type Stats struct {
	Stats struct {
		Backend    string  `json:"backend"`
		Vars       int     `json:"vars"`
		Clauses    int     `json:"clauses"`
		Candidates float64 `json:"candidates"`
		Encode     float64 `json:"encode"`
		Solve      float64 `json:"solve"`
		Decode     float64 `json:"decode"`
		Total      float64 `json:"total"`
	} `json:"stats"`
}

// NewStats converts the library's statistics.
func NewStats(s solve.Stats, total time.Duration) (r Stats) {
	r.Stats.Backend = s.Backend
	r.Stats.Vars, r.Stats.Clauses = s.Vars, s.Clauses
	r.Stats.Encode, r.Stats.Solve, r.Stats.Decode = s.Encode.Seconds(), s.Solve.Seconds(), s.Decode.Seconds()
	r.Stats.Candidates, r.Stats.Total = s.Candidates.Seconds(), total.Seconds()
	return r
}

package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// An Answer is the part of blocksat's JSON that a comparison reads.
type Answer struct {
	Status   string      `json:"status"`
	Count    json.Number `json:"count"`
	Complete bool        `json:"complete"`
	Blocks   int         `json:"blocks"`
	Optimal  *bool       `json:"optimal"` // of a design, unless its blocks were given
	Stats    Stats       `json:"stats"`
}

// Stats says what answered, and with how much work.
type Stats struct {
	Backend string `json:"backend"`
	Work
	Candidates float64 `json:"candidates"`
}

// Done returns the work. In a row, "candidates" names the choice of encoding, so its time has another name.
func (s Stats) Done() Work {
	s.Search = s.Candidates
	return s.Work
}

// Work is the size of the formula, and where the seconds went.
type Work struct {
	Vars    int     `json:"vars"`
	Clauses int     `json:"clauses"`
	Search  float64 `json:"search"` // for the list of candidate blocks
	Encode  float64 `json:"encode"`
	Solve   float64 `json:"solve"`
	Decode  float64 `json:"decode"`
}

// ReadJSON reads what blocksat printed. If that is no JSON, the error is its last message.
func ReadJSON[T any](o Outcome) (answer T, _ error) {
	if json.Unmarshal([]byte(o.Stdout), &answer) == nil {
		return answer, nil
	}
	for line := range strings.Lines(o.Stderr) {
		if message, ok := strings.CutPrefix(line, "blocksat: "); ok {
			return answer, errors.New(strings.TrimSpace(message))
		}
	}
	return answer, fmt.Errorf("no answer, and exit code %d: %.200q", o.Code, o.Stderr)
}

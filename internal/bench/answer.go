package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Task is what a run is asked of a puzzle, as blocksat's arguments.
type Task string

// The tasks.
const (
	IsItUnique Task = "solve --limit=2"
	AnyLayout  Task = "solve --limit=1" // unlike --first, it does not go on to look for the words to blame
	HowMany    Task = "solve --count"
	Fewest     Task = "design --prove"
)

// A Verdict is a run's answer in a word or two.
type Verdict string

// The verdicts, besides a count and those of a formula.
const (
	Impossible Verdict = "impossible"
	Solvable   Verdict = "solvable" // whether in one way or several is left open
	Unique     Verdict = "unique"
	Several    Verdict = "several"
	Unknown    Verdict = "unknown"
	Failed     Verdict = "failed"
	Timed      Verdict = "timed" // of a yardstick, whose task is another
)

func (v Verdict) decided() bool { return v != "" && v != Unknown && v != Failed }

func (v Verdict) contradicts(other Verdict) bool {
	if v == Solvable || other == Solvable {
		return v == Impossible || other == Impossible
	}
	return v.decided() && other.decided() && v != other && v != Timed && other != Timed
}

// Judge reads blocksat's answer to the task.
func (t Task) Judge(o Outcome) (Verdict, error) {
	a, err := ReadJSON[Answer](o)
	return t.Verdict(a), err
}

// Verdict puts an answer to the task in a word or two.
func (t Task) Verdict(a Answer) Verdict {
	switch {
	case a.Status != "solved": // impossible, unknown, or a formula's status
		return Verdict(strings.ToLower(a.Status))
	case a.Optimal != nil && *a.Optimal:
		return Verdict(text.Count(a.Blocks, "block"))
	case a.Optimal != nil, t == HowMany && !a.Complete:
		return Unknown
	case t != IsItUnique && t != HowMany, a.Count == "1" && !a.Complete:
		return Solvable
	case a.Count == "1":
		return Unique
	case t == HowMany:
		return Verdict(a.Count + " layouts")
	}
	return Several
}

// An Answer is the part of blocksat's JSON that a comparison reads.
type Answer struct {
	Status   string      `json:"status"`
	Count    json.Number `json:"count"`
	Complete bool        `json:"complete"`
	Blocks   int         `json:"blocks"`
	Optimal  *bool       `json:"optimal"` // of a design, unless its blocks were given
	Stats    struct {
		Work
		Candidates float64 `json:"candidates"` // in a row, that names a choice of encoding
	} `json:"stats"`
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

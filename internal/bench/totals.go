package bench

import (
	"fmt"
	"slices"
)

// Reference is the solver that totals are compared with.
const Reference = "direct"

// A Score is how one solver did on one instance. Times are in seconds.
type Score struct {
	Instance string  `json:"instance"`
	Solver   string  `json:"solver"`
	Solved   bool    `json:"solved"`
	Seconds  float64 `json:"seconds"`
	Limit    float64 `json:"limit"` // 0 is none
}

// A Total is how one solver did on all of its instances.
type Total struct {
	Solver string `json:"solver"`
	Solved int    `json:"solved"`
	Files  int    `json:"files"`
	// PAR2 is the total time, with an unsolved instance counted as twice its limit. It is 0 if that has none.
	PAR2 float64 `json:"par2,omitempty"`
	// Ratio is PAR2 over that of the [Reference] on the same instances, or 0 if it did not run them all.
	Ratio float64   `json:"ratio,omitempty"`
	Times []float64 `json:"-"` // of the solved instances, ascending
}

// Totals adds up each solver's scores, in the order in which the solvers first appear.
func Totals(scores []Score) (totals []Total) {
	var solvers []string
	bySolver := map[string][]Score{}
	reference := map[string]Score{}
	for _, s := range scores {
		if bySolver[s.Solver] == nil {
			solvers = append(solvers, s.Solver)
		}
		bySolver[s.Solver] = append(bySolver[s.Solver], s)
		if s.Solver == Reference {
			reference[s.Instance] = s
		}
	}
	for _, solver := range solvers {
		own := bySolver[solver]
		t := Total{Solver: solver, Files: len(own), PAR2: par2(own)}
		var same []Score
		for _, s := range own {
			same = append(same, reference[s.Instance]) // a missing one is unsolved, with no limit
			if s.Solved {
				t.Solved, t.Times = t.Solved+1, append(t.Times, s.Seconds)
			}
		}
		slices.Sort(t.Times)
		if base := par2(same); base > 0 {
			t.Ratio = t.PAR2 / base
		}
		totals = append(totals, t)
	}
	return totals
}

func par2(scores []Score) (total float64) {
	for _, s := range scores {
		switch {
		case s.Solved:
			total += s.Seconds
		case s.Limit == 0:
			return 0
		default:
			total += 2 * s.Limit
		}
	}
	return total
}

// TotalColumns are the titles of [Total.Cells].
var TotalColumns = []string{"Solver", "Solved", "PAR-2", "× " + Reference}

// Cells returns the total as a row of a table.
func (t Total) Cells() []string {
	return []string{t.Solver, fmt.Sprintf("%d/%d", t.Solved, t.Files), Seconds(t.PAR2), Ratio(t.Ratio)}
}

// Ratio gives a ratio to two or three digits, and nothing for 0.
func Ratio(r float64) string {
	if r == 0 || r >= 10 {
		return Whole(r)
	}
	return fmt.Sprintf("%.2f", r)
}

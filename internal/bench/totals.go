package bench

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/text"
)

// Reference is the solver that totals are compared with.
const Reference = "direct"

// A Total is how one solver did on all of its instances.
type Total struct {
	Solver string `json:"solver"`
	Solved int    `json:"solved"`
	Files  int    `json:"files"`
	// PAR2 is the total time, with an unsolved instance counted as twice its limit. It is 0 if that has none.
	PAR2 float64 `json:"par2,omitempty"`
	// Ratio is PAR2 over that of the [Reference] on the same instances, or 0 if it did not run them all.
	Ratio float64 `json:"ratio,omitempty"`
	Rows  []Row   `json:"-"`
}

// Totals adds up each solver's rows, in the order in which the solvers first appear.
func Totals(rows []Row) (totals []Total) {
	reference := map[string]Row{}
	for _, r := range rows {
		if r.who() == Reference {
			reference[r.File] = r
		}
	}
	for _, own := range group(rows, Row.who) {
		t := Total{Solver: own[0].who(), Files: len(own), PAR2: par2(own), Rows: own}
		var same []Row
		for _, r := range own {
			same = append(same, reference[r.File]) // a missing one is unsolved, with no limit
			if r.Solved() {
				t.Solved++
			}
		}
		if base := par2(same); base > 0 {
			t.Ratio = t.PAR2 / base
		}
		totals = append(totals, t)
	}
	return totals
}

// Charge is the row's time or, if it is unsolved, twice its limit.
func (r Row) Charge() float64 {
	if r.Solved() {
		return r.Median
	}
	return 2 * r.Limit.Seconds()
}

func par2(rows []Row) (total float64) {
	for _, r := range rows {
		if r.Charge() == 0 {
			return 0
		}
		total += r.Charge()
	}
	return total
}

// ByFile returns the rows of each file.
func ByFile(rows []Row) [][]Row { return group(rows, func(r Row) string { return r.File }) }

// group parts the rows by a key, in the order in which the keys first appear.
func group[K comparable](rows []Row, key func(Row) K) (groups [][]Row) {
	index := map[K]int{}
	for _, r := range rows {
		i, seen := index[key(r)]
		if !seen {
			i, index[key(r)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], r)
	}
	return groups
}

// TotalColumns are the titles of [Total.Cells].
var TotalColumns = []string{"Solver", "Solved", "PAR-2", "× " + Reference}

// Cells returns the total as a row of a table.
func (t Total) Cells() []string {
	return []string{text.Printable(t.Solver), fmt.Sprintf("%d/%d", t.Solved, t.Files), Seconds(t.PAR2), Ratio(t.Ratio)}
}

// Ratio gives a ratio to two or three digits, and nothing for 0.
func Ratio(r float64) string {
	if r == 0 || r >= 10 {
		return Whole(r)
	}
	return fmt.Sprintf("%.2f", r)
}

// Package report turns stored rows into a table and plots.
package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
)

// DefaultSolver names blocksat as it runs when given no backend. The table compares the others with it.
const DefaultSolver = "default"

// A Run is one invocation of the benchmark.
type Run struct {
	Command  string `json:"command"`
	Hardware string `json:"hardware"`
	Rows     []Row  `json:"rows"`
}

// A Row is one solver on one instance. Times are in seconds.
type Row struct {
	Family   string  `json:"family"`
	Instance string  `json:"instance"`
	Size     int     `json:"size"` // letters, or for some families blocks or words
	Solver   string  `json:"solver"`
	Backend  string  `json:"backend"` // what answered, if blocksat says
	Skipped  bool    `json:"skipped"` // the solver had spent its time for the family
	Solved   bool    `json:"solved"`
	Answer   string  `json:"answer"` // which all solvers must agree on
	Value    float64 `json:"value"`  // the family's own figure, such as words or steps
	Limit    float64 `json:"limit"`
	Seconds  float64 `json:"seconds"`
	CPU      float64 `json:"cpu"`
	Encode   float64 `json:"encode"`
	Solve    float64 `json:"solve"`
	Decode   float64 `json:"decode"`
	Clauses  float64 `json:"clauses"`
	PeakMB   float64 `json:"peak_mb"`
}

// penalised is the row's share of PAR-2.
func (r Row) penalised() float64 {
	if r.Solved {
		return r.Seconds
	}
	return 2 * r.Limit
}

// WriteCSV writes the rows with a header.
func WriteCSV(w io.Writer, rows []Row) error {
	records := [][]string{{
		"family", "instance", "size", "solver", "backend", "skipped", "solved", "answer",
		"value", "limit", "seconds", "cpu", "encode", "solve", "decode", "clauses", "peak_mb",
	}}
	for _, r := range rows {
		record := []string{
			r.Family, r.Instance, strconv.Itoa(r.Size), r.Solver, r.Backend,
			strconv.FormatBool(r.Skipped), strconv.FormatBool(r.Solved), r.Answer,
		}
		numbers := []float64{r.Value, r.Limit, r.Seconds, r.CPU, r.Encode, r.Solve, r.Decode, r.Clauses, r.PeakMB}
		for _, number := range numbers {
			record = append(record, strconv.FormatFloat(number, 'g', 7, 64))
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

type rows []Row

func (rs rows) where(keep func(Row) bool) rows {
	return slices.DeleteFunc(slices.Clone(rs), func(r Row) bool { return !keep(r) })
}

func (rs rows) of(family, solver string) rows {
	return rs.where(func(r Row) bool { return r.Family == family && (solver == "" || r.Solver == solver) })
}

func (rs rows) tried() rows { return rs.where(func(r Row) bool { return !r.Skipped }) }

func (rs rows) solved() rows { return rs.where(func(r Row) bool { return r.Solved }) }

// distinct returns the values of a field in order of appearance.
func (rs rows) distinct(field func(Row) string) (values []string) {
	for _, r := range rs {
		if !slices.Contains(values, field(r)) {
			values = append(values, field(r))
		}
	}
	return values
}

func (rs rows) solvers() []string { return rs.distinct(func(r Row) string { return r.Solver }) }

func (rs rows) sorted(field func(Row) float64) []float64 {
	values := make([]float64, len(rs))
	for i, r := range rs {
		values[i] = field(r)
	}
	slices.Sort(values)
	return values
}

func (rs rows) median(field func(Row) float64) float64 {
	if len(rs) == 0 {
		return 0
	}
	values := rs.sorted(field)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

func (rs rows) highest(field func(Row) float64) float64 {
	return slices.Max(append(rs.sorted(field), 0))
}

func (rs rows) par2() (total float64) {
	for _, r := range rs {
		total += r.penalised()
	}
	return total
}

package bench

import (
	"slices"
	"strings"
)

// A File is a puzzle or a formula.
type File struct {
	Name string
	Size
	IsFormula bool
	Piped     *string // the content, if the file cannot be opened again
}

// A Comparison puts the same question to several backends and encodings.
type Comparison struct {
	Binary    string // blocksat
	Backends  []string
	Encodings []Encoding
	Question  Question
	Runs      int
	Limits    Limits
}

// Rows returns what there is to measure for a file. A formula is encoded already
// and direct search encodes nothing, so neither is run once for each encoding.
func (c Comparison) Rows(file File) (rows []Row) {
	for _, backend := range c.Backends {
		job, encodings := strings.Fields(string(c.Question)), c.Encodings
		switch {
		case file.IsFormula && (backend == "direct" || backend == "race"):
			continue
		case file.IsFormula:
			job, encodings = []string{"sat"}, []Encoding{{}}
		case backend == "direct":
			encodings = []Encoding{{}}
		}
		for _, e := range encodings {
			// With a limit of its own, a run ends even if this process is killed.
			flags := []string{"--json", "--stats", "--timeout=" + c.Limits.Time.String(), "--backend=" + backend}
			command := Command{Argv: slices.Concat([]string{c.Binary}, job, flags, e.args())}
			if file.Piped != nil {
				command.Stdin = *file.Piped
			} else {
				command.Argv = append(command.Argv, "--", file.Name)
			}
			plan := Plan{Command: command, Limits: c.Limits, MostRuns: c.Runs, Judge: c.Question.Judge}
			rows = append(rows, Row{File: file.Name, Size: file.Size, Backend: backend, Encoding: e, Plan: plan})
		}
	}
	return rows
}

package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Question is what each run is asked of a puzzle, as blocksat's arguments.
type Question string

// The questions.
const (
	IsItUnique Question = "solve --limit=2"
	AnyLayout  Question = "solve --limit=1" // unlike --first, it does not go on to look for the words to blame
	HowMany    Question = "solve --count"
	Fewest     Question = "design --prove"
)

// A Verdict is a run's answer in a word or two.
type Verdict string

// The verdicts, besides a count and those of a formula.
const (
	impossible Verdict = "impossible"
	solvable   Verdict = "solvable" // whether in one way or several is left open
	unique     Verdict = "unique"
	several    Verdict = "several"
	unknown    Verdict = "unknown"
	failed     Verdict = "failed"
)

func (v Verdict) decided() bool { return v != "" && v != unknown && v != failed }

func (v Verdict) contradicts(other Verdict) bool {
	if v == solvable || other == solvable {
		return v == impossible || other == impossible
	}
	return v.decided() && other.decided() && v != other
}

// A File is a puzzle or a formula.
type File struct {
	Name      string
	IsFormula bool
	Piped     *string // the content, if the file cannot be opened again
}

// A Row is one file on one backend, with one encoding. Times are in seconds,
// and all but Fastest and Slowest are of the median run.
type Row struct {
	File    string `json:"file"`
	Backend string `json:"backend"`
	Encoding
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason,omitempty"` // for no answer
	Runs    int     `json:"runs"`
	Median  float64 `json:"median"`
	Fastest float64 `json:"fastest"`
	Slowest float64 `json:"slowest"`
	Work
	PeakMB float64 `json:"peak_mb"`

	command Command
}

// who names a row among those of its file.
func (r Row) who() string { return strings.Join(append([]string{r.Backend}, r.args()...), " ") }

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
			rows = append(rows, Row{File: file.Name, Backend: backend, Encoding: e, command: command})
		}
	}
	return rows
}

var errUndecided = errors.New("undecided")

// Measure fills in a row. It fails only if ctx ends: a run that fails has that as its verdict.
func (c Comparison) Measure(ctx context.Context, row *Row) error {
	judge := func(o Outcome) error {
		a, err := ReadJSON[Answer](o)
		verdict := c.verdict(a)
		switch {
		case err != nil:
			return err
		case verdict == unknown:
			return errUndecided
		case verdict.contradicts(row.Verdict):
			return fmt.Errorf("one run says %s, but another says %s", row.Verdict, verdict)
		}
		row.Verdict = verdict
		return nil
	}
	m, err := row.command.Measure(ctx, Plan{Limits: c.Limits, Runs: c.Runs, Judge: judge})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case m.Stopped:
		row.Verdict, row.Reason = unknown, "the time ran out"
	case errors.Is(err, errUndecided):
		row.Verdict, row.Reason = unknown, "the solver gave up"
	case err != nil:
		row.Verdict, row.Reason = failed, err.Error()
	}
	row.Runs, row.PeakMB = m.Runs, cmp.Or(m.PeakMB, m.AtMostMB)
	row.Median, row.Fastest, row.Slowest = m.Elapsed.Seconds(), m.Fastest.Seconds(), m.Slowest.Seconds()
	if a, err := ReadJSON[Answer](m.Outcome); err == nil {
		row.Work = a.Stats.Done()
	}
	return nil
}

func (c Comparison) verdict(a Answer) Verdict {
	switch {
	case a.Status != "solved": // impossible, unknown, or a formula's status
		return Verdict(strings.ToLower(a.Status))
	case a.Optimal != nil && *a.Optimal:
		return Verdict(text.Count(a.Blocks, "block"))
	case a.Optimal != nil:
		return unknown
	case c.Question == AnyLayout || c.Question == Fewest:
		return solvable
	case a.Count == "1" && a.Complete:
		return unique
	case a.Count == "1":
		return solvable
	case c.Question == HowMany:
		return Verdict(a.Count + " layouts")
	}
	return several
}

// Totals returns the total of each backend and encoding.
func (c Comparison) Totals(rows []Row) []Total {
	scores := make([]Score, len(rows))
	for i, r := range rows {
		scores[i] = Score{r.File, r.who(), r.Verdict.decided(), r.Median, c.Limits.Time.Seconds()}
	}
	return Totals(scores)
}

// Fault returns an error that names the first two rows that disagree, or else the first that failed.
func Fault(rows []Row) error {
	for i, r := range rows {
		for _, earlier := range rows[:i] {
			if earlier.File == r.File && earlier.Verdict.contradicts(r.Verdict) {
				const format = "a disagreement on %s: %s says %s, but %s says %s"
				return fmt.Errorf(format, r.File, earlier.who(), earlier.Verdict, r.who(), r.Verdict)
			}
		}
	}
	for _, r := range rows {
		if r.Failed() {
			return fmt.Errorf("%s (on %s, with %s)", r.Reason, r.File, r.who())
		}
	}
	return nil
}

// Failed reports whether the run ended in an error.
func (r Row) Failed() bool { return r.Verdict == failed }

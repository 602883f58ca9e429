// Package bench times programs, each in a process of its own, and sets the results in
// tables and plots. The bench command and the benchmarks differ only in the rows that they plan.
package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Row is one solver on one file. Times are in seconds, and all but Fastest and Slowest are of the median run.
type Row struct {
	Plan `json:"-"`

	File    string `json:"file"`
	Blocks  int    `json:"blocks,omitempty"` // of a puzzle
	Words   int    `json:"words,omitempty"`
	Backend string `json:"backend"`
	Encoding
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason,omitempty"` // for no answer
	Runs    int     `json:"runs"`
	Median  float64 `json:"median"`
	Fastest float64 `json:"fastest"`
	Slowest float64 `json:"slowest"`
	CPU     float64 `json:"cpu"`
	Work
	PeakMB float64 `json:"peak_mb"`
}

// who names a row among those of its file.
func (r Row) who() string { return strings.Join(append([]string{r.Backend}, r.Args()...), " ") }

// Solved reports whether the runs gave an answer.
func (r Row) Solved() bool { return r.Verdict.decided() }

// Measure fills in a row by its plan. It fails only if ctx ends: a run that fails has that as its verdict.
func (r *Row) Measure(ctx context.Context) error {
	var runs []Outcome
	for spent := time.Duration(0); r.Runs < r.MostRuns && (r.Enough == 0 || spent < r.Enough); {
		o := r.runOnce(ctx)
		if !r.Solved() { // so this run is the last, and the one to show
			runs = []Outcome{o}
			break
		}
		runs, spent = append(runs, o), spent+o.Elapsed
	}
	slices.SortFunc(runs, func(a, b Outcome) int { return cmp.Compare(a.Elapsed, b.Elapsed) })
	median := runs[(len(runs)-1)/2]
	if median.PeakMB == 0 && median.Elapsed < 2*watchInterval && r.Solved() {
		median.PeakMB = r.shortPeakMB(ctx)
	}
	r.Median, r.CPU, r.PeakMB = median.Elapsed.Seconds(), median.CPU.Seconds(), median.PeakMB
	r.Fastest, r.Slowest = runs[0].Elapsed.Seconds(), runs[len(runs)-1].Elapsed.Seconds()
	if a, err := ReadJSON[Answer](median); err == nil { // a peer has no statistics
		r.Work, r.Search = a.Stats.Work, a.Stats.Candidates
	}
	return ctx.Err()
}

// runOnce counts a run, and takes its verdict.
func (r *Row) runOnce(ctx context.Context) Outcome {
	r.Runs++
	o, err := r.run(ctx)
	if o.Stopped {
		r.Verdict, r.Reason = Unknown, "the time ran out"
		return o
	}
	earlier := r.Verdict
	if err == nil {
		r.Verdict, err = r.Judge(o)
	}
	switch {
	case err != nil:
		r.Verdict, r.Reason = Failed, err.Error()
	case r.Verdict == Unknown:
		r.Reason = "the solver gave up"
	case r.Verdict.contradicts(earlier):
		r.Verdict, r.Reason = Failed, fmt.Sprintf("one run says %s, but another says %s", earlier, r.Verdict)
	}
	return o
}

// Fault returns an error that names the first two rows that disagree, or else the first that failed.
func Fault(rows []Row) error {
	for _, own := range ByFile(rows) {
		for i, r := range own {
			for _, earlier := range own[:i] {
				if earlier.Verdict.contradicts(r.Verdict) {
					const format = "a disagreement on %s: %s says %s, but %s says %s"
					return fmt.Errorf(format, r.File, earlier.who(), earlier.Verdict, r.who(), r.Verdict)
				}
			}
		}
	}
	for _, r := range rows {
		if r.Verdict == Failed {
			return fmt.Errorf("%s (on %s, with %s)", r.Reason, r.File, r.who())
		}
	}
	return nil
}

package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/text"
)

const (
	// A short run is repeated, since one start of a process varies by a fifth.
	mostRuns   = 9
	enoughTime = 50 * time.Millisecond
	// slowFactor lets a long job, such as a search that stops by counted work, end on a slow machine too.
	slowFactor = 40
)

// Run puts each instance of a family to each of its solvers. A wrong answer or a disagreement is
// an error. At the deadline of ctx, the instances that are left are left out for all solvers alike.
func (s *Suite) Run(ctx context.Context, f Family, progress func(Row)) (Result, error) {
	r := Result{Family: f.Name, racing: f.racing}
	entries, err := os.ReadFile(s.Dictionary)
	if err != nil && f.needsDictionary {
		r.Omissions = []string{"not run, for want of " + s.Dictionary}
		return r, nil
	}
	s.entries = string(entries)
	instances, err := s.prepare(ctx, f)
	for _, in := range instances {
		var rows []Row
		if rows, err = s.runInstance(ctx, in, progress); err != nil {
			break
		}
		r.Rows = append(r.Rows, rows...)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		r.Omissions, err = []string{"the budget ran out, so the last instances are left out for every solver"}, nil
	}
	var absent []string
	for _, rival := range rivals {
		if f.racing && !slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Solver == rival.name }) {
			absent = append(absent, rival.name)
		}
	}
	if absent != nil && r.Rows != nil {
		r.Omissions = append(r.Omissions, "no run of "+text.Or(absent))
	}
	if f.omits != "" && r.Rows != nil {
		r.Omissions = append(r.Omissions, f.omits)
	}
	return r, err
}

func (s *Suite) runInstance(ctx context.Context, in instance, progress func(Row)) (rows []Row, _ error) {
	for _, e := range in.entrants {
		if s.Solvers != nil && !slices.Contains(s.Solvers, e.solver) {
			continue
		}
		limits, run := s.Limits, e.runCommand
		if e.slow {
			limits.Time *= slowFactor
		}
		if e.inline != nil {
			run = e.runInline
		}
		row := Row{Score: bench.Score{Instance: in.name, Solver: e.solver, Limit: limits.Time.Seconds()}}
		if err := errors.Join(run(ctx, limits, &row), ctx.Err()); err != nil {
			return nil, fmt.Errorf("%s on %s: %w", e.solver, in.name, err)
		}
		for _, earlier := range rows {
			if earlier.Answer != "" && row.Answer != "" && earlier.Answer != row.Answer {
				const format = "on %s, %s says %s but %s says %s"
				return nil, fmt.Errorf(format, in.name, earlier.Solver, earlier.Answer, row.Solver, row.Answer)
			}
		}
		progress(row)
		rows = append(rows, row)
	}
	return rows, nil
}

func (e entrant) runInline(ctx context.Context, limits bench.Limits, row *Row) error {
	limited, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()
	start := time.Now()
	err := e.inline(limited, row)
	if row.Seconds == 0 {
		row.Seconds = time.Since(start).Seconds()
	}
	row.Solved = limited.Err() == nil
	if !row.Solved {
		return nil
	}
	return err
}

func (e entrant) runCommand(ctx context.Context, limits bench.Limits, row *Row) error {
	plan := bench.Plan{Limits: limits, Runs: mostRuns, Enough: enoughTime}
	plan.Judge = func(o bench.Outcome) error { return e.judge(row, o) }
	m, err := e.command.Measure(ctx, plan)
	row.Seconds, row.PeakMB = m.Elapsed.Seconds(), m.PeakMB
	if errors.Is(err, errUndecided) {
		return nil
	}
	row.Solved = err == nil && !m.Stopped
	// Peers, and commands whose plain output is what is timed, have no statistics.
	if a, err := bench.ReadJSON[bench.Answer](m.Outcome); err == nil {
		row.Backend, row.Work = a.Stats.Backend, a.Stats.Done()
	}
	return err
}

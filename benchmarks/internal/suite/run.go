package suite

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/internal/bench"
)

const (
	// A short run is repeated, since one start of a process varies by a fifth.
	mostRuns   = 9
	enoughTime = 50 * time.Millisecond
	// slowFactor lets a long job, such as a search that stops by counted work, end on a slow machine too.
	slowFactor = 15
)

type familySolver struct{ family, solver string }

// Run puts an instance to each of its solvers. A wrong answer or a disagreement is an error.
func (s *Suite) Run(ctx context.Context, family string, in Instance) (rows []report.Row, _ error) {
	for _, e := range in.entrants {
		if s.Solvers != nil && !slices.Contains(s.Solvers, e.solver) {
			continue
		}
		row := report.Row{Family: family, Instance: in.Name, Size: in.Size, Solver: e.solver}
		if err := s.runRationed(ctx, e, &row); err != nil {
			return nil, fmt.Errorf("%s on %s: %w", e.solver, in.Name, err)
		}
		for _, earlier := range rows {
			if earlier.Answer != "" && row.Answer != "" && earlier.Answer != row.Answer {
				const format = "on %s, %s says %s but %s says %s"
				return nil, fmt.Errorf(format, in.Name, earlier.Solver, earlier.Answer, row.Solver, row.Answer)
			}
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// runRationed skips a solver that has spent its share of time on this family, since
// it would mostly burn more. The default always runs: the others are measured against it.
func (s *Suite) runRationed(ctx context.Context, e entrant, row *report.Row) error {
	limits := s.Limits
	if e.slow {
		limits.Time *= slowFactor
	}
	row.Limit = limits.Time.Seconds()
	key := familySolver{row.Family, e.solver}
	if s.Ration > 0 && s.spent[key] >= float64(s.Ration)*row.Limit && e.solver != byDefault {
		row.Skipped = true
		return nil
	}
	run := e.runCommand
	if e.inline != nil {
		run = e.runInline
	}
	err := run(ctx, limits, row)
	if s.spent == nil {
		s.spent = map[familySolver]float64{}
	}
	s.spent[key] += row.Seconds
	return err
}

func (e entrant) runInline(ctx context.Context, limits bench.Limits, row *report.Row) error {
	limited, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()
	start := time.Now()
	err := e.inline(limited, row)
	if row.Seconds == 0 {
		row.Seconds = time.Since(start).Seconds()
	}
	row.Solved = limited.Err() == nil
	if !row.Solved {
		return ctx.Err()
	}
	return err
}

func (e entrant) runCommand(ctx context.Context, limits bench.Limits, row *report.Row) error {
	plan := bench.Plan{Limits: limits, Runs: mostRuns, Enough: enoughTime}
	plan.Judge = func(o bench.Outcome) error { return e.judge(row, o) }
	m, err := e.command.Measure(ctx, plan)
	row.Seconds, row.CPU, row.PeakMB = m.Elapsed.Seconds(), m.CPU.Seconds(), m.PeakMB
	if errors.Is(err, errUndecided) {
		return nil
	}
	row.Solved = err == nil && !m.Stopped
	// Peers, and commands whose plain output is what is timed, have no statistics.
	if a, err := bench.ReadJSON[bench.Answer](m.Outcome); err == nil {
		row.Backend, row.Clauses = a.Stats.Backend, float64(a.Stats.Clauses)
		row.Encode, row.Solve, row.Decode = a.Stats.Encode, a.Stats.Solve, a.Stats.Decode
	}
	return err
}

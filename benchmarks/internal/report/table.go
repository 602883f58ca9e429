package report

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/bench"
)

// Markdown returns the run's table.
func Markdown(run Run) string {
	header := []string{
		"Family", "Solver", "Solved", "Not run", "PAR-2", "× default",
		"Median", "Encode", "Solve", "Clauses", "Peak MB",
	}
	all := rows(run.Rows)
	var lines [][]string
	for _, family := range all.distinct(func(r Row) string { return r.Family }) {
		reference := all.of(family, DefaultSolver)
		instances := all.of(family, "").distinct(instance)
		for _, solver := range all.of(family, "").solvers() {
			tried := all.of(family, solver).tried()
			solved := tried.solved()
			lines = append(lines, []string{
				family, solver,
				fmt.Sprintf("%d/%d", len(solved), len(tried)),
				bench.Whole(float64(len(instances) - len(tried))),
				bench.Seconds(tried.par2()),
				ratio(tried, reference),
				bench.Seconds(solved.median(Row.penalised)),
				bench.Seconds(solved.median(func(r Row) float64 { return r.Encode })),
				bench.Seconds(solved.median(func(r Row) float64 { return r.Solve })),
				bench.Whole(solved.median(func(r Row) float64 { return r.Clauses })),
				bench.Whole(tried.highest(func(r Row) float64 { return r.PeakMB })),
			})
		}
	}
	return fmt.Sprintf("From `%s`, on %s.\n\n%s", run.Command, run.Hardware, bench.Table(header, lines))
}

func instance(r Row) string { return r.Instance }

// ratio compares PAR-2 on just the instances that the solver was given.
func ratio(tried, reference rows) string {
	given := tried.distinct(instance)
	reference = reference.where(func(r Row) bool { return slices.Contains(given, r.Instance) })
	if len(tried) == 0 || len(reference) != len(tried) || tried[0].Solver == DefaultSolver {
		return ""
	}
	times := tried.par2() / reference.par2()
	if times >= 10 {
		return bench.Whole(times)
	}
	return fmt.Sprintf("%.2f", times)
}

package report

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Markdown returns the run's targets and its table.
func Markdown(run Run) string {
	all := rows(run.Rows)
	results := [][]string{{"Family", "Solver", "Solved", "PAR-2", "Median", "Encode", "Solve", "Decode", "Clauses", "Peak MB"}}
	for _, family := range all.distinct(func(r Row) string { return r.Family }) {
		for _, solver := range all.of(family, "").solvers() {
			own := all.of(family, solver)
			solved := own.solved()
			results = append(results, []string{
				family, solver, fmt.Sprintf("%d/%d", len(solved), len(own)), seconds(own.par2()),
				seconds(solved.median(Row.penalised)),
				seconds(solved.median(func(r Row) float64 { return r.Encode })),
				seconds(solved.median(func(r Row) float64 { return r.Solve })),
				seconds(solved.median(func(r Row) float64 { return r.Decode })),
				whole(solved.median(func(r Row) float64 { return r.Clauses })), whole(own.highest(peakMB)),
			})
		}
	}
	return fmt.Sprintf("From `%s`, on %s.\n\n%s\n%s", run.Command, run.Hardware, table(targets(all)), table(results))
}

func seconds(s float64) string {
	switch {
	case s <= 0:
		return ""
	case s < 0.000_999_5:
		return fmt.Sprintf("%.0f µs", s*1e6)
	case s < 0.999_5:
		return fmt.Sprintf("%.3g ms", s*1e3)
	}
	return fmt.Sprintf("%.3g s", s)
}

func whole(n float64) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f", n)
}

// table pads its cells, so that it reads well on a terminal too.
func table(cells [][]string) string {
	widths := make([]int, len(cells[0]))
	for _, row := range cells {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var b strings.Builder
	for n, row := range cells {
		rule := ""
		for i, cell := range row {
			fmt.Fprintf(&b, "| %-*s ", widths[i], cell)
			rule += "|" + strings.Repeat("-", widths[i]+2)
		}
		if b.WriteString("|\n"); n == 0 {
			b.WriteString(rule + "|\n")
		}
	}
	return b.String()
}

package bench

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Text returns a table for each file, under its name.
func Text(rows []Row) string {
	var tables []string
	for len(rows) > 0 {
		end := slices.IndexFunc(rows, func(r Row) bool { return r.File != rows[0].File })
		if end < 0 {
			end = len(rows)
		}
		tables = append(tables, text.Printable(rows[0].File)+"\n\n"+fileTable(rows[:end]))
		rows = rows[end:]
	}
	return strings.Join(tables, "\n")
}

func fileTable(rows []Row) string {
	header := []string{
		"Backend", "Cardinality", "Symmetry", "Plain", "Verdict",
		"Median", "Spread", "Encode", "Solve", "Decode", "Vars", "Clauses", "MB", "Time",
	}
	longest := 0.0
	for _, r := range rows {
		if r.Verdict.decided() {
			longest = max(longest, r.Median)
		}
	}
	var lines [][]string
	for _, r := range rows {
		median, spread, timeBar := "", "", ""
		if r.Verdict.decided() {
			median, spread, timeBar = Seconds(r.Median), Seconds(r.Slowest-r.Fastest), bar(r.Median/longest)
		} else if r.Verdict == unknown {
			median = "> " + Seconds(r.Median)
		}
		lines = append(lines, slices.Concat([]string{text.Printable(r.Backend)}, r.values(), []string{
			string(r.Verdict), median, spread, Seconds(r.Encode), Seconds(r.Solve), Seconds(r.Decode),
			Whole(float64(r.Vars)), Whole(float64(r.Clauses)), Whole(r.PeakMB), timeBar,
		}))
	}
	return Table(header, lines)
}

// bar draws a share of the longest time, in eighths of a column.
func bar(share float64) string {
	const columns = 12 // which keeps the usual table within 120
	partial := []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
	eighths := max(1, int(math.Round(share*columns*8)))
	return strings.Repeat("█", eighths/8) + partial[eighths%8]
}

// WriteCSV writes the rows with a header, which has the names that they have in JSON.
func WriteCSV(w io.Writer, rows []Row) error {
	records := [][]string{slices.Concat([]string{"file", "backend"}, encodingFlags, []string{
		"verdict", "reason", "runs", "vars", "clauses",
		"median", "fastest", "slowest", "encode", "solve", "decode", "peak_mb",
	})}
	for _, r := range rows {
		record := slices.Concat([]string{asText(r.File), asText(r.Backend)}, r.values(), []string{
			string(r.Verdict), asText(r.Reason), strconv.Itoa(r.Runs), strconv.Itoa(r.Vars), strconv.Itoa(r.Clauses),
		})
		for _, number := range []float64{r.Median, r.Fastest, r.Slowest, r.Encode, r.Solve, r.Decode, r.PeakMB} {
			record = append(record, strconv.FormatFloat(number, 'f', 6, 64))
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = text.Printable(cell)
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

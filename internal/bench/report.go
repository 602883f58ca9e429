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

// Text returns a table for each file, under its name, and after several their totals.
func Text(rows []Row) string {
	var tables []string
	for _, own := range ByFile(rows) {
		tables = append(tables, text.Printable(own[0].File)+"\n\n"+fileTable(own))
	}
	if len(tables) > 1 {
		var lines [][]string
		for _, t := range Totals(rows) {
			lines = append(lines, t.Cells())
		}
		tables = append(tables, "Totals\n\n"+Table(TotalColumns, lines))
	}
	return strings.Join(tables, "\n")
}

func fileTable(rows []Row) string {
	header := []string{
		"Backend", "Cardinality", "Symmetry", "Plain", "Counting", "Candidates", "Verdict",
		"Median", "Spread", "CPU", "Search", "Encode", "Solve", "Decode", "Vars", "Clauses", "MB", "Time",
	}
	longest := 0.0
	for _, r := range rows {
		if r.Solved() {
			longest = max(longest, r.Median)
		}
	}
	var lines [][]string
	for _, r := range rows {
		median, spread, timeBar := "", "", ""
		if r.Solved() {
			median, spread, timeBar = Seconds(r.Median), Seconds(r.Slowest-r.Fastest), bar(r.Median/longest)
		} else if r.Verdict == Unknown {
			median = "> " + Seconds(r.Median)
		}
		lines = append(lines, []string{
			text.Printable(r.Backend), string(r.Cardinality), string(r.Symmetry), string(r.Plain), string(r.Counting),
			string(r.Candidates), string(r.Verdict), median, spread, Seconds(r.CPU),
			Seconds(r.Search), Seconds(r.Encode), Seconds(r.Solve), Seconds(r.Decode),
			Whole(float64(r.Vars)), Whole(float64(r.Clauses)), Whole(r.PeakMB), timeBar,
		})
	}
	return Table(header, lines)
}

// bar draws a share of the longest time, in eighths of a column.
func bar(share float64) string {
	const columns = 12
	partial := []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
	eighths := max(1, int(math.Round(share*columns*8)))
	return strings.Repeat("█", eighths/8) + partial[eighths%8]
}

// WriteCSV writes the rows with a header, which has the names that they have in JSON.
// Each row ends with its solver's totals, so that every line is of one kind.
func WriteCSV(w io.Writer, rows []Row) error {
	totals := Totals(rows)
	records := [][]string{{
		"file", "backend", "cardinality", "symmetry", "plain", "verdict", "reason", "runs", "vars", "clauses",
		"median", "fastest", "slowest", "encode", "solve", "decode", "peak_mb", "search", "counting", "candidates",
		"total_solved", "total_files", "total_par2", "total_ratio", "blocks", "words", "cpu",
	}}
	for _, r := range rows {
		record := []string{
			asText(r.File), asText(r.Backend), string(r.Cardinality), string(r.Symmetry), string(r.Plain),
			string(r.Verdict), asText(r.Reason), strconv.Itoa(r.Runs), strconv.Itoa(r.Vars), strconv.Itoa(r.Clauses),
		}
		for _, n := range []float64{r.Median, r.Fastest, r.Slowest, r.Encode, r.Solve, r.Decode, r.PeakMB, r.Search} {
			record = append(record, decimal(n))
		}
		t := totals[slices.IndexFunc(totals, func(t Total) bool { return t.Solver == r.who() })]
		records = append(records, append(record, string(r.Counting), string(r.Candidates),
			strconv.Itoa(t.Solved), strconv.Itoa(t.Files), ifKnown(t.PAR2), ifKnown(t.Ratio),
			Whole(float64(r.Blocks)), Whole(float64(r.Words)), decimal(r.CPU)))
	}
	return csv.NewWriter(w).WriteAll(records)
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', 6, 64) }

func ifKnown(n float64) string {
	if n == 0 {
		return ""
	}
	return decimal(n)
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	cell = text.Printable(cell)
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

package suite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/text"
)

// A Row is one solver on one instance.
type Row struct {
	bench.Score
	bench.Work
	Backend string  `json:"backend"` // what answered, if blocksat says
	Answer  string  `json:"answer"`  // which all solvers must agree on
	Value   float64 `json:"value"`   // the family's own figure, such as words or steps
	PeakMB  float64 `json:"peak_mb"`
}

// A Result is the rows of a family, and a sentence for whatever they leave out.
type Result struct {
	Family    string   `json:"family"`
	Rows      []Row    `json:"rows"`
	Omissions []string `json:"omissions"`
	racing    bool
}

// Results are those of one run.
type Results []Result

func (r Result) scores() (scores []bench.Score) {
	for _, row := range r.Rows {
		scores = append(scores, row.Score)
	}
	return scores
}

// Headline returns a table with a row for each family in which the rivals race.
func (results Results) Headline() string {
	results = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !r.racing })
	header := []string{"Family"}
	for _, rival := range rivals {
		header = append(header, rival.name)
	}
	var lines [][]string
	for _, r := range results {
		line := append([]string{r.Family}, slices.Repeat([]string{"not run"}, len(rivals))...)
		for _, t := range bench.Totals(r.scores()) {
			if column := slices.Index(header, t.Solver); column > 0 {
				line[column] = fmt.Sprintf("%d/%d, ×%s", t.Solved, t.Files, cmp.Or(bench.Ratio(t.Ratio), "?"))
			}
		}
		lines = append(lines, line)
	}
	const key = "\nA cell has the instances solved, and PAR-2 over that of direct search. Below ×1 is faster.\n"
	return bench.Table(header, lines) + key + results.omissions()
}

// Table returns a table with a row for each family and solver.
func (results Results) Table() string {
	var lines [][]string
	for _, r := range results {
		for _, t := range bench.Totals(r.scores()) {
			var search, encode, solve, peakMB float64
			for _, row := range r.Rows {
				if row.Solver == t.Solver && row.Solved {
					search, encode, solve = search+row.Search, encode+row.Encode, solve+row.Solve
					peakMB = max(peakMB, row.PeakMB)
				}
			}
			stages := []string{bench.Seconds(search), bench.Seconds(encode), bench.Seconds(solve), bench.Whole(peakMB)}
			lines = append(lines, slices.Concat([]string{r.Family}, t.Cells(), stages))
		}
	}
	header := slices.Concat([]string{"Family"}, bench.TotalColumns, []string{"Search", "Encode", "Solve", "Peak MB"})
	return bench.Table(header, lines) + results.omissions()
}

// omissions gives each sentence once, with the families that it is true of.
func (results Results) omissions() (list string) {
	var sentences []string
	families := map[string][]string{}
	for _, r := range results {
		for _, sentence := range r.Omissions {
			if families[sentence] == nil {
				sentences = append(sentences, sentence)
			}
			families[sentence] = append(families[sentence], "`"+r.Family+"`")
		}
	}
	for _, sentence := range sentences {
		list += fmt.Sprintf("\n- %s: %s.", text.And(families[sentence]), sentence)
	}
	return list + "\n"
}

// Plot draws the planted puzzles that have a layout.
func (results Results) Plot() []byte {
	var scores []bench.Score
	for _, r := range results {
		if strings.HasPrefix(r.Family, "planted-") {
			scores = append(scores, r.scores()...)
		}
	}
	return bench.Plot("Planted puzzles solved within a time", bench.Totals(scores))
}

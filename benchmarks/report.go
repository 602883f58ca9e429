package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
)

// A result is the measured rows of a family.
type result struct {
	family
	Rows []bench.Row `json:"rows"`
}

// results are those of one run.
type results []result

// files returns the tables, the plots and the JSON by their names. The tables start with the origin.
func (all results) files(origin string) (files map[string][]byte, err error) {
	files = map[string][]byte{
		"headline.md": []byte(origin + all.headline()),
		"results.md":  []byte(origin + all.totals() + "\n" + all.duels()),
	}
	var planted []bench.Row
	for _, r := range all {
		if strings.HasPrefix(r.Name, "planted-") {
			planted = append(planted, r.Rows...)
			files["solved.svg"] = bench.PlotSolved("Planted puzzles solved within a time", planted)
		} else if r.Name == "growth" {
			files["growth.svg"] = bench.PlotGrowth("Planted puzzles with as many faces as blocks", r.Rows, bench.ByBlocks)
		}
	}
	files["results.json"], err = json.Marshal(all)
	return files, err
}

// best stands for whichever backend was fastest on each instance.
var best = solver{name: "best"}

func (r result) withBest() []bench.Row {
	rows := slices.Clone(r.Rows)
	for _, own := range bench.ByFile(r.Rows) {
		own = slices.DeleteFunc(own, func(row bench.Row) bool {
			return !slices.Contains([]string{gini.name, candidates.name, gophersat.name, direct.name}, row.Backend)
		})
		if r.racing && len(own) > 1 {
			fastest := slices.MinFunc(own, func(a, b bench.Row) int { return cmp.Compare(a.Charge(), b.Charge()) })
			fastest.Backend = best.name
			rows = append(rows, fastest)
		}
	}
	return rows
}

// headline has a row for each family in which the rivals race.
func (all results) headline() string {
	rivals := []string{byDefault.name, gini.name, candidates.name, gophersat.name, direct.name, best.name, clingo.name}
	var lines [][]string
	for _, r := range all {
		cells := slices.Repeat([]string{"not run"}, len(rivals))
		for _, t := range bench.Totals(r.withBest()) {
			if column := slices.Index(rivals, t.Solver); column >= 0 {
				cells[column] = fmt.Sprintf("%d/%d, ×%s", t.Solved, t.Files, cmp.Or(bench.Ratio(t.Ratio), "?"))
			}
		}
		if r.racing {
			lines = append(lines, append([]string{r.Name}, cells...))
		}
	}
	return bench.Table(append([]string{"Family"}, rivals...), lines)
}

// totals has a row for each family and solver.
func (all results) totals() string {
	var lines [][]string
	for _, r := range all {
		for _, t := range bench.Totals(r.withBest()) {
			var search, encode, solve, peakMB float64
			var figures []string
			for _, row := range t.Rows {
				if row.Solved() {
					search, encode, solve = search+row.Search, encode+row.Encode, solve+row.Solve
					peakMB = max(peakMB, row.PeakMB)
				}
				if r.figures {
					figures = append(figures, string(row.Verdict))
				}
			}
			lines = append(lines, slices.Concat([]string{r.Name}, t.Cells(), []string{
				bench.Seconds(search), bench.Seconds(encode), bench.Seconds(solve), bench.Whole(peakMB),
				strings.Join(figures, "; "),
			}))
		}
	}
	columns := []string{"Search", "Encode", "Solve", "Peak MB", "Result"}
	return bench.Table(slices.Concat([]string{"Family"}, bench.TotalColumns, columns), lines)
}

// duels sets one solver against another, instance by instance, so that no hard one outweighs the rest.
func (all results) duels() string {
	pairs := [][2]solver{{byDefault, best}, {byDefault, clingo}, {gini, clingo}, {byDefault, wordCount}}
	header := []string{"Family"}
	for _, pair := range pairs {
		header = append(header, pair[0].name+" ÷ "+pair[1].name)
	}
	var lines [][]string
	for _, r := range all {
		var cells []string
		for _, pair := range pairs {
			cells = append(cells, duel(r.withBest(), pair[0], pair[1]))
		}
		if cmp.Or(cells...) != "" {
			lines = append(lines, append([]string{r.Name}, cells...))
		}
	}
	return bench.Table(header, lines)
}

// duel gives the geometric mean of one's time over the other's, and the worst where one takes long enough to notice.
func duel(rows []bench.Row, one, other solver) string {
	const noticeable = 0.1 // seconds
	var logs, instances, worst float64
	for _, own := range bench.ByFile(rows) {
		times := map[string]float64{}
		for _, r := range own {
			times[r.Backend] = r.Charge()
		}
		if times[one.name] == 0 || times[other.name] == 0 {
			return ""
		}
		ratio := times[one.name] / times[other.name]
		logs, instances = logs+math.Log(ratio), instances+1
		if times[one.name] > noticeable {
			worst = max(worst, ratio)
		}
	}
	mean := bench.Ratio(math.Exp(logs / instances))
	if worst == 0 {
		return mean
	}
	return mean + ", at worst " + bench.Ratio(worst)
}

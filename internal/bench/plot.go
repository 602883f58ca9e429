package bench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// PlotSolved draws as SVG, for each solver, how many files it solves within a time.
func PlotSolved(title string, rows []Row) []byte {
	solved := countAxis("instances solved", 0, float64(len(ByFile(rows))))
	c := newChart(title, timeAxis("time for one instance, whole process", rows), solved)
	for i, t := range Totals(rows) {
		steps := fmt.Sprintf("M%d %d", plotLeft, plotBottom)
		for n, r := range fastestFirst(t.Rows)[:t.Solved] {
			steps += fmt.Sprintf("H%.1fV%.1f", c.x(math.Log10(r.Median)), c.y(float64(n+1)))
		}
		c.curve(i, t, fmt.Sprint(steps, "H", plotRight))
	}
	return c.svg()
}

// fastestFirst sorts the rows, with the unsolved ones last.
func fastestFirst(rows []Row) []Row {
	time := func(r Row) float64 {
		if r.Solved() {
			return r.Median
		}
		return math.Inf(1)
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(time(a), time(b)) })
	return rows
}

// A Dimension is a part of a puzzle's size.
type Dimension string

// The dimensions.
const (
	ByBlocks Dimension = "blocks"
	ByWords  Dimension = "words"
)

func (d Dimension) of(r Row) float64 {
	if d == ByBlocks {
		return float64(r.Blocks)
	}
	return float64(r.Words)
}

// The marks of a median, as SVG with its place and its colour to fill in.
const (
	allSolved   = `<circle cx="%.1f" cy="%.1f" r="3.5" fill="%s"/>`
	someTimeOut = `<circle cx="%.1f" cy="%.1f" r="4" fill="white" stroke="%s" stroke-width="2"/>`
	mostTimeOut = `<path d="M%.1f %.1fm-4 -4l8 8m0 -8l-8 8" stroke="%s" stroke-width="2"/>`
)

const crossGap = 6

// PlotGrowth draws as SVG each solver's median time against the size of the puzzles. Some row must not have failed.
func PlotGrowth(title string, rows []Row, by Dimension) []byte {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Verdict == Failed })
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(by.of(a), by.of(b)) })
	sizes := countAxis(string(by), by.of(rows[0]), by.of(rows[len(rows)-1]))
	c := newChart(title, sizes, timeAxis("median time, whole process", rows))
	for i, t := range Totals(rows) {
		var points, marks []string
		for _, alike := range group(t.Rows, by.of) {
			median, mark := fastestFirst(alike)[(len(alike)-1)/2], allSolved
			x, y := c.x(by.of(median)), c.y(math.Log10(median.Median))
			points = append(points, fmt.Sprintf("%.1f %.1f", x, y))
			if !median.Solved() {
				mark, x = mostTimeOut, x+crossGap*float64(i) // side by side, since all time out at one height
			} else if !alike[len(alike)-1].Solved() {
				mark = someTimeOut
			}
			marks = append(marks, fmt.Sprintf(mark, x, y, colour(i)))
		}
		c.curve(i, t, "M"+strings.Join(points, "L"))
		c.printf("%s", strings.Join(marks, "\n"))
	}
	if slices.ContainsFunc(rows, func(r Row) bool { return !r.Solved() }) {
		c.printf(someTimeOut, legendLeft+14.0, c.explain("some timed out"), "gray")
		c.printf(mostTimeOut, legendLeft+14.0, c.explain("most timed out"), "gray")
	}
	return c.svg()
}

package bench

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
)

// Seconds gives a time to three digits in a fitting unit, and nothing for none.
func Seconds(s float64) string {
	const roundsToOne = 0.9995
	switch {
	case s <= 0:
		return ""
	case s*1e3 < roundsToOne:
		return fmt.Sprintf("%.0f µs", s*1e6)
	case s < roundsToOne:
		return fmt.Sprintf("%.3g ms", s*1e3)
	case s/1e3 < roundsToOne:
		return fmt.Sprintf("%.3g s", s)
	}
	return fmt.Sprintf("%.0f s", s)
}

// Whole gives a rounded number, and nothing for 0.
func Whole(n float64) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f", n)
}

// Table sets a header and its rows as Markdown, padded to read well on a
// terminal too. It leaves out the columns that are empty.
func Table(header []string, rows [][]string) string {
	lines := make([]string, len(rows)+2)
	for column, title := range header {
		cells := []string{title, ""}
		width := 0
		for _, row := range rows {
			cell := strings.ReplaceAll(row[column], "|", `\|`)
			cells = append(cells, cell)
			width = max(width, uniseg.StringWidth(cell))
		}
		if width == 0 {
			continue
		}
		width = max(width, uniseg.StringWidth(title))
		cells[1] = strings.Repeat("-", width)
		for i, cell := range cells {
			lines[i] += "| " + cell + strings.Repeat(" ", width-uniseg.StringWidth(cell)+1)
		}
	}
	if len(rows) == 0 {
		return ""
	}
	return strings.Join(lines, "|\n") + "|\n"
}

package wordlist

import (
	"math"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

var (
	grouped        = text.Pattern(`^[1-9]\d{0,2}(,\d{3})+$`)
	mayBeThousands = text.Pattern(`^[1-9]\d{0,2}\.\d{3}$`)
	totalName      = text.Pattern(`(?i)^(grand )?(tota+l[es]?|sum|summe|somme|suma|gesamt|razem|итого|всего|合計|合计):?$`)
)

// weights keeps what it takes to find the lists whose weights are in doubt.
type weights struct {
	missing   text.Line // the first entry that has none
	thousands text.Line // the first weight such as 1.200
	decimals  bool      // whether another shows that the point is a decimal point

	rows      int
	lastRow   text.Line // with its word for the text
	last, sum float64   // the last row's weight, and that of all above it
}

func (w *weights) read(at text.Place, e puzzle.Entry) (float64, error) {
	word, cell := e.Text, e.Weight
	if cell == "" {
		if w.missing.Text == "" {
			w.missing = text.Line{Place: at, Text: word}
		}
		return 1, nil
	}
	if strings.Contains(cell, ",") && grouped().MatchString(cell) {
		cell = strings.ReplaceAll(cell, ",", "")
	}
	weight, err := strconv.ParseFloat(cell, 64)
	switch {
	case strings.Contains(cell, " "):
		return 1, at.Errorf(`cannot tell if %s is the weight of %s; `+
			`in the header, name that column "weight", or each column of numbers "rank"`,
			text.Quote(cell), text.Quote(word))
	case err != nil || weight < 0 || math.IsNaN(weight) || math.IsInf(weight, 0):
		return 1, at.Errorf("want a weight from 0 up, such as 1234 or 0.5, not %s", text.Quote(cell))
	case w.decimals || !strings.Contains(cell, "."):
	case !mayBeThousands().MatchString(cell):
		w.decimals = true
	case w.thousands.Text == "":
		w.thousands = text.Line{Place: at, Text: cell}
	}
	w.rows++
	w.lastRow, w.last, w.sum = text.Line{Place: at, Text: word}, weight, w.sum+w.last
	return weight, nil
}

// doubt is for the end of the file. A total would be an entry, so it is in doubt even if the weights do not matter.
func (w *weights) doubt(weightsMatter bool) error {
	const (
		rounding = 0.99 // shares that were rounded may add up to more than their total
		manyRows = 5    // with fewer, a word's weight may well be the sum by chance
	)
	named := w.rows > 2 && totalName().MatchString(w.lastRow.Text) && w.last >= rounding*w.sum
	if w.sum > 0 && (named || w.rows > manyRows && w.last == w.sum) {
		return w.lastRow.Errorf("cannot tell if %s is an entry or the total of the rows above; "+
			"delete a total, or move an entry up", text.Quote(w.lastRow.Text))
	}
	if weightsMatter && w.rows > 0 && w.missing.Text != "" {
		return w.missing.Errorf("%s has no weight, but other entries have; give each one", text.Quote(w.missing.Text))
	}
	if weight := w.thousands; weightsMatter && weight.Text != "" && !w.decimals {
		return weight.Errorf("cannot tell if the weight %s has a decimal point; write %s0 if so, or else %s",
			weight.Text, weight.Text, strings.Replace(weight.Text, ".", "", 1))
	}
	return nil
}

package render

import (
	"fmt"
	"math"
	"strconv"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve"
)

// answer prints YES or NO, and the detail if there is any.
func (v View) answer(yes bool, detail string) {
	verdict := "NO"
	if yes {
		verdict = "YES"
	}
	if detail != "" {
		verdict = Pad(verdict, len("YES  "))
	}
	v.print(verdict, detail, "\n")
}

// Spell prints an answer for each word, with the details that were asked for. Those come with the word.
func (v View) Spell(words []job.Word, want job.Details, showsWords bool) {
	width := wordWidth(words)
	for _, w := range words {
		details := v.details(w, want.Why)
		if details != "" {
			details = Pad(w.Word.String(), width) + details
		} else if showsWords {
			details = w.Word.String()
		}
		v.answer(w.Spelled, details)
	}
}

// Entry prints a word of a dictionary as it was typed, with its spelling and its odds if it has them.
func (v View) Entry(w job.Word) { v.print(string(w.Word), v.details(w, w.Uses != nil), "\n") }

func (v View) details(w job.Word, why bool) (details string) {
	if why {
		details = "  " + v.detail(w)
	}
	if w.Odds != nil {
		details += "  " + Odds(*w.Odds)
	}
	return details
}

// Odds gives "1 roll in 4 (25%)". Large numbers are rounded, and said to be.
func Odds(odds solve.Odds) string {
	const legible = 1_000_000
	percent := strconv.FormatFloat(100*odds.Chance, 'g', 4, 64) + "%"
	switch exact := odds.Exact; {
	case exact != nil && exact.Sign() == 0:
		return "no roll"
	case exact != nil && exact.IsInt():
		return "every roll"
	case exact != nil && exact.Denom().Int64() < legible:
		return fmt.Sprintf("%s in %s (%s)", text.Count(int(exact.Num().Int64()), "roll"), exact.Denom(), percent)
	case odds.Chance > 0.5:
		return "most rolls (" + Percent(min(odds.Chance, math.Nextafter(1, 0)), 1) + ")"
	case odds.Chance > 0.001:
		return fmt.Sprintf("about 1 roll in %.1f (%s)", 1/odds.Chance, percent)
	}
	return "about 1 roll in " + Grouped(fmt.Sprintf("%.0f", 1/odds.Chance))
}

// Juggle prints an answer for each case, and with why the common string or the reason for a NO.
func (v View) Juggle(r *job.JuggleResult, why bool) {
	for _, c := range r.Cases {
		if why {
			v.answer(c.Possible, c.Common+c.Reason)
		} else {
			v.answer(c.Possible, "")
		}
	}
}

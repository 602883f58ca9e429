package render

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/design"
)

// Summary prints a set's score: in all, by length, and the letters that it lacks most.
func (v View) Summary(s *job.Summary) {
	total := s.Total
	v.printf("The set spells %d of %s (%s)", total.Spelled, text.Count(total.Words, "word"), wordShare(total))
	if s.Weighted {
		v.printf(", and %s of their weight", Percent(total.SpelledWeight, total.Weight))
	}
	v.print(".\n")
	for _, line := range Roll(s.Roll, s.Weighted) {
		v.print(line, "\n")
	}
	if total.Words > 0 {
		v.print("\n")
		v.lengths(s)
	}

	const mostLetters = 6 // the faces of one more cube
	if len(s.Lacking) > 0 {
		v.print("\nThe letters that it lacks most, and what one more block would gain:\n")
	}
	for _, lack := range s.Lacking[:min(len(s.Lacking), mostLetters)] {
		v.print("  ", lack.Letter, "  ", text.Count(lack.Words, "word"))
		if s.Weighted {
			v.printf(", %s of the weight", Percent(lack.Weight, total.Weight))
		}
		v.print("\n")
	}
}

// Roll gives the sentences that say what to expect of a roll. It gives none for nil.
func Roll(r *design.Roll, weighted bool) []string {
	if r == nil {
		return nil
	}
	words := fmt.Sprintf("%.2f", r.Words)
	if r.Words < 0.1 {
		words = fmt.Sprintf("%.2g", r.Words)
	}
	average := "One roll can spell " + words + " of them on average"
	if weighted {
		average += fmt.Sprintf(", with a weight of %.6g", r.Weight)
	}
	return []string{average + ".", fmt.Sprintf(
		"In a sample of %d rolls, the median spells %d, and the worst tenth %d or fewer.",
		r.Sample.Rolls, r.Sample.Median, r.Sample.WorstTenth)}
}

func (v View) lengths(s *job.Summary) {
	row := func(length, spelled, words, byCount, byWeight string) {
		v.printf("%7s %8s %8s %7s", length, spelled, words, byCount)
		if s.Weighted {
			v.printf(" %10s", byWeight)
		}
		v.print("\n")
	}
	row("Letters", "Spelled", "Of", "Share", "By weight")
	for i, t := range s.Lengths {
		length, rest := strconv.Itoa(t.Length), s.Lengths[i+1:]
		// The lengths past the longest spelled word share a row.
		isLast := t.Spelled == 0 && !slices.ContainsFunc(rest, func(t job.LengthTally) bool { return t.Spelled > 0 })
		if isLast && len(rest) > 0 {
			length += "+"
			for _, longer := range rest {
				t.Words += longer.Words
			}
		}
		byWeight := Percent(t.SpelledWeight, t.Weight)
		row(length, strconv.Itoa(t.Spelled), strconv.Itoa(t.Words), wordShare(t.Tally), byWeight)
		if isLast {
			return
		}
	}
}

func wordShare(t job.Tally) string { return Percent(float64(t.Spelled), float64(t.Words)) }

// Percent gives a share, and never rounds to none or all.
func Percent(part, whole float64) string {
	switch {
	case part == 0:
		return "0%"
	case part == whole:
		return "100%"
	case part < 0.001*whole:
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", min(100*part/whole, 99.9))
}

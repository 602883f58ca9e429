package craft

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"github.com/blocksat/blocksat/internal/text"
)

// fromTheLeft returns the positions of the parts of a text, such as its letters, in the order in which they stand
// on paper, and which of them read from right to left, as Hebrew and Arabic do.
func fromTheLeft(parts []string) (order []int, backwards []bool) {
	firsts := make([]rune, len(parts))
	for i, part := range parts {
		firsts[i], _ = utf8.DecodeRuneInString(part)
		order = append(order, i)
	}
	backwards = make([]bool, len(parts))
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(string(firsts)) // only its options can fail
	runs, err := paragraph.Order()
	if err != nil {
		return order, backwards
	}
	whole := startsFromTheRight(firsts)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		first, last := run.Pos()
		for at := first; at <= last; at++ {
			backwards[at] = run.Direction() == bidi.RightToLeft
		}
		if backwards[first] != whole {
			slices.Reverse(order[first : last+1])
		}
	}
	if whole {
		slices.Reverse(order)
	}
	return order, backwards
}

// startsFromTheRight goes by the first letter that has a direction.
func startsFromTheRight(runes []rune) bool {
	for _, r := range runes {
		properties, _ := bidi.LookupRune(r)
		if class := properties.Class(); class == bidi.L || class == bidi.R || class == bidi.AL {
			return class != bidi.L
		}
	}
	return false
}

// asSeen returns a text in the order in which to draw its characters from the left.
func asSeen(s string) string {
	characters := slices.Collect(text.Characters(s))
	order, backwards := fromTheLeft(characters)
	var seen strings.Builder
	for _, i := range order {
		if backwards[i] && utf8.RuneCountInString(characters[i]) == 1 {
			characters[i] = bidi.ReverseString(characters[i]) // which turns a bracket round
		}
		seen.WriteString(characters[i])
	}
	return seen.String()
}

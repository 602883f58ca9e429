package craft

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"github.com/blocksat/blocksat/internal/text"
)

// Package bidi gives each character's direction, but not its level. So these find, in the kinds of a text that
// starts from the left, each stretch that runs from the right, and the numbers within it that do not.
var (
	fromTheRight = text.Pattern(`(A[,A]*)?R(R|%*1(,?1|%)*|A(,?A)*)*`)
	nested       = text.Pattern(`[^R]+`)
)

// fromTheLeft returns the positions of the parts of a text, such as its letters, in the order in which they stand
// on paper, and their kinds.
func fromTheLeft(parts []string) (order []int, kinds string) {
	firsts := make([]rune, len(parts))
	for i, part := range parts {
		firsts[i], _ = utf8.DecodeRuneInString(part)
		order = append(order, i)
	}
	kinds, isRightToLeft := kindsOf(firsts)
	stretches := fromTheRight().FindAllStringIndex(kinds, -1)
	if isRightToLeft {
		stretches = [][]int{{0, len(kinds)}}
	}
	for _, at := range stretches {
		stretch := order[at[0]:at[1]]
		for _, within := range nested().FindAllStringIndex(kinds[at[0]:at[1]], -1) {
			slices.Reverse(stretch[within[0]:within[1]])
		}
		slices.Reverse(stretch)
	}
	return order, kinds
}

// kindsOf has R for each character that reads from the right, as Hebrew and Arabic do. Of the others, a digit is 1, or
// A in Arabic, and a number's separator and sign are a comma and %. The first letter gives the whole its direction.
func kindsOf(runes []rune) (_ string, isRightToLeft bool) {
	kindOf := map[bidi.Class]byte{bidi.EN: '1', bidi.AN: 'A', bidi.CS: ',', bidi.ES: ',', bidi.ET: '%'}
	kinds, letters := make([]byte, len(runes)), []bidi.Class{}
	for i, r := range runes {
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		if class == bidi.L || class == bidi.R || class == bidi.AL {
			letters = append(letters, class)
		} else if class == bidi.EN && len(letters) > 0 && letters[len(letters)-1] == bidi.AL {
			class = bidi.AN
		}
		kinds[i] = cmp.Or(kindOf[class], 'L')
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(string(runes)) // only its options can fail
	runs, _ := paragraph.Order()              // and then there are none
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at, last := run.Pos(); at <= last && run.Direction() == bidi.RightToLeft; at++ {
			kinds[at] = 'R'
		}
	}
	return string(kinds), len(letters) > 0 && letters[0] != bidi.L
}

// asSeen returns a text in the order in which to draw its characters from the left.
func asSeen(s string) string {
	characters := slices.Collect(text.Characters(s))
	order, kinds := fromTheLeft(characters)
	var seen strings.Builder
	for _, i := range order {
		if kinds[i] == 'R' && utf8.RuneCountInString(characters[i]) == 1 {
			characters[i] = bidi.ReverseString(characters[i]) // which turns a bracket round
		}
		seen.WriteString(characters[i])
	}
	return seen.String()
}

package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

var itemLabel = text.Pattern(`(?i)(^|[ \t,;])\(?([a-z]|[ivx]+)[.)][ \t]+`)

// numberLabels turns the labels of a list that runs a, b, c or i, ii, iii into numbers.
func numberLabels(lines []text.Line) []text.Line {
	var label func(n int) string
	for _, line := range lines[:min(2, len(lines))] { // the first may be a heading
		switch m := itemLabel().FindStringSubmatch(line.Text); {
		case m == nil, m[1] != "", label != nil:
		case strings.EqualFold(m[2], "a"):
			label = func(n int) string { return string(rune('a' + n - 1)) }
		case strings.EqualFold(m[2], "i"):
			label = roman
		}
	}
	if label == nil {
		return lines
	}
	numbered, n := slices.Clone(lines), 0
	for i, line := range lines {
		numbered[i].Text = itemLabel().ReplaceAllStringFunc(line.Text, func(found string) string {
			m := itemLabel().FindStringSubmatch(found)
			if !strings.EqualFold(m[2], label(n+1)) {
				return found
			}
			n++
			return fmt.Sprint(m[1], n, ". ")
		})
	}
	if n < 2 {
		return lines
	}
	return numbered
}

// roman is right up to 39, which is where labels such as "xl" stop being recognised.
func roman(n int) string {
	return strings.Repeat("x", n/10) + strings.Split(",i,ii,iii,iv,v,vi,vii,viii,ix", ",")[n%10]
}

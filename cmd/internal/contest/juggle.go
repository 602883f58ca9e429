package contest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Juggle reports whether letters can be moved between strings until all are
// equal, which is so just if each letter's count divides by their number. It
// also gives the common string, or the reason why there is none.
func Juggle(strs []puzzle.Word) (possible bool, why string) {
	counts := map[puzzle.Letter]int{}
	typed := func(l puzzle.Letter) string { return string(l) }
	for _, s := range strs {
		for _, l := range s.LettersWith(nil) {
			counts[l]++
		}
		if string(s) != s.String() {
			typed = func(l puzzle.Letter) string { return strings.ToLower(string(l)) }
		}
	}
	var common strings.Builder
	alphabetically := func(a, b puzzle.Letter) int { return text.Compare(string(a), string(b)) }
	for _, letter := range slices.SortedFunc(maps.Keys(counts), alphabetically) {
		if counts[letter]%len(strs) != 0 {
			return false, fmt.Sprintf("%s occurs %s, which does not divide by %d",
				typed(letter), text.Count(counts[letter], "time"), len(strs))
		}
		common.WriteString(strings.Repeat(typed(letter), counts[letter]/len(strs)))
	}
	return true, common.String()
}

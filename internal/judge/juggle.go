package judge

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
	counts, typed := map[string]int{}, map[string]string{}
	for _, s := range strs {
		for c := range text.Characters(string(s)) {
			letter := text.Fold(c)
			if counts[letter]++; counts[letter] == 1 {
				typed[letter] = c
			}
		}
	}
	var common strings.Builder
	for _, letter := range slices.SortedFunc(maps.Keys(counts), text.Compare) {
		if counts[letter]%len(strs) != 0 {
			return false, fmt.Sprintf("%s occurs %s, which does not divide by %d", typed[letter], text.Count(counts[letter], "time"), len(strs))
		}
		common.WriteString(strings.Repeat(typed[letter], counts[letter]/len(strs)))
	}
	return true, common.String()
}

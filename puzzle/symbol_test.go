package puzzle_test

import (
	"fmt"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

func TestOnlyNamedSymbolsAreLetters(t *testing.T) {
	named := []puzzle.Letter{"&", "#", "(HEART)", "(TEDDY-BEAR)", "QU"}
	for word, want := range map[puzzle.Word]string{
		"Mo & Jo!":        "[M O & J O]",
		"#1":              "[[#] 1]",
		"I (Heart) U":     "[I (heart) U]",
		"(teddy bear)(x)": "[(teddy-bear) X]",
		"(sun) a-qu":      "[S U N A Q U]",
	} {
		if got := fmt.Sprint(word.LettersWith(named)); got != want {
			t.Errorf("%s: got %s, want %s", string(word), got, want)
		}
	}
}

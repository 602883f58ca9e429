package english

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

// Links store seeds, and a seed's puzzle depends on the clues.
func TestTheListsAreThoseOfTheLastRelease(t *testing.T) {
	for want, words := range map[string][]puzzle.Word{
		"6816 21d9094cd003abe3": Common(6), "8802 b1aeea8e4abbb8c8": All(), "10868 5bf4825a71093f1e": Everyday(),
		"1191 4c79e7584a8b9801": Simple(),
	} {
		var typed []string
		for _, w := range words {
			typed = append(typed, string(w))
		}
		sum := sha256.Sum256([]byte(strings.Join(typed, " ")))
		if got := fmt.Sprintf("%d %x", len(words), sum[:8]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSimpleWordsSuitAChild(t *testing.T) {
	simple, common := Simple(), Common(6)
	for w := range strings.FieldsSeq("chid emir loth kidnap agony bury grave hang war datum byte albeit") {
		if slices.Contains(simple, puzzle.Word(w)) {
			t.Errorf("%s is simple", w)
		}
	}
	for _, w := range simple {
		if !slices.Contains(common, w) {
			t.Errorf("%s is simple, but not common", w)
		}
	}
}

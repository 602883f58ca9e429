package english

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

// Links store seeds, and a seed's puzzle depends on the clues.
func TestTheListsAreThoseOfTheLastRelease(t *testing.T) {
	for want, words := range map[string][]puzzle.Word{
		"6816 21d9094cd003abe3": Common(6), "8802 b1aeea8e4abbb8c8": All(), "10868 5bf4825a71093f1e": Everyday(),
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

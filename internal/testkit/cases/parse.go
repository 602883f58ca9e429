package cases

import (
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

// Parse reads a puzzle file, or fails the test.
func Parse(t testing.TB, text string) *puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Parse(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return p
}

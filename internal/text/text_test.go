package text

import (
	"slices"
	"testing"
)

func TestTheShortCutGivesTheSameLetters(t *testing.T) {
	simple := 0
	for r := range rune(0xA000) {
		if word := "a" + string(r) + string(r) + "я"; isSimple(word) {
			if simple++; !slices.Equal(AppendLetters[string](nil, word), appendCharacters[string](nil, word)) || Fold(word) != foldFully(word) {
				t.Errorf("%U", r)
			}
		}
	}
	if simple < 20_000 {
		t.Errorf("only %d letters are simple", simple)
	}
}

func TestPrintable(t *testing.T) {
	if got := Printable("a\x1b[2J\u202eé\n"); got != `a\x1b[2J\u202eé`+"\n" {
		t.Errorf("got %q", got)
	}
}

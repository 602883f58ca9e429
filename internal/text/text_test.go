package text

import (
	"slices"
	"strings"
	"testing"
)

func TestTheShortCutGivesTheSameLetters(t *testing.T) {
	simple := 0
	for r := range rune(0xA000) {
		word := "a" + string(r) + string(r) + "я"
		if !isSimple(word) {
			continue
		}
		simple++
		sameLetters := slices.Equal(AppendLetters[string](nil, word), appendCharacters[string](nil, word))
		if !sameLetters || Fold(word) != foldFully(word) {
			t.Errorf("%U", r)
		}
	}
	if simple < 20_000 {
		t.Errorf("only %d letters are simple", simple)
	}
}

func TestFoldAccents(t *testing.T) {
	if got := FoldAccents("Émile Søren Łódź Việt ёй が한 Straße"); got != "Emile Soren Lodz Viet ей が한 Straße" {
		t.Errorf("got %q", got)
	}
}

func TestShortLinesCountAsTheirBytes(t *testing.T) {
	const lines = 4_200_000
	got, err := NewScanner("f", strings.NewReader("ab\n"+strings.Repeat("  \n", lines))).Rest()
	if err != nil || len(got) != 1 {
		t.Errorf("got %d lines, %v", len(got), err)
	}
}

func TestPrintable(t *testing.T) {
	if got := Printable("a\x1b[2J\u202eé\n"); got != `a\x1b[2J\u202eé`+"\n" {
		t.Errorf("got %q", got)
	}
}

package tiles

import (
	"slices"
	"strings"
	"testing"
)

func letters(word string) []string { return strings.Split(word, "") }

func TestSplits(t *testing.T) {
	for _, c := range []struct{ word, tiles, longest, all string }{
		{"QUIT", "", "Q U I T", "Q U I T"},
		{"QUIT", "QU", "QU I T", "QU I T, Q U I T"},
		{"IRAQ", "QU", "I R A Q", "I R A Q"},
		{"THE", "TH HE THE", "THE", "TH E, THE, T HE, T H E"},
		{"AAA", "AA", "AA A", "AA A, A A A"}, // A AA only reorders the first
		{"ÉTÉ", "TÉ", "É TÉ", "É TÉ, É T É"},
	} {
		word, tiles := letters(c.word), strings.Fields(c.tiles)
		if got := strings.Join(Longest(word, tiles), " "); got != c.longest {
			t.Errorf("Longest(%s, %s) = %s; want %s", c.word, tiles, got, c.longest)
		}
		splits, ok := All(word, tiles, 4)
		var got []string
		for _, split := range splits {
			got = append(got, strings.Join(split, " "))
		}
		if !ok || strings.Join(got, ", ") != c.all {
			t.Errorf("All(%s, %s) = %q, %v; want %s", c.word, tiles, got, ok, c.all)
		}
		if got := Occur(word, tiles); got != (len(splits) > 1) {
			t.Errorf("Occur(%s, %s) = %v", c.word, tiles, got)
		}
	}
}

func TestATileCoversOnlyWholeLetters(t *testing.T) {
	word := []string{"N", "E\u0323"}
	if got := Longest(word, []string{"NE"}); !slices.Equal(got, word) {
		t.Errorf("got %q", got)
	}
}

func TestAllStopsAtItsLimit(t *testing.T) {
	if _, ok := All(letters("THE"), []string{"TH", "HE"}, 2); ok {
		t.Error("three splits pass a limit of two")
	}
}

func TestSearchSkipsWhatIsNotViable(t *testing.T) {
	var got []string
	viable := func(pieces []string) bool { return !slices.Contains(pieces, "QU") }
	found := Search(letters("QUIT"), []string{"QU"}, viable, func(pieces []string) bool {
		got = pieces
		return true
	})
	if !found || !slices.Equal(got, letters("QUIT")) {
		t.Errorf("got %q, %v", got, found)
	}
}

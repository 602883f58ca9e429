package contest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/contest"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
)

const cubes = "MOOOOO\nOOOOOO\nA B C D E F\nUVWXYZ\n"

func TestReadBlocks(t *testing.T) {
	for input, want := range map[string]string{
		"2\r\n" + cubes + "cow\n\ncow": "[COW COW] <nil>",
		"":                             "f:1: the file is empty",
		cubes:                          "f:1: want the number of words",
		"3\n" + cubes + "COW\nMOO":     "f:1: the count says 3 words, but 2 follow",
		"1\n" + cubes + "COW\nMOO":     "f:1: the count says 1 word, but 2 follow",
		"1\nMOOOOO\n":                  "f:1: want 4 blocks after the count, but 1 line follows",
		"1\nM" + cubes + "COW":         "f:2: want a block of 6 letters",
		"1\n" + cubes + "C*W":          `f:6: "*" in "C*W" is not a letter`,
	} {
		_, words, err := contest.ReadBlocks("f", strings.NewReader(input), nil)
		if got := fmt.Sprint(words, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestReadJuggling(t *testing.T) {
	for input, want := range map[string]string{
		"2\n1\nab\n2\nc\nd":  "[[AB] [C D]] <nil>",
		"2\n1\nab":           "f:1: the count says 2 cases, but 1 follows",
		"2\n2\nab\n1\nc":     "f:2: the count says 2 strings, but 1 follows",
		"1\n0":               "f:2: a case needs at least one string",
		"1\nab":              "f:2: want the number of strings",
		"1\n9999999999\nabc": "f:2: the count says 9999999999 strings",
	} {
		if got := fmt.Sprint(contest.ReadJuggling("f", strings.NewReader(input))); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestJuggle(t *testing.T) {
	for want, strs := range map[string][]puzzle.Word{
		"true abc": {"caa", "CBB"},
		"false a occurs 2 times, which does not divide by 3": {"cba", "cba", "cbb"},
	} {
		if possible, why := contest.Juggle(strs); fmt.Sprint(possible, " ", why) != want {
			t.Errorf("%v: got %v, %q", strs, possible, why)
		}
	}
}

func FuzzReaders(f *testing.F) {
	for _, c := range cases.In("contest") {
		f.Add(c.Input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		set, _, err := contest.ReadBlocks("f", strings.NewReader(input), nil)
		if err == nil && (len(set) != 4 || set.Validate() != nil) {
			t.Errorf("read the blocks %v", set)
		}
		juggling, _ := contest.ReadJuggling("f", strings.NewReader(input))
		for _, strs := range juggling {
			if _, why := contest.Juggle(strs); why == "" {
				t.Errorf("no reason for %q", strs)
			}
		}
	})
}

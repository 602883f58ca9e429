package solve_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

func spellerOf(t *testing.T, blocks string, backend solve.Backend) (*solve.Speller, puzzle.Layout) {
	t.Helper()
	set, err := puzzle.ParseLayout(blocks, nil)
	if err != nil {
		t.Fatal(err)
	}
	speller, err := solve.NewSpeller(t.Context(), set, solve.Options{Backend: backend})
	if err != nil {
		t.Fatal(err)
	}
	return speller, set
}

// rollSpells tries every order of the faces.
func rollSpells(faces []puzzle.Face, word string) bool {
	for i, face := range faces {
		others := append(append([]puzzle.Face{}, faces[:i]...), faces[i+1:]...)
		for _, l := range face {
			rest, starts := strings.CutPrefix(word, string(l))
			if l == puzzle.Wild && word != "" {
				rest, starts = word[1:], true
			}
			if starts && rollSpells(others, rest) {
				return true
			}
		}
	}
	return word == ""
}

func everyRoll(set puzzle.Layout, faces []puzzle.Face, word string) (good, all int64) {
	if len(set) == 0 {
		if rollSpells(faces, word) {
			return 1, 1
		}
		return 0, 1
	}
	for _, face := range set[0] {
		g, a := everyRoll(set[1:], append(faces, face), word)
		good, all = good+g, all+a
	}
	return good, all
}

func TestOddsAndWildFacesAgreeWithEveryRoll(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	faces := strings.Fields("A A B B C D ? * A/B C/D [Ab] [Bcb] B/[Cc]")
	possible := 0
	for trial := range 600 {
		var blocks, word string
		for range 1 + random.IntN(5) {
			blocks += "Block:"
			for range 2 + random.IntN(3) {
				blocks += " " + faces[random.IntN(len(faces))]
			}
			blocks += "\n"
		}
		for range 1 + random.IntN(5) {
			word += string("AABBCCDE"[random.IntN(8)])
		}
		speller, set := spellerOf(t, blocks, []solve.Backend{solve.Direct, "gini", "gophersat"}[trial%3])
		got, err := speller.Odds(t.Context(), puzzle.Word(word))
		want := big.NewRat(everyRoll(set, nil, word))
		if chance, _ := want.Float64(); err != nil || got.Exact.Cmp(want) != 0 || got.Chance != chance {
			t.Fatalf("%s on\n%s: got %v, %v, want %s", word, blocks, got, err, want)
		}
		possible += want.Sign()
	}
	if possible < 200 {
		t.Errorf("only %d words could be spelled", possible)
	}
}

func TestOddsOnManyDice(t *testing.T) {
	speller, _ := spellerOf(t, strings.Repeat("ABCDEF\n", 40), solve.Direct)
	got, err := speller.Odds(t.Context(), "AB")
	want := 1 - 2*math.Pow(5.0/6, 40) + math.Pow(4.0/6, 40)
	if err != nil || got.Exact != nil || math.Abs(got.Chance-want) > 1e-13 {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

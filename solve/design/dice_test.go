package design_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

func diceRules(t *testing.T, text string) *puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Read("test", strings.NewReader(text), puzzle.ReadOptions{Repeats: true, RulesOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func randomEntries(seed uint64, letters string, n, longest int) (entries []design.Entry) {
	random, seen := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	for len(entries) < n {
		word := make([]byte, 1+random.IntN(longest))
		for i := range word {
			word[i] = letters[random.IntN(len(letters))]
		}
		if !seen[string(word)] {
			seen[string(word)] = true
			entries = append(entries, design.Entry{Word: puzzle.Word(word), Weight: float64(1 + random.IntN(9))})
		}
	}
	return entries
}

// everyRoll has the checker try each entry on each roll. It returns the words of each roll, sorted, and the mean weight.
func everyRoll(dice puzzle.Layout, entries []design.Entry) (words []int, weight float64) {
	rules := puzzle.Puzzle{Tiles: dice.Tiles()}
	var roll func(up puzzle.Layout)
	roll = func(up puzzle.Layout) {
		if len(up) < len(dice) {
			for _, face := range dice[len(up)] {
				roll(append(up, puzzle.Block{face}))
			}
			return
		}
		n := 0
		for _, e := range entries {
			if _, err := rules.Spell(up, e.Word); err == nil {
				n++
				weight += e.Weight
			}
		}
		words = append(words, n)
	}
	roll(nil)
	slices.Sort(words)
	return words, weight / float64(len(words))
}

func TestRateAgreesWithEveryRoll(t *testing.T) {
	entries := append(randomEntries(1, "ABCDF", 150, 4), design.Entry{Word: "f&", Weight: 1})
	for _, set := range []string{"ABC ABD CD? AF", "A*B CD AB? F*", "[AB]CD A[CD]B BDF", "A/BC DFA C/DB AB", "F& FA B&"} {
		dice, err := puzzle.ParseLayout(set, nil)
		if err != nil {
			t.Fatal(err)
		}
		score, err := design.Rate(t.Context(), dice, entries, solve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		words, weight := everyRoll(dice, entries)
		total := 0
		for _, n := range words {
			total += n
		}
		got, mean := score.Roll, float64(total)/float64(len(words))
		if math.Abs(got.Words-mean) > 1e-9 || math.Abs(got.Weight-weight) > 1e-9 {
			t.Errorf("%s: got %+v, want %v words and a weight of %v", set, got, mean, weight)
		}
		// A thousand rolls miss a quantile by 0.05 about once in a thousand times.
		for share, sampled := range map[float64]int{0.1: got.Sample.WorstTenth, 0.5: got.Sample.Median} {
			at := func(share float64) int { return words[int(share*float64(len(words)))] }
			if sampled < at(share-0.05) || sampled > at(share+0.05) {
				t.Errorf("%s: the sample has %d at %v of %v", set, sampled, share, words)
			}
		}
	}
}

func TestDiceNearTheBestOfAll(t *testing.T) {
	const letters = "ABCDE"
	var pairs []string
	for i := range letters {
		for j := range i {
			pairs = append(pairs, letters[i:i+1]+letters[j:j+1])
		}
	}
	for seed := range uint64(5) {
		entries, best := randomEntries(seed, letters, 30, 3), 0.0
		for i, a := range pairs {
			for j, b := range pairs[:i+1] {
				for _, c := range pairs[:j+1] {
					if strings.Trim(letters, a+b+c) != "" { // a letter is on no die
						continue
					}
					dice, _ := puzzle.ParseLayout(a+" "+b+" "+c, nil)
					_, weight := everyRoll(dice, entries)
					best = max(best, weight)
				}
			}
		}
		p := diceRules(t, "blocks: 3\nfaces: 2\nalphabet: "+letters)
		score, err := design.Dice(t.Context(), p, entries, solve.Options{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		if got := score.Roll.Weight; got < 0.95*best || got > best+1e-9 || score.Optimal {
			t.Errorf("seed %d: %+v, where the best has %v", seed, score.Roll, best)
		}
	}
}

func TestDiceKeepTheirTwoRules(t *testing.T) {
	entries := randomEntries(2, "AEMSTW", 100, 4)
	for rules, letters := range map[string]int{
		"blocks: 5":                   26,
		"blocks: 4\nomit: Q Z":        24,
		"blocks: 5\nturn: M/W":        25,
		"faces: 4 6 8 12":             26,
		"blocks: 6\nalphabet: AEMST2": 6,
		"blocks: 2\nfaces: 3":         0, // no room, and so no duty
	} {
		p := diceRules(t, rules)
		score, err := design.Dice(t.Context(), p, entries, solve.Options{Seed: 1})
		if err != nil {
			t.Fatal(rules, err)
		}
		all := map[string]bool{}
		var sizes []int
		for _, die := range score.Layout {
			own := map[string]bool{}
			for _, face := range die {
				own[string(face[0])], all[string(face[0])] = true, true
			}
			sizes = append(sizes, len(own))
		}
		slices.Sort(sizes)
		if !slices.Equal(sizes, p.Sizes()) || letters > 0 && len(all) != letters || letters == 0 && all["B"] {
			t.Errorf("%q gives\n%s", rules, score.Layout)
		}
		if again, _ := design.Dice(t.Context(), p, entries, solve.Options{Seed: 1}); !reflect.DeepEqual(score, again) {
			t.Errorf("%q: one seed gives two answers", rules)
		}
	}
}

func TestDiceRefusals(t *testing.T) {
	for rules, want := range map[string]string{
		"blocks: 3\nwords: cat":            `the rule "CAT"`,
		"blocks: 3\nnot: cat":              `the rule "not: CAT"`,
		"blocks: 3\nknown: A B":            `the rule "known: A B"`,
		"blocks: 3\neach: at least 1 of A": `the rule "each: at least 1 of A"`,
		"blocks: 3\nsome: exactly 0 of A":  `the rule "some: exactly 0 of A"`,
		"blocks: 3\nwords: a b\nexcept: 1": `the rule "except: 1"`,
		"blocks: 3\ntiles: Qu":             `the rule "tiles: [Qu]"`,
		"blocks: 3\nrepeats: no":           `the rule "repeats: no"`,
		"blocks: 1":                        "at least 2 dice",
		"blocks: 3\nalphabet: A B C":       "6 faces must differ",
		"blocks: 3\nalphabet: U V W X Y Z": "no word of the dictionary fits",
	} {
		_, err := design.Dice(t.Context(), diceRules(t, rules), randomEntries(3, "ABC", 5, 3), solve.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", rules, err, want)
		}
	}
}

// endsAtLook is a context that ends when it has been looked at so many times.
type endsAtLook struct {
	context.Context
	left *int
	end  context.CancelFunc
}

func (c endsAtLook) Err() error {
	if *c.left--; *c.left < 0 {
		c.end()
	}
	return c.Context.Err()
}

func TestStoppedDiceAreKeptUnscored(t *testing.T) {
	entries := randomEntries(4, "ABC", 5, 3)
	ctx, end := context.WithCancel(t.Context())
	defer end()
	score, err := design.Dice(endsAtLook{ctx, new(len(entries)), end}, diceRules(t, "blocks: 5"), entries, solve.Options{})
	if err != nil || len(score.Layout) != 5 || score.Roll != nil || !errors.Is(score.Stopped, context.Canceled) {
		t.Errorf("got %+v, %v", score, err)
	}
}

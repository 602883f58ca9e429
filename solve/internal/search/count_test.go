package search

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
)

const ampleWork = 1e11

// planted draws words of the given lengths from a hidden layout, whose letters are the alphabet.
func planted(random *rand.Rand, k, faces, shortest, longest, words int) *puzzle.Puzzle {
	source := &puzzle.Puzzle{Blocks: k, Faces: []int{faces}}
	for _, n := range random.Perm(k * faces) {
		source.Alphabet = append(source.Alphabet, puzzle.Letter(rune(0x4E00+n)))
	}
	for range words {
		var w puzzle.Word
		for _, b := range random.Perm(k)[:shortest+random.IntN(longest-shortest+1)] {
			w += puzzle.Word(source.Alphabet[b*faces+random.IntN(faces)])
		}
		source.Words = append(source.Words, w)
	}
	return source
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	counted := map[string]int{}
	brute.Trials(t, 8000, func(random *rand.Rand) {
		draw := []func(*rand.Rand, bool) brute.Puzzle{brute.Random, brute.RandomSplits}[random.IntN(4)/3]
		small := draw(random, random.IntN(2) == 0)
		for range random.IntN(4) {
			small = brute.WithRareRules(random, small)
		}
		p := parse(t, small.String())
		if p == nil {
			return
		}
		got, err := Count(t.Context(), p, ampleWork)
		if got == nil && err == nil && (small.Uncountable() || len(p.Splits)+len(p.Elective) > 0) {
			counted["declined"]++
			return
		}
		if small.Uncountable() {
			return // by a "not" word that no layout could spell
		}
		if want := len(small.Layouts()); err != nil || got == nil || got.Int64() != int64(want) {
			t.Fatalf("got %v, %v; want %d for\n%s", got, err, want, small)
		}
		for rule, used := range map[string]bool{
			"each":        slices.ContainsFunc(p.Quotas, problem.Quota.OfEveryBlock),
			"some":        slices.ContainsFunc(small.Quotas, func(q brute.Quota) bool { return q.Key == "some" }),
			"two quotas":  len(p.Quotas) > 1,
			"two known":   len(p.Known) > 1,
			"known quota": len(p.Known) > 0 && len(p.Quotas) > 0,
			"turn quota":  small.Turn && len(p.Quotas) > 0,
			"tile quota":  small.Tile && len(p.Quotas) > 0,
			"except":      p.Except > 0,
			"except 2":    p.Except > 1,
			"except mix":  p.Except > 0 && len(p.Quotas)+len(p.Not) > 0,
		} {
			if used {
				counted[fmt.Sprint(rule, ", repeats ", p.Repeats)] += got.Sign()
			}
		}
	})
	for kind, n := range counted {
		if n < 5 || len(counted) != 18 {
			t.Errorf("only %d puzzles with %s had a layout, among %d kinds", n, kind, len(counted))
		}
	}
}

// addRules draws rules about the letters of the words.
func addRules(random *rand.Rand, p *puzzle.Puzzle) {
	letters := func() []puzzle.Letter { return p.Split(p.Words[random.IntN(len(p.Words))]) }
	quota := func() puzzle.Quota {
		bound := []puzzle.Bound{puzzle.AtLeast, puzzle.AtMost, puzzle.Exactly}[random.IntN(3)]
		n := 1 + random.IntN(2)
		return puzzle.Quota{Bound: bound, N: n, Letters: slices.Concat(letters(), letters(), letters())}
	}
	for random.IntN(2) == 0 {
		switch rule := random.IntN(4); {
		case rule == 0:
			p.Each = append(p.Each, quota())
		case rule == 1:
			p.Some = append(p.Some, quota())
		case p.Repeats:
			p.Known = append(p.Known, letters()[:1+random.IntN(2)])
		default:
			p.Except = min(rule-1, len(p.Words))
		}
	}
}

func TestCountAgreesWithEnumeration(t *testing.T) {
	const mostListed = 3000
	compared := map[bool]int{}
	brute.Trials(t, 400, func(random *rand.Rand) {
		k, faces, repeats := 3+random.IntN(4), 2+random.IntN(3), random.IntN(3) == 0
		if repeats {
			faces = 2
		}
		source := planted(random, k, faces, 2, k, 1+random.IntN(k*faces))
		source.Repeats, source.Alphabet = repeats, source.Alphabet[:k*faces*random.IntN(2)]
		source.Faces = make([]int, k)
		for b := range k {
			source.Faces[b] = faces + random.IntN(5)/4
		}
		addRules(random, source)
		p, err := problem.Possible(source)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		got, _ := Count(t.Context(), p, 1e7)
		if got == nil || got.Cmp(big.NewInt(mostListed)) > 0 {
			return
		}
		var want int64
		err = Layouts(t.Context(), p, 1, func(placement) bool {
			want++
			return want <= mostListed
		})
		if err != nil || got.Int64() != want {
			t.Fatalf("counted %v, but listed %d, %v for\n%s", got, want, err, source)
		}
		compared[repeats]++
	})
	if compared[false] < 50 || compared[true] < 20 {
		t.Errorf("too few puzzles were compared: %v", compared)
	}
}

func TestKnownCounts(t *testing.T) {
	const cubes = "omit: Q Z\nblocks: 4\nwords: "
	for file, want := range map[string]string{
		cubes + "CAT DOG":                       "17753495760",
		cubes + "BAKE":                          "11732745024",
		cubes + "BAKE ONYX ECHO":                "151351200",
		cubes + "BAKE ONYX ECHO OVAL GIRD SMUG": "241920",
		"repeats: yes\nblocks: 3\nwords: JAN FEB MAR APR MAY JUN JUL AUG SEP": "102174",

		cubes + "BAKE ONYX ECHO\neach: at least 1 of A E I O U":       "44906400",
		cubes + "BAKE ONYX ECHO OVAL GIRD SMUG\nexcept: 1":            "11944800",
		"repeats: yes\nblocks: 3\nwords: cat dog hen pig\nknown: A E": "928968",
	} {
		if got, err := Count(t.Context(), parse(t, file), ampleWork); err != nil || got.String() != want {
			t.Errorf("got %v, %v; want %s for\n%s", got, err, want, file)
		}
	}
}

// One word names the ten blocks, and 90 letters fill them in 90!/9!^10 ways.
func TestCountPassesAMachineWord(t *testing.T) {
	p := parse(t, planted(newRandom(1, 0), 10, 10, 10, 10, 1).String())
	want := new(big.Int).MulRange(1, 90)
	want.Div(want, new(big.Int).Exp(new(big.Int).MulRange(1, 9), big.NewInt(10), nil))
	if got, err := Count(t.Context(), p, ampleWork); err != nil || got == nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestCountGivesUp(t *testing.T) {
	tangled := parse(t, planted(newRandom(1, 0), 8, 6, 3, 3, 40).String())
	wide := parse(t, planted(newRandom(1, 0), 60, 2, 60, 60, 1).String())
	for name, p := range map[string]*problem.Problem{"work": tangled, "bits": wide} {
		if got, err := Count(t.Context(), p, 1e6); got != nil || err != nil {
			t.Errorf("without enough %s: got %v, %v", name, got, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := Count(ctx, tangled, ampleWork); got != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v, %v", got, err)
	}
}

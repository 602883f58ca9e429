package search

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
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
	counted := map[bool]int{}
	brute.Trials(t, 3000, func(random *rand.Rand) {
		small := brute.Random(random, random.IntN(2) == 0)
		p := parse(t, small.String())
		if p == nil {
			return
		}
		got, err := Count(t.Context(), p, ampleWork)
		if small.Repeats && len(small.Not)+len(small.Known) > 0 {
			if got != nil && !p.Within(repeatsCounterSupports) {
				t.Fatalf("got %v for a rule that the counter does not know:\n%s", got, small)
			}
			return
		}
		if want := len(small.Layouts()); err != nil || got == nil || got.Int64() != int64(want) {
			t.Fatalf("got %v, %v; want %d for\n%s", got, err, want, small)
		}
		counted[small.Repeats] += got.Sign()
	})
	if counted[false] < 300 || counted[true] < 300 {
		t.Errorf("too few puzzles had a layout: %v", counted)
	}
}

func TestCountAgreesWithEnumeration(t *testing.T) {
	const mostListed = 3000
	compared := map[bool]int{}
	brute.Trials(t, 300, func(random *rand.Rand) {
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
		p, err := problem.Possible(source)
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

package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
)

// firstBy has the checker judge what a strategy finds.
func firstBy(t *testing.T, p *problem.Problem, run func(*meter) bool, work int64) (found, decided bool) {
	t.Helper()
	var on placement
	m := budgeted(t.Context(), work)
	m.found = keepFirst(&on)
	run(m)
	if on == nil {
		return false, !m.stopped
	}
	checker, err := puzzle.NewChecker(p.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	if violations := checker.Check(p.Layout(on)); len(violations) > 0 {
		t.Fatalf("%v for\n%s", violations, p.Puzzle)
	}
	return true, true
}

// The puzzles are too large for the brute force, which checks the search face by face.
func TestSetSearchAgreesWithPainting(t *testing.T) {
	verdicts := map[bool]int{}
	brute.Trials(t, 600, func(random *rand.Rand) {
		k := 2 + random.IntN(5)
		source := &puzzle.Puzzle{Repeats: true}
		for range k {
			source.Faces = append(source.Faces, 2+random.IntN(4)/3)
		}
		letters := "ABCDEFGHIJKL"[:2*k-random.IntN(2)]
		for range 6 + random.IntN(30) {
			word := []byte(randomText(random, letters, 1+random.IntN(k)))
			if random.IntN(10) > 0 {
				word = slices.Compact(slices.Sorted(slices.Values(word)))
			}
			source.Words = append(source.Words, puzzle.Word(word))
		}
		p, err := problem.Possible(source)
		if err != nil {
			return
		}
		want, decided := firstBy(t, p, newRepeatsSearch(p, false).run, 1e7)
		if got, _ := firstBy(t, p, bySets(p, false), ampleWork); decided && got != want {
			t.Fatalf("got %v; want %v for\n%s", got, want, source)
		}
		if decided {
			verdicts[want]++
		}
	})
	if verdicts[true] < 80 || verdicts[false] < 80 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}

// Every face is used, and many letters are on several blocks.
func TestSetSearchFindsPlantedCubes(t *testing.T) {
	brute.Trials(t, 10, func(random *rand.Rand) {
		k := 5 + random.IntN(2)
		faces := []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:4*k+2] + randomText(random, "ABCDEF", 2*k-2))
		wantPlantedFound(t, random, faces, 6, 120)
	})
}

// wantPlantedFound deals the faces onto blocks of a size, draws words from those, and requires a layout for them.
func wantPlantedFound(t *testing.T, random *rand.Rand, faces []byte, size, words int) {
	t.Helper()
	k := len(faces) / size
	random.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
	source := &puzzle.Puzzle{Blocks: k, Faces: []int{size}, Repeats: true}
	for range words {
		var word []byte
		for _, b := range random.Perm(k)[:3+random.IntN(k-2)] {
			word = append(word, faces[size*b+random.IntN(size)])
		}
		source.Words = append(source.Words, puzzle.Word(word))
	}
	p := parse(t, source.String())
	if found, _ := firstBy(t, p, bySets(p, false), ampleWork); !found {
		t.Fatalf("no layout for\n%s", source)
	}
}

func TestSetSearchRefutesFiveCubesWithLittleWork(t *testing.T) {
	p := parse(t, `repeats: yes
blocks: 5
words: adult drawl flaw movie tempo muse dive blue gem nosed creak axed warm idols chips pond fork brake
tuck jay bough carve sink palm equip crept layer daze glare melon weigh basic rake bangs sweat`)
	for _, silent := range []bool{false, true} {
		if found, decided := firstBy(t, p, bySets(p, silent), 1e7); found || !decided {
			t.Errorf("found: %v, decided: %v", found, decided)
		}
	}
}

func bySets(p *problem.Problem, silent bool) func(*meter) bool {
	return func(m *meter) bool { return searchBySets(p, silent, m) }
}

// Every way of taking a block for each letter, set by set, is what withLetter does all at once.
func TestWideFamilyTakesABlockForEachLetter(t *testing.T) {
	const all = 1<<mostWideBlocks - 1
	brute.Trials(t, 200, func(random *rand.Rand) {
		got, sets := [8]family{onlyEmptySet}, []blocks{0}
		for range mostWideBlocks {
			on := blocks(random.Uint64() & random.Uint64() & all)
			var want [8]family
			var larger []blocks
			var lacked, wantLacked blocks
			for _, set := range sets {
				for b := range (on &^ set).All() {
					grown := set | problem.Block(b)
					larger, wantLacked = append(larger, grown), wantLacked|all&^grown
					want[grown/64] |= 1 << (grown % 64)
				}
			}
			sets = slices.Compact(slices.Sorted(slices.Values(larger)))
			if got, lacked = withLetter(&got, on); got != want || lacked&all != wantLacked {
				t.Fatalf("got %x, lacking %b; want %x, lacking %b", got, lacked, want, wantLacked)
			}
		}
	})
}

// Three faces a block keep it quick, and every face is used.
func TestSetSearchFindsPlantedLayoutsOnManyBlocks(t *testing.T) {
	brute.Trials(t, 60, func(random *rand.Rand) {
		k := mostFamilyBlocks + 1 + random.IntN(3)
		faces := []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:3*k-4] + randomText(random, "ABC", 4))
		wantPlantedFound(t, random, faces, 3, 60)
	})
}

package brute

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Trials runs a test with a generator for each of n seeds, and stops at the first that fails.
func Trials(t *testing.T, n int, trial func(*rand.Rand)) {
	t.Helper()
	var seed uint64
	defer func() {
		if t.Failed() {
			t.Logf("the seed was %d", seed)
		}
	}()
	for ; seed < uint64(n); seed++ {
		trial(rand.New(rand.NewPCG(seed, 0)))
		if t.Failed() {
			return
		}
	}
}

// WithRareRules sometimes adds quotas and exceptions to a puzzle.
func WithRareRules(random *rand.Rand, p Puzzle) Puzzle {
	letters := p.Letters() + "V"
	for random.IntN(4) == 0 {
		q := Quota{
			Key:   []string{"each", "some"}[random.IntN(2)],
			Bound: []string{"at least", "at most", "exactly"}[random.IntN(3)],
			N:     random.IntN(3),
		}
		for _, i := range random.Perm(len(letters))[:1+random.IntN(len(letters))] {
			q.Letters += letters[i : i+1]
		}
		p.Quotas = append(p.Quotas, q)
	}
	if random.IntN(5) == 0 {
		p.Words = slices.Compact(slices.Sorted(slices.Values(p.Words))) // as the reader would
		p.Except = 1 + random.IntN(min(2, len(p.Words)))
	}
	return p
}

// Random returns a tiny puzzle with a random mix of the common rules. Each word has one way to be spelled.
func Random(random *rand.Rand, repeats bool) Puzzle {
	p := draw(random, repeats, 5)
	if slices.ContainsFunc(p.Words, func(w string) bool { return len(p.possible(w)) > 1 }) {
		p.Tile = false
	}
	return p
}

// RandomSplits is [Random], but often with a tile that a word can do with or without.
func RandomSplits(random *rand.Rand, repeats bool) Puzzle { return draw(random, repeats, 2) }

func draw(random *rand.Rand, repeats bool, tileOneIn int) Puzzle {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	p := Puzzle{Repeats: repeats, Tile: oneIn(tileOneIn), Turn: oneIn(5)}
	blocks, letters := 1+random.IntN(4), "ABCDEFG"[:2+random.IntN(6)]
	if repeats {
		blocks, letters = min(blocks, 3), letters[:min(len(letters), 4)]
	}
	p.Sizes = slices.Repeat([]int{1 + random.IntN(3)}, blocks)
	for b := 0; b < blocks && oneIn(3); b++ {
		p.Sizes[b] = 1 + random.IntN(4)
	}
	if p.Tile {
		letters = letters[:len(letters)-2] + "QU"
	}
	if oneIn(3) || p.Turn && !strings.Contains(letters, "A") {
		p.Alphabet = letters + "X"[:random.IntN(2)] + "A"
	}
	word := func(longest int) string {
		w := ""
		order := random.Perm(len(letters))
		length := 1 + max(random.IntN(longest), random.IntN(longest))
		for _, i := range order[:min(len(letters), length)] {
			if repeats && oneIn(2) {
				i = random.IntN(len(letters))
			}
			w += letters[i : i+1]
		}
		return w
	}
	disguise := func(w string) string {
		if p.Tile && oneIn(2) {
			w = strings.Replace(w, "Q", "QU", 1)
		}
		if p.Turn && oneIn(2) {
			w = strings.Replace(w, "A", "V", 1)
		}
		return w
	}
	for range 1 + random.IntN(4) {
		p.Words = append(p.Words, disguise(word(blocks)))
	}
	for oneIn(3) {
		p.Not = append(p.Not, disguise(word(blocks+1)))
	}
	for oneIn(3) {
		p.Known = append(p.Known, distinct(word(2)))
	}
	return p
}

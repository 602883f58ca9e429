package solve

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A Sample says how many words some random rolls of a set can spell.
type Sample struct {
	Rolls      int `json:"rolls"`
	Median     int `json:"median"`
	WorstTenth int `json:"worst_tenth"` // a tenth of the rolls spell no more
}

// Sample rolls the set a thousand times, always from the same seed.
func (s *Speller) Sample(ctx context.Context, words []puzzle.Word) (Sample, error) {
	const rolls = 1000
	needs := make([]uint64, len(words))
	for i, w := range words {
		needs[i] = characters(w.LettersWith(s.tiles))
	}
	random, counts := rand.New(rand.NewPCG(0, 0)), make([]int, rolls)
	for r := range counts {
		roll, shown := make(puzzle.Layout, len(s.set)), uint64(0)
		for b, block := range s.set {
			if len(block) > 0 {
				roll[b] = puzzle.Block{block[random.IntN(len(block))]}
				shown |= characters(roll[b][0])
			}
		}
		rolled, err := NewSpeller(ctx, roll, Options{}.InBulk())
		if err != nil {
			return Sample{}, err
		}
		rolled.tiles = s.tiles // a word keeps the signs that this roll lacks
		for i, w := range words {
			if needs[i]&^shown != 0 {
				continue
			}
			if spelled, err := rolled.CanSpell(ctx, w); err != nil {
				return Sample{}, err
			} else if spelled {
				counts[r]++
			}
		}
	}
	slices.Sort(counts)
	return Sample{Rolls: rolls, Median: counts[rolls/2], WorstTenth: counts[rolls/10-1]}, nil
}

// characters hashes each character to a bit, which rules out most words of a roll at once.
func characters(letters []puzzle.Letter) (bits uint64) {
	if slices.Contains(letters, puzzle.Wild) {
		return math.MaxUint64
	}
	for _, l := range letters {
		for _, c := range l {
			bits |= 1 << (c % 64)
		}
	}
	return bits
}

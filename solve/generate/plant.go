package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

const (
	// A letter's count of words is multiplied by leastLuck plus up to luckRange, so
	// that one which is up to five times rarer than another may take its place.
	leastLuck, luckRange = 100, 400
	// neededMerit is above that of any letter that no included word has.
	neededMerit = 1 << 30
	// mixingSwaps, for each face, leave no trace of the layout that search found.
	mixingSwaps = 10
	// Each failed try adds climbingSwaps for each face, up to maxClimbingSwaps, as each costs a pass over the words.
	climbingSwaps, maxClimbingSwaps = 4, 60
	// Fitting a layout to the words takes a search for each, so only one try
	// in fittingPeriod does it, and only with fewer words than smallPool.
	fittingPeriod, smallPool = 4, 200
)

// A draft is one try: an alphabet, a planted layout, and the words so far.
// It draws only whole random numbers, so a seed gives one puzzle on every platform.
type draft struct {
	problem.Problem
	random  *rand.Rand
	pool    []word
	chosen  []word
	planted placement
	stopped error // what ended a search early
}

// newDraft leaves out rare letters, with some luck in it, until the rest fit on the faces.
func (g *Generator) newDraft(random *rand.Rand) *draft {
	merit := map[puzzle.Letter]int{}
	for _, l := range g.letters {
		merit[l] = (1 + g.uses[l]) * (leastLuck + random.IntN(luckRange))
	}
	for _, l := range g.needed {
		merit[l] = neededMerit
	}
	order := slices.SortedStableFunc(slices.Values(g.letters), func(a, b puzzle.Letter) int {
		return merit[b] - merit[a]
	})
	kept := order[:min(len(order), g.room)]

	d := &draft{Problem: problem.Problem{Sizes: g.sizes}, random: random}
	renumbered := slices.Repeat([]letter{-1}, len(g.letters))
	for n, l := range g.letters {
		if slices.Contains(kept, l) {
			renumbered[n] = letter(len(d.Faces))
			d.Faces = append(d.Faces, puzzle.Face{l})
		}
	}
	for _, w := range g.words {
		w.letters = slices.Clone(w.letters)
		for i, l := range w.letters {
			w.letters[i] = renumbered[l]
		}
		if w.included {
			d.chosen = append(d.chosen, w)
		} else if !slices.Contains(w.letters, -1) {
			d.pool = append(d.pool, w)
		}
	}
	random.Shuffle(len(d.pool), func(i, j int) { d.pool[i], d.pool[j] = d.pool[j], d.pool[i] })
	// Only after the shuffle, so that most puzzles that had no such word stay as they were.
	d.pool = slices.DeleteFunc(d.pool, isExcluded)
	return d
}

func isExcluded(w word) bool { return w.excluded }

func (w word) spelledBy(on placement) bool {
	var used problem.Blocks
	for _, l := range w.letters {
		used |= on[l]
	}
	return used.Len() == len(w.letters)
}

// plant chooses the layout, and keeps in the pool just the words that it spells.
func (d *draft) plant(ctx context.Context, effort int) error {
	first := d.rivals(ctx, d.chosen, 1)
	if first == nil {
		return problem.Impossible("include", "no layout spells all of the included words")
	}
	d.planted = first[0]
	d.shuffle(mixingSwaps*d.Room(), func() int { return 0 })
	if effort%fittingPeriod == fittingPeriod-1 && len(d.pool) < smallPool {
		d.fitWords(ctx)
	} else if effort > 0 {
		d.shuffle(d.Room()*min(effort*climbingSwaps, maxClimbingSwaps), d.evidence)
	}
	d.pool = slices.DeleteFunc(d.pool, func(w word) bool { return !w.spelledBy(d.planted) })
	return nil
}

// shuffle swaps faces at random, where that keeps the included words and does not lower the score.
func (d *draft) shuffle(swaps int, score func() int) {
	type slot struct {
		block  problem.Blocks
		letter letter
	}
	var slots []slot
	for b, size := range d.Sizes {
		end := len(slots) + min(size, len(d.Faces))
		for _, l := range d.planted.On(b) {
			slots = append(slots, slot{problem.Block(b), l})
		}
		for len(slots) < end {
			slots = append(slots, slot{problem.Block(b), -1})
		}
	}
	swap := func(a, b *slot) {
		a.letter, b.letter = b.letter, a.letter
		for _, s := range [...]*slot{a, b} {
			if s.letter >= 0 {
				d.planted[s.letter] = s.block
			}
		}
	}
	unspelled := func(w word) bool { return !w.spelledBy(d.planted) }
	for best := score(); swaps > 0; swaps-- {
		a, b := &slots[d.random.IntN(len(slots))], &slots[d.random.IntN(len(slots))]
		swap(a, b)
		if now := score(); now >= best && !slices.ContainsFunc(d.chosen, unspelled) {
			best = now
		} else {
			swap(a, b)
		}
	}
}

// evidence counts, over all letters, the blocks that some spelled word rules out.
func (d *draft) evidence() (total int) {
	seen := make(placement, len(d.planted))
	for _, w := range d.pool {
		if w.spelledBy(d.planted) {
			for _, l := range w.letters {
				for _, other := range w.letters {
					seen[l] |= d.planted[other]
				}
			}
		}
	}
	for _, blocks := range seen {
		total += blocks.Len()
	}
	return total
}

// fitWords builds the layout round the words of a small dictionary, of which a chance layout spells too few.
func (d *draft) fitWords(ctx context.Context) {
	fitted := slices.Clone(d.chosen)
	for _, w := range d.pool {
		more := append(slices.Clip(fitted), w)
		if w.spelledBy(d.planted) {
			fitted = more
		} else if rivals := d.rivals(ctx, more, 1); rivals != nil {
			fitted, d.planted = more, rivals[0]
		}
	}
}

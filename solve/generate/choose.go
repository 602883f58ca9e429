package generate

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
)

// rivals returns up to n layouts of the words, other than the planted one.
func (d *draft) rivals(ctx context.Context, words []word, n int) (found []placement, err error) {
	planted := d.Key(d.planted)
	err = search.Layouts(ctx, d.with(words), 0, func(on placement) bool {
		if d.Key(on) != planted {
			found = append(found, slices.Clone(on))
		}
		return len(found) < n
	})
	return found, err
}

// addWords adds words until only the planted layout is left, each time the one
// that rules out the most. Gentle ones keep a simple step in reach at all times.
func (d *draft) addWords(ctx context.Context, gentle bool) error {
	const sample = 48
	if rivals, err := d.rivals(ctx, slices.Concat(d.chosen, d.pool), 1); err != nil {
		return err
	} else if len(rivals) > 0 {
		return errAmbiguous
	}
	// Long words say the most, and a puzzle of one length looks best.
	long := slices.DeleteFunc(slices.Clone(d.pool), func(w word) bool { return len(w.letters) < len(d.Sizes) })
	if rivals, err := d.rivals(ctx, slices.Concat(d.chosen, long), 1); err != nil {
		return err
	} else if len(rivals) == 0 {
		d.pool = long
	}
	if gentle {
		d.addGently()
	}
	for {
		rivals, err := d.rivals(ctx, d.chosen, sample)
		if len(rivals) == 0 || err != nil {
			return err
		}
		uses := make([]int, len(d.Faces))
		for _, l := range slices.Concat(d.Words...) {
			uses[l]++
		}
		d.addBest(func(w word) (merit int) {
			for _, rival := range rivals {
				if !w.spelledBy(rival) {
					merit += 4
				}
			}
			// Among many layouts the sample is all alike, and new letters are the better guide.
			for _, l := range w.letters {
				if merit > 0 && len(rivals) == sample {
					merit += 4 * sample >> (2 * min(uses[l], 8))
				}
			}
			return merit
		})
	}
}

// addBest moves the word of the highest merit from the pool, and reports whether any had some.
func (d *draft) addBest(merit func(word) int) bool {
	best, highest := -1, 0
	for i, w := range d.pool {
		if m := merit(w); m > highest {
			best, highest = i, m
		}
	}
	if best >= 0 {
		d.chosen = append(d.chosen, d.pool[best])
		d.pool = slices.Delete(d.pool, best, best+1)
	}
	return best >= 0
}

// addGently adds the words that let the easy rules place the most letters.
func (d *draft) addGently() {
	if len(d.chosen) == 0 {
		d.addBest(func(w word) int { return len(w.letters) })
	}
	for more := len(d.chosen) > 0; more; {
		before := d.reach(d.chosen)
		more = d.addBest(func(w word) int { return d.reach(append(slices.Clip(d.chosen), w)) - before })
	}
}

// reach starts from the first word, places each letter that has one block
// left, and scores the letters placed and the blocks ruled out.
func (d *draft) reach(words []word) (score int) {
	ruledOut, placed := make(placement, len(d.Faces)), make([]bool, len(d.Faces))
	load := make([]int, len(d.Sizes))
	var full problem.Blocks
	queue := slices.Clone(words[0].letters)
	for _, l := range queue {
		placed[l] = true
	}
	for i := 0; i < len(queue); i++ {
		home := d.planted[queue[i]]
		if load[home.First()]++; load[home.First()] == d.Sizes[home.First()] {
			full |= home
		}
		for _, w := range words {
			if slices.Contains(w.letters, queue[i]) {
				for _, l := range w.letters {
					ruledOut[l] |= home
				}
			}
		}
		for l, out := range ruledOut {
			if !placed[l] && out|full|d.planted[l] == d.AllBlocks() {
				placed[l], queue = true, append(queue, letter(l))
			}
		}
	}
	for l, out := range ruledOut {
		if placed[l] {
			score += 2 * len(d.Sizes)
		} else {
			score += (out | full).Len()
		}
	}
	return score
}

// dropWords takes out each word that the others make needless. A word that is
// needed stays so as others go, so one pass is enough.
func (d *draft) dropWords(ctx context.Context) error {
	for i := len(d.chosen) - 1; i >= 0; i-- {
		without := slices.Delete(slices.Clone(d.chosen), i, i+1)
		rivals, err := d.rivals(ctx, without, 1)
		switch {
		case err != nil:
			return err
		case len(rivals) > 0:
		case d.chosen[i].included:
			return errNeedless
		default:
			d.chosen = without
		}
	}
	if len(d.chosen) == 0 {
		return errAmbiguous
	}
	return nil
}

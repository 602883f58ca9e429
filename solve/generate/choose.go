package generate

import (
	"cmp"
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// The constants of this package decide which puzzle a seed gives, so none may change.
const (
	// sample is how many rival layouts judge a word: enough to rank words, and quick to find.
	sample = 48
	// rivalMerit is what a word earns for each rival that it rules out. It is
	// above 1 so that a much used letter, below, can be worth less than a rival.
	rivalMerit = 4
	// newLetterMerit makes a letter that is in no word yet worth the whole sample.
	newLetterMerit = rivalMerit * sample
	// Each word that has a letter already quarters its merit, which is gone well before this many.
	manyUses = 8
)

// rivals returns up to n layouts of the words, other than the planted one if there is one.
// Once a search has been stopped it finds none, and the try is void.
func (d *draft) rivals(ctx context.Context, words []word, n int) (found []placement) {
	d.Words = d.Words[:0]
	for _, w := range words {
		d.Words = append(d.Words, w.letters)
	}
	planted := d.Key(d.planted)
	d.stopped = cmp.Or(d.stopped, search.StableLayouts(ctx, &d.Problem, func(on placement) bool {
		if d.Key(on) != planted {
			found = append(found, slices.Clone(on))
		}
		return len(found) < n
	}))
	if d.stopped != nil {
		return nil
	}
	return found
}

// chooseWords leaves only the planted layout, by words that are all needed.
// Gentle ones keep a simple step in reach at all times.
func (d *draft) chooseWords(ctx context.Context, gentle bool) error {
	if d.rivals(ctx, slices.Concat(d.chosen, d.pool), 1) != nil {
		return errAmbiguous
	}
	// Long words say the most, and a puzzle of one length looks best.
	long := slices.DeleteFunc(slices.Clone(d.pool), func(w word) bool { return len(w.letters) < len(d.Sizes) })
	if d.rivals(ctx, slices.Concat(d.chosen, long), 1) == nil {
		d.pool = long
	}
	if gentle {
		d.addGently()
	}
	d.addWords(ctx)
	return d.dropWords(ctx)
}

// addWords adds words until only the planted layout is left, each time the one that rules out the most.
func (d *draft) addWords(ctx context.Context) {
	for rivals := d.rivals(ctx, d.chosen, sample); rivals != nil; rivals = d.rivals(ctx, d.chosen, sample) {
		uses := make([]int, len(d.Faces))
		for _, l := range slices.Concat(d.Words...) {
			uses[l]++
		}
		d.addBest(func(w word) (merit int) {
			for _, rival := range rivals {
				if !w.spelledBy(rival) {
					merit += rivalMerit
				}
			}
			// Among many layouts the sample is all alike, and new letters are the better guide.
			for _, l := range w.letters {
				if merit > 0 && len(rivals) == sample {
					merit += newLetterMerit >> (2 * min(uses[l], manyUses))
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
		load[home.First()]++
		if load[home.First()] == d.Sizes[home.First()] {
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
				placed[l] = true
				queue = append(queue, letter(l))
			}
		}
	}
	for l, out := range ruledOut {
		if placed[l] {
			score += 2 * len(d.Sizes) // well above any letter that is still open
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
		if d.rivals(ctx, without, 1) != nil {
			continue
		}
		if d.chosen[i].included {
			return errNeedless
		}
		d.chosen = without
	}
	if len(d.chosen) == 0 {
		return errAmbiguous
	}
	return nil
}

package search

import (
	"context"
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Counting needs no list. Letters are placed one at a time, and partial layouts
// that leave the same choices for the rest are merged into one state, with the
// number of ways to reach it. The work then depends on how tangled the words
// are, and not on the number of layouts.

// Count returns the number of layouts that [Layouts] would visit. It returns nil
// if it does not support the problem, or would need more than the given work,
// in units of very roughly a nanosecond, or more than 512 MB.
func Count(ctx context.Context, p *problem.Problem, work int64) (*big.Int, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var count *big.Int
	m := budgeted(ctx, work)
	switch {
	case p.Within(counterSupports | problem.NotWords):
		count = countWithout(p, p.Forbidden(), m)
	case p.Within(repeatsCounterSupports):
		count = countWithRepeats(p, m)
	}
	if count == nil {
		return nil, ctx.Err()
	}
	return count, nil
}

// countWithout takes away, for each forbidden word, the layouts that spell it and none of the later ones.
func countWithout(p *problem.Problem, forbidden [][]letter, m *meter) *big.Int {
	count := countPartitions(p, m)
	for i := len(forbidden) - 1; i >= 0 && count != nil && count.Sign() > 0; i-- {
		stricter := *p
		stricter.Words = append(slices.Clip(p.Words), forbidden[i])
		spelling := countWithout(&stricter, forbidden[i+1:], m)
		if spelling == nil {
			return nil
		}
		count.Sub(count, spelling)
	}
	return count
}

// A countingStep places one letter: it adds to next each state that follows from the given one.
type countingStep func(state, ways []uint64, next *tally) (work int)

// countPaths counts the ways from the start through all the steps, of which
// there must be fewer than 2^numberBits. It returns nil if work or memory runs out.
func countPaths(start []uint64, steps []countingStep, numberBits int, m *meter) *big.Int {
	now, next := newTally(len(start), numberBits), newTally(len(start), numberBits)
	now.find(start)[0] = 1
	for _, step := range steps {
		for i := range now.size {
			state, ways := now.entry(i)
			work := step(state, ways, next)
			if len(next.entries) > cachedWords {
				work *= 2
			}
			if !m.spend(work) || next.isFull() {
				return nil
			}
		}
		now, next = next, now
		next.reset()
	}
	return now.total()
}

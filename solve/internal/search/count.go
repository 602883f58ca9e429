package search

import (
	"context"
	"maps"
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
func Count(ctx context.Context, p *problem.Problem, work int64) (count *big.Int, _ error) {
	supported := problem.KnownBlocks | problem.UnevenBlocks | problem.Quotas | problem.SplitWords
	if !p.Within(supported|problem.Repeats) && !p.Within(supported|problem.NotWords|problem.Exceptions) {
		return nil, ctx.Err()
	}
	if within(ctx, work, func(m *meter) { count = countExcepting(p, nil, 0, m) }); count != nil {
		return count, nil
	}
	return nil, ctx.Err()
}

// countExcepting counts the layouts that miss exactly so many words, by inclusion and exclusion (Jordan's
// formula). It sums over each way to drop at most that many: those given, and others from the given index on.
func countExcepting(p *problem.Problem, dropped []int, from int, m *meter) *big.Int {
	if !m.spend(100 * len(p.Doubtful)) {
		return nil
	}
	count, more := new(big.Int), p.Except-len(dropped)
	if rest := p.Excepting(dropped); rest != nil {
		rest.Quotas = nil
		var flaws []flaw
		for _, word := range p.Forbidden() {
			flaws = append(flaws, flaw{words: [][]letter{word}})
		}
		for _, q := range p.Quotas {
			if q.OfEveryBlock() {
				rest.Quotas = append(rest.Quotas, q)
			} else {
				flaws = append(flaws, flaw{quotas: []problem.Quota{q}})
			}
		}
		if count = countWithout(rest, flaws, m); count == nil {
			return nil
		}
		count.Mul(count, new(big.Int).Binomial(int64(len(p.Doubtful)-len(dropped)), int64(more)))
		if more%2 == 1 {
			count.Neg(count)
		}
	}
	for w := from; w < len(p.Doubtful) && more > 0; w++ {
		others := countExcepting(p, append(dropped, w), w+1, m)
		if others == nil {
			return nil
		}
		count.Add(count, others)
	}
	return count
}

// A flaw is what a layout must not do: spell a "not" word, or have no block that meets a "some" quota.
type flaw struct {
	words  [][]letter
	quotas []problem.Quota
}

// countWithout takes away, for each flaw, the layouts that have it and none of the later ones.
func countWithout(p *problem.Problem, flaws []flaw, m *meter) *big.Int {
	if len(p.Splits) > 0 {
		return countBySplits(p, flaws, m)
	}
	countAll := countPartitions
	if p.Repeats {
		countAll = countWithRepeats
	}
	count := countAll(p, m)
	for i := len(flaws) - 1; i >= 0 && count != nil && count.Sign() > 0; i-- {
		stricter := *p
		stricter.Words = slices.Concat(p.Words, flaws[i].words)
		stricter.Quotas = slices.Concat(p.Quotas, flaws[i].quotas)
		flawed := countWithout(&stricter, flaws[i+1:], m)
		if flawed == nil {
			return nil
		}
		count.Sub(count, flawed)
	}
	return count
}

// countBySplits adds up, for each split of one word, the layouts that spell it and none of the earlier ones.
func countBySplits(p *problem.Problem, flaws []flaw, m *meter) *big.Int {
	total, w := new(big.Int), slices.Min(slices.Collect(maps.Keys(p.Splits)))
	for _, split := range p.Splits[w] {
		count := countWithout(p.Taking(w, split), flaws, m)
		if count == nil {
			return nil
		}
		total.Add(total, count)
		flaws = append(slices.Clip(flaws), flaw{words: [][]letter{split}})
	}
	return total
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

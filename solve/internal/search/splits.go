package search

import (
	"context"
	"math"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Local search knows one split of each word. A layout for any choice of splits
// is a layout, so it works on one choice, and leaves proofs to the others.

// oneWay returns the problem in which each word takes its nearest split, and every letter is placed.
func oneWay(p *problem.Problem, on problem.Placement) *problem.Problem {
	one := *p
	one.Words = nearest(p, p.Words, p.Splits, on)
	one.Splits, one.Elective = nil, nil
	return &one
}

// nearest gives each word that has splits the one that a placement, which may be nil, is least short of.
func nearest(
	p *problem.Problem, words [][]problem.Letter, splits map[int][][]problem.Letter, on problem.Placement,
) [][]problem.Letter {
	if len(splits) == 0 {
		return words
	}
	if on == nil {
		on = make(placement, len(p.Faces))
	}
	words = slices.Clone(words)
	for w := range words {
		least := math.MaxInt
		for i, short := range Shortages(splits[w], on) {
			if short > 0 && slices.ContainsFunc(splits[w][i], p.IsBarred) {
				short += len(p.Sizes)
			}
			if short < least {
				words[w], least = splits[w][i], short
			}
		}
	}
	return words
}

// anyBySplits asks at first only for the letters that each word is sure to take, which mostly settles that
// there is no layout. If it finds one that misses a word, it tries each split of that word in turn.
func anyBySplits(ctx context.Context, p *problem.Problem, seed uint64) (placement, error) {
	sure := *p
	sure.Splits = nil
	sure.Words = slices.DeleteFunc(slices.Clone(p.Words), func(word []letter) bool { return len(word) == 0 })
	on, err := Any(ctx, &sure, seed)
	if on == nil {
		return nil, err
	}
	for w := range p.Words {
		if splits := p.Splits[w]; splits == nil || new(matcher).matchesAny(splits, on) {
			continue
		}
		for _, split := range p.Splits[w] {
			if on, err = anyBySplits(ctx, p.Taking(w, split), seed); on != nil || err != nil {
				break
			}
		}
		break
	}
	return on, err
}

// matchesSplits reports whether each of the Words that has several splits is spelled by one.
func (m *matcher) matchesSplits(p *problem.Problem, on placement) bool {
	for w, splits := range p.Splits {
		if w < len(p.Words) && !m.matchesAny(splits, on) {
			return false
		}
	}
	return true
}

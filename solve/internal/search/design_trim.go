package search

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

const trimSupports = problem.Growable

// Trim takes off, one by one, the faces that no word and no known block needs.
// It takes none, and returns false, if there is a rule that it does not support.
func Trim(p *problem.Problem, on problem.Placement) bool {
	if !p.Within(trimSupports) {
		return false
	}
	trim(p, on, make(placement, len(on)))
	return true
}

// TrimNew returns a placement on owned blocks without the new faces that no spelled word and no known block needs.
func TrimNew(x *problem.Problem, on problem.Placement) problem.Placement {
	on = withPainted(x, on)
	trim(oneWay(x, on), on, x.Painted)
	return on
}

// withPainted returns the owned faces together with those of a placement, which may be nil.
func withPainted(x *problem.Problem, on placement) placement {
	all := slices.Clone(x.Painted)
	for l, blocks := range on {
		all[l] |= blocks & x.AllBlocks()
	}
	return all
}

func trim(p *problem.Problem, on, kept placement) {
	var m matcher
	spelledWith := make([][][]letter, len(on))
	for _, word := range p.Words {
		if m.match(word, on) {
			for _, l := range word {
				spelledWith[l] = append(spelledWith[l], word)
			}
		}
	}
	for l, words := range slices.Backward(spelledWith) {
		for b := range (on[l] &^ kept[l]).All() {
			on[l] &^= problem.Block(b)
			if !m.matchesAll(words, on) || !knownHold(p, on) || !m.matchesSplits(p, on) {
				on[l] |= problem.Block(b)
			}
		}
	}
}

// knownHold matches the known lines to blocks, as if each were a letter of one word.
func knownHold(p *problem.Problem, on placement) bool {
	if len(p.Known) == 0 {
		return true
	}
	lines, homes := make([]letter, len(p.Known)), make(placement, len(p.Known))
	for i, group := range p.Known {
		lines[i], homes[i] = letter(i), p.AllBlocks()
		for _, l := range group {
			homes[i] &= on[l]
		}
	}
	return new(matcher).match(lines, homes)
}

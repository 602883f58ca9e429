package search

import "github.com/blocksat/blocksat/internal/problem"

const trimSupports = problem.Growable

// Trim takes off, one by one, the faces that no word and no known block needs.
// It takes none, and returns false, if there is a rule that it does not support.
func Trim(p *problem.Problem, on problem.Placement) bool {
	if !p.Within(trimSupports) {
		return false
	}
	words := newRematcher(p.Words, on, len(p.Sizes))
	for l := len(on) - 1; l >= 0; l-- {
		for b := range on[l].All() {
			needed := false
			erase := edit{block: b, out: letter(l), in: noLetter}
			words.probe(erase, func(int32, int, int) { needed = true })
			if needed {
				continue
			}
			words.commit(erase, nil)
			if !knownHold(p, on) || !new(matcher).matchesSplits(p, on) {
				words.commit(erase.reversed(), nil)
			}
		}
	}
	return true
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

package answer

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// InKnownOrder returns a layout with the puzzle's first known line on its first
// block, the second on the second, and so on. The other blocks keep their order.
func InKnownOrder(p *puzzle.Puzzle, layout puzzle.Layout) puzzle.Layout {
	// Giving each line a block is spelling a word, with a letter for each line.
	lines, homes := make([]puzzle.Letter, len(p.Known)), make(puzzle.Layout, len(layout))
	for i, known := range p.Known {
		lines[i] = puzzle.Letter(fmt.Sprint(i))
		for b, block := range layout {
			shown := slices.Concat(block...)
			if !slices.ContainsFunc(known, func(l puzzle.Letter) bool { return !slices.Contains(shown, l) }) {
				homes[b] = append(homes[b], puzzle.Face{lines[i]})
			}
		}
	}
	spelling, err := homes.Spell(lines)
	if err != nil {
		return layout
	}
	var ordered puzzle.Layout
	for _, use := range spelling {
		ordered = append(ordered, layout[use.Block])
	}
	for b, block := range layout {
		if !slices.ContainsFunc(spelling, func(use puzzle.Use) bool { return use.Block == b }) {
			ordered = append(ordered, block)
		}
	}
	return ordered
}

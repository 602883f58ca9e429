package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/explain"
)

// walk visits a step and then its chain.
func walk(step explain.Step, label string, depth int, visit func(label string, depth int, sentence string)) {
	visit(label, depth, step.Text)
	for i, link := range step.Chain {
		walk(link, explain.Label(label, i), depth+1, visit)
	}
}

// Sizes says which block is how large, or returns "" if all are alike.
func Sizes(e *explain.Explanation) string {
	var sizes []int
	for _, block := range e.Layout {
		sizes = append(sizes, len(block))
	}
	if slices.Min(sizes) == slices.Max(sizes) {
		return ""
	}
	return fmt.Sprintf("Number the blocks from 0, so that they have %s faces.\n", text.And(sizes))
}

// Step returns step i as numbered lines.
func Step(e *explain.Explanation, i int) string {
	var b strings.Builder
	walk(e.Steps[i], explain.Label("", i), 0, func(label string, depth int, sentence string) {
		fmt.Fprintf(&b, "%s%2s. %s\n", strings.Repeat("    ", depth), label, sentence)
	})
	return b.String()
}

// GridLegend says what the marks of a grid mean.
const GridLegend = "In the grids, # is placed, . is still possible and x is ruled out."

// Grid returns the letters-by-blocks grid after step i.
func Grid(e *explain.Explanation, i int, colour bool) string {
	const green, grey, reversed, reset = "\x1b[1;32m", "\x1b[2m", "\x1b[7m", "\x1b[0m"
	var b strings.Builder
	b.WriteString(strings.Repeat(" ", len("    block 00")))
	for _, face := range e.Letters {
		b.WriteString(" " + face.String())
	}
	for block := range e.Layout {
		fmt.Fprintf(&b, "\n    block %-2d", block)
		for l, face := range e.Letters {
			mark, style := ".", ""
			switch {
			case shownBy(e.Steps[:i+1], explain.Fact{Face: face, Block: block, On: true}):
				mark, style = "#", green
			case !slices.Contains(e.Steps[i].Grid[l], block):
				mark, style = "x", grey
			}
			if shownBy(e.Steps[i:i+1], explain.Fact{Face: face, Block: block, On: mark == "#"}) {
				style += reversed
			}
			padding := Pad("", uniseg.StringWidth(face.String())-1)
			if colour && style != "" {
				mark = style + mark + reset
			}
			b.WriteString(" " + mark + padding)
		}
	}
	return b.String() + "\n"
}

func shownBy(steps []explain.Step, f explain.Fact) bool {
	return slices.ContainsFunc(steps, func(step explain.Step) bool {
		return slices.ContainsFunc(step.Shows, func(shown explain.Fact) bool {
			return shown.Block == f.Block && shown.On == f.On && slices.Equal(shown.Face, f.Face)
		})
	})
}

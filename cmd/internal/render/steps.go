package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/explain"
)

// walk visits a step and then its chain.
func (v View) walk(step explain.Step, label string, depth int, visit func(label string, depth int, sentence string)) {
	visit(label, depth, step.Text.For(v.Numbers))
	for i, link := range step.Chain {
		v.walk(link, explain.Label(label, i), depth+1, visit)
	}
}

// sizes says which block is how large, or returns "" if all are alike.
func (v View) sizes(e *explain.Explanation) string {
	sizes := job.Brief(job.Sizes(e.Layout))
	if len(sizes) == 1 {
		return ""
	}
	return fmt.Sprintf("Number the blocks from %d, so that they have %s faces.", v.Numbers.Of(0), text.And(sizes))
}

const gridLegend = "In the grids, # is placed, . is still possible and x is ruled out."

// grid returns the letters-by-blocks grid after step i.
func (v View) grid(e *explain.Explanation, i int) string {
	const green, grey, reversed, reset = "\x1b[1;32m", "\x1b[2m", "\x1b[7m", "\x1b[0m"
	var b strings.Builder
	b.WriteString(strings.Repeat(" ", len("    block 00")))
	for _, face := range e.Letters {
		b.WriteString(" " + face.String())
	}
	for block := range e.Layout {
		fmt.Fprintf(&b, "\n    block %-2d", v.Numbers.Of(block))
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
			if v.Colour && style != "" {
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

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

// Steps prints the steps from the given one on, with grid each followed by the pencil marks.
func (v View) Steps(e *explain.Explanation, from int, grid bool) {
	if grid && from == 0 {
		v.print(gridLegend, "\n\n")
	}
	if sizes := v.sizes(e); sizes != "" && from == 0 {
		v.print(sizes, "\n")
	}
	for i := from; i < len(e.Steps); i++ {
		if grid && i > 0 {
			v.print("\n")
		}
		v.walk(e.Steps[i], explain.Label("", i), 0, func(label string, depth int, sentence string) {
			v.printf("%s%2s. %s\n", strings.Repeat("    ", depth), label, sentence)
		})
		if grid {
			v.print("\n", v.grid(e, i))
		}
	}
}

// Ending follows the steps with where they lead.
func (v View) Ending(e *explain.Explanation, grid bool) {
	if !grid || len(e.Steps) > 0 {
		v.print("\n")
	}
	switch {
	case e.Next != nil:
		v.print(e.Next.Text.For(v.Numbers), "\n")
	case e.Unique:
		v.print(e.Layout.Numbered(v.Numbers), "\nGrade: ", Difficulty(e), "\n")
	default:
		v.print(e.Layout.Numbered(v.Numbers), "\n")
		v.openLetters(e)
	}
	if e.Advice != "" {
		v.print(e.Advice, "\n")
	}
}

// Sheets lists the puzzles of a booklet.
func (v View) Sheets(r *job.SheetsResult) {
	for i, p := range r.Puzzles {
		v.printf("%2d. %s: %s\n", i+1, text.Printable(p.Source), Difficulty(p.Explanation))
	}
}

// Difficulty is the grade, with the score if there is one.
func Difficulty(e *explain.Explanation) string {
	if e.Score == 0 {
		return string(e.Grade)
	}
	return fmt.Sprintf("%s, score %d", e.Grade, e.Score)
}

func (v View) openLetters(e *explain.Explanation) {
	v.print("The puzzle has several layouts.")
	if len(e.Open) > 0 {
		v.print(" That is all that is forced; these letters are open:")
	}
	v.print("\n")
	for _, face := range e.Letters {
		var blocks []int
		for _, f := range e.Open {
			if f.Letter == face.String() {
				blocks = append(blocks, v.Numbers.Of(f.Block))
			}
		}
		if len(blocks) > 0 {
			v.printf("  %s is on block %s\n", face, text.Or(blocks))
		}
	}
	if len(e.Together) > 0 {
		v.printf("In all layouts these letters share a block: %s.\n", groups(e.Together))
	}
	v.printf("Grade: %s, for the forced steps\n", e.Grade)
}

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
			case shownBy(e.Steps[:i+1], explain.Fact{Letter: face.String(), Block: block, On: true}):
				mark, style = "#", green
			case !slices.Contains(e.Steps[i].Grid[l], block):
				mark, style = "x", grey
			}
			if shownBy(e.Steps[i:i+1], explain.Fact{Letter: face.String(), Block: block, On: mark == "#"}) {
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
	return slices.ContainsFunc(steps, func(step explain.Step) bool { return slices.Contains(step.Shows, f) })
}

package render

import (
	"fmt"
	"slices"
	"strings"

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
			if slices.Equal(f.Face, face) {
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

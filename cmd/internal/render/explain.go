package render

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/explain"
)

// Explain prints the steps, with grid each followed by the pencil marks, and where they lead.
func (v View) Explain(r *job.ExplainResult, grid bool) {
	v.blame(r.Blame)
	if r.Reasoning == nil {
		return
	}
	e := r.Explanation
	if grid {
		v.print(gridLegend, "\n\n")
	}
	if sizes := v.sizes(e); sizes != "" {
		v.print(sizes, "\n")
	}
	for i := range e.Steps {
		v.print(v.stepLines(e, i))
		if grid {
			v.print("\n", v.grid(e, i), "\n")
		}
	}
	if !grid {
		v.print("\n")
	}
	switch {
	case e.Next != nil:
		v.print(e.Next.Text.For(v.Numbers), "\n")
	case e.Unique:
		v.print(e.Layout.Numbered(v.Numbers), "\nGrade: ", difficulty(e), "\n")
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
		v.printf("%2d. %s: %s\n", i+1, text.Printable(p.Source), difficulty(p.Explanation))
	}
}

// difficulty is the grade, with the score if there is one.
func difficulty(e *explain.Explanation) string {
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

package render

import (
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
		v.print(GridLegend, "\n\n")
	}
	v.print(Sizes(e))
	for i := range e.Steps {
		v.print(Step(e, i))
		if grid {
			v.print("\n", Grid(e, i, v.Colour), "\n")
		}
	}
	if !grid {
		v.print("\n")
	}
	v.print(e.Layout.String(), "\n")
	if e.Unique {
		v.printf("Grade: %s\n", e.Grade)
	} else {
		v.openLetters(e)
	}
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
				blocks = append(blocks, f.Block)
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

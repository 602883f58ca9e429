package render

import (
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Check names each rule that a layout breaks.
func (v View) Check(r *job.CheckResult) {
	if r.Redrawn {
		v.Layout(r.Answer, false)
		return
	}
	if r.Fits {
		v.print("The layout fits the puzzle.\n")
		v.unspelled(r.Answer, "")
	}
	for _, violation := range r.Violations {
		v.print(violation.Reason.For(v.Numbers), "\n")
	}
	if r.Words != nil {
		v.print("\n")
		v.cheatSheet(slices.DeleteFunc(slices.Clone(r.Words), func(w job.Word) bool { return !w.Spelled }), "")
	}
	if !r.Fits {
		v.notef("The layout does not fit the puzzle: %s.", text.Count(len(r.Violations), "problem"))
	}
	if slices.ContainsFunc(r.Violations, func(v job.Violation) bool { return v.Key == puzzle.KeyRepeats }) {
		v.remark("if letters may repeat, as in design, add --repeats yes and --blocks")
	}
}

package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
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
		v.Covers(r.Answer)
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

// Covers says how much an answer is about, so that a misreading shows.
func (v View) Covers(a *job.Answer) {
	words := text.Count(len(a.Puzzle.Words), "word")
	switch {
	case a.Puzzle.Except > 0:
		words = fmt.Sprint("all but ", a.Puzzle.Except, " of ", words)
	case len(a.Puzzle.Words) == 2:
		words = "both words"
	case len(a.Puzzle.Words) > 2:
		words = "all " + words
	}
	v.notef("It spells %s, on %s.", words, text.Count(len(a.Layout), "block"))
}

// Review says whether a puzzle is unique, its grade, and which words could be dropped.
func (v View) Review(r *job.ReviewResult) {
	v.Blame(r.Blame)
	finished := r.Status == job.Solved
	switch {
	case r.Is(0):
	case r.Unique && r.Answer.Puzzle.Repeats && len(r.Answer.Puzzle.Each)+len(r.Answer.Puzzle.Some) > 0:
		v.print("Unique: yes, among full layouts\n")
	case r.Unique:
		v.print("Unique: yes\n")
	case r.Complete:
		v.printf("Unique: no, there are %d layouts\n", r.Count)
	case !r.Is(1):
		v.printf("Unique: no, there are at least %d layouts\n", r.Count)
	case finished && problem.Countable(r.Answer.Puzzle):
		v.print("Unique: not decided; the rules leave some faces blank, so there is no full layout to count\n")
	case finished:
		v.printf("Unique: not decided; %v\n", solve.ErrUncountable)
	}
	if r.Grade != "" {
		v.printf("Grade: %s\n", r.Grade)
	}
	if r.Unique && finished && len(r.Spare) == 0 {
		v.print("Could be dropped: none\n")
	}
	for _, s := range r.Spare {
		v.print("Could be dropped: ", s.Word)
		if len(s.Unseen) > 0 {
			v.printf(", though without it no word has %s", text.Or(s.Unseen))
		}
		v.print("\n")
	}
	if len(r.Spare) > 1 && v.Out != io.Discard { // it speaks of the lines above
		v.remark("each could be dropped alone; check again after dropping one")
	}
}

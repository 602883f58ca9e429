package render

import (
	"io"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve"
)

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
			v.printf(", at the price of %s becoming unseen", text.And(s.Unseen))
		}
		v.print("\n")
	}
	if len(r.Spare) > 1 && v.Out != io.Discard { // it speaks of the lines above
		v.remark("each could be dropped alone; check again after dropping one")
	}
}

package render

import (
	"cmp"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

// Design says what is proved of a design. [View.Layout] prints its blocks.
func (v View) Design(r *job.DesignResult) {
	if r.Stopped != "" {
		v.remark("the search stopped early: " + r.Stopped)
	}
	blocks := text.Count(r.Blocks, "block")
	switch {
	case r.Optimal == nil:
	case r.Spelled != nil:
		v.mostWords(r)
	case r.Additions != nil:
		v.extension(r)
	case *r.Optimal:
		v.notef("%s, which is optimal: %s.", blocks, r.Proof)
	default:
		v.notef("%s, the best found. At least %d are needed: %s.", blocks, r.AtLeast, r.Proof)
	}
	if r.Spelled == nil && r.Answer != nil {
		v.Covers(r.Answer)
	}
}

func (v View) mostWords(r *job.DesignResult) {
	summary := text.Count(*r.Spelled, "word")
	if r.Weighted {
		summary += " with a weight of " + number(*r.Weight)
	}
	if *r.Optimal {
		summary += ", which is optimal"
	} else if r.Roll == nil {
		summary += ", the best found"
	}
	v.notef("It spells %s.", summary)
	for _, line := range Roll(r.Roll, r.Weighted) {
		v.notef("%s", line)
	}
	const mostNamed = 20 // a wish list's worth; a dictionary's would bury the answer
	if missed := r.Missed; len(missed) > mostNamed {
		v.notef("It misses %d others.", len(missed))
	} else if len(missed) > 0 {
		v.notef("It misses %s.", text.And(missed))
	} else if r.Additions != nil && r.NewFaces > 1 {
		v.notef("That is every wish. Asking for all of them, not the most, may paint fewer faces.")
	}
}

// Changes lists what to paint on an owned set. They are comments, so that the output is the next set file.
func (v View) Changes(r *job.DesignResult) {
	if r.Additions == nil || len(r.Changes) == 0 {
		return
	}
	v.print("\n")
	for _, c := range r.Changes {
		faces := cmp.Or(strings.Join(c.Add, " "), "blank")
		if c.New {
			v.printf("# New block %d: %s\n", v.Numbers.Of(c.Block), faces)
		} else {
			v.printf("# Block %d: add %s\n", v.Numbers.Of(c.Block), faces)
		}
	}
}

func (v View) extension(r *job.DesignResult) {
	if len(r.Changes) == 0 {
		v.notef("The set needs nothing more.")
		return
	}
	blocks, faces := text.Count(r.NewBlocks, "new block"), text.Count(r.NewFaces, "new face")
	switch {
	case r.NewBlocks == 0:
		v.notef("No new block.")
	case r.AtLeast == 0:
		v.notef("%s, as the puzzle asks.", blocks)
	case r.AtLeast == r.Blocks:
		v.notef("%s, which is the fewest: %s.", blocks, r.Proof)
	case r.AtLeast == len(r.Answer.Owned):
		v.notef("%s, the best found.", blocks)
	default:
		v.notef("%s, the best found. It takes at least %d: %s.", blocks, r.AtLeast-len(r.Answer.Owned), r.Proof)
	}
	if r.NewFaces == r.AtLeastFaces {
		v.notef("%s, which is the fewest on %s.", faces, text.Count(r.Blocks, "block"))
	} else {
		v.notef("%s, the best found. It takes at least %d.", faces, r.AtLeastFaces)
	}
}

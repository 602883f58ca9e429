package render

import (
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
	case *r.Optimal:
		v.notef("%s, which is optimal: %s.", blocks, r.Proof)
	default:
		v.notef("%s, the best found. At least %d are needed: %s.", blocks, r.AtLeast, r.Proof)
	}
}

func (v View) mostWords(r *job.DesignResult) {
	summary := text.Count(*r.Spelled, "word")
	if r.Weighted {
		summary += " with a weight of " + number(*r.Weight)
	}
	claim := "the best found"
	if *r.Optimal {
		claim = "which is optimal"
	}
	v.notef("It spells %s, %s.", summary, claim)
}

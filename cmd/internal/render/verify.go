package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Verify says whether a proof holds, and if not, where it fails.
func (v View) Verify(r *job.VerifyResult) {
	if r.Status == job.Verified {
		v.print("Verified: the formula is unsatisfiable.\n")
	} else {
		v.print("Not verified: ", text.Printable(r.Reason), ".\n")
	}
	q := r.Question
	switch {
	case q == nil:
	case !q.Faithful:
		v.print("But it is not this release's encoding of the question in its comments, so this does not prove that ",
			q.Claim, ".\n")
	default:
		v.print("It is the encoding of the question in its comments, so ", q.Claim, ".\n")
		if q.Except != nil {
			v.print("The one layout, which the checker accepts:\n", puzzle.Layout(q.Except).String())
		}
		if q.Listed {
			v.print("That takes on trust the formula's list of candidate blocks, which a search made.\n")
		}
	}
}

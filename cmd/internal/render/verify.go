package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

// Verify says whether a proof holds, and if not, where it fails.
func (v View) Verify(r *job.VerifyResult) {
	q := r.Question
	switch r.Status {
	case job.Verified:
		v.print("Verified: the formula is unsatisfiable.\n")
		if q != nil && q.Faithful {
			v.print("It is the encoding of the question in its comments, so ", q.Claim, ".\n")
		} else if q != nil {
			v.print("This release encodes its question otherwise, and has proved anew that ", q.Claim, ".\n")
		}
		if q != nil && q.Except != nil {
			v.print("The one layout, which the checker accepts:\n", q.Except.Numbered(v.Numbers))
		}
	case job.Unproved:
		v.print("Not verified: the formula is unsatisfiable, but ", text.Printable(r.Reason), ".\n")
		if q != nil {
			v.print("So this does not prove that ", q.Claim, ".\n")
		}
	default:
		v.print("Not verified: ", text.Printable(r.Reason), ".\n")
	}
}

package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

// Verify says whether a proof holds, and if not, where it fails.
func (v View) Verify(r *job.VerifyResult) {
	if r.Status == job.Verified {
		v.print("Verified: the formula is unsatisfiable.\n")
	} else {
		v.print("Not verified: ", text.Printable(r.Reason), ".\n")
	}
}

package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

// Proof says what a proof shows and where its files are, or why it needs none.
func (v View) Proof(r *job.ProofResult, paths []string) {
	if r.Reason != "" {
		v.notef("No proof file is needed, since the reason is plain: %s.", r.Reason)
	} else {
		v.notef("Wrote %s, a verified proof that %s.", text.And(paths), r.Claim)
		v.notef("The proof is by %s.", r.Prover)
	}
}

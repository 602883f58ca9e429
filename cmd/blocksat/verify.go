package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FORMULA [PROOF]",
		Short: "Check a proof that a formula is unsatisfiable",
		Long: `Check a DRAT proof, in text or binary form, that a DIMACS file is unsatisfiable.
Either may be compressed with gzip or xz. The checker shares no code with any
solver. The exit code is 0 if the proof holds, and 1 if not; the first step
that does not follow is then named.

For a formula from blocksat, it also says what that proves of the puzzle, and
whether the clauses really are the encoding of the puzzle in the comments.`,
		Example: `  blocksat sat f.cnf --proof f.drat; blocksat verify f.cnf f.drat
  cadical f.cnf f.drat; blocksat verify f.cnf f.drat`,
		Args: cobra.RangeArgs(1, 2),
	}
	a.addJSONFlag(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		r, err := job.Verify(ctx, a.env(), a.source(ctx, args[0]), a.source(ctx, argument(args, 1)))
		if err != nil {
			return err
		}
		a.view().Verify(r)
		printJSON(a, r)
		if r.Status != job.Verified {
			return exitNoSolution
		}
		return nil
	})
}

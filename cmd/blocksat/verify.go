package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func (a *app) verifyCommand() *cobra.Command {
	var formulaOnly bool
	cmd := &cobra.Command{
		Use:   "verify FORMULA [PROOF]",
		Short: "Check a proof that a formula is unsatisfiable",
		Long: `Check a DRAT proof, in text or binary form, that a DIMACS file is unsatisfiable.
Either may be compressed with gzip, bzip2 or xz. The checker shares no code with
any solver. The exit code is 0 if what the file claims is proved, and 1 if not.

A formula from blocksat claims something of a puzzle. That is proved only if the
clauses really are the encoding of the puzzle in the comments, with no list of
candidate blocks. Any other file claims only to be unsatisfiable.`,
		Example: `  blocksat sat f.cnf --proof f.drat; blocksat verify f.cnf f.drat
  cadical f.cnf f.drat; blocksat verify f.cnf f.drat`,
		Args: cobra.RangeArgs(1, 2),
	}
	cmd.Flags().BoolVar(&formulaOnly, "formula-only", false, "ask only whether the clauses are unsatisfiable")
	a.addJSONFlag(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		r, err := job.Verify(ctx, a.source(ctx, args[0]), a.source(ctx, argument(args, 1)), formulaOnly)
		if err != nil {
			return err
		}
		a.view().Verify(r)
		a.printJSON(r)
		if r.Status != job.Verified {
			return exitNoSolution
		}
		return nil
	})
}

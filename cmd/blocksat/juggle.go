package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func (a *app) juggleCommand() *cobra.Command {
	var why bool
	cmd := &cobra.Command{
		Use:   "juggle [FILE]",
		Short: "Say whether letters can be moved between strings until all are equal",
		Long: `Print YES or NO for each case of Codeforces 1397A, "Juggling Letters": a count of
cases, each a count of strings and the strings. It counts letters, and needs no solver.`,
		Example: "  blocksat juggle --why examples/juggling-letters.txt",
		Args:    cobra.MaximumNArgs(1),
	}
	cmd.Flags().BoolVar(&why, "why", false, "show the common string, or the letter whose count does not divide")
	a.addJSONFlag(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		r, err := job.Juggle(a.source(ctx, argument(args, 0)))
		if err == nil {
			a.view().Juggle(r, why)
			a.printJSON(r)
		}
		return err
	})
}

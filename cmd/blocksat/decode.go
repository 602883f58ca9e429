package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func (a *app) decodeCommand() *cobra.Command {
	var show showFlags
	cmd := &cobra.Command{
		Use:   "decode FILE.cnf [ANSWER]",
		Short: "Turn a SAT solver's answer into the layout or spelling",
		Long: `Turn any solver's answer to a file from encode into the layout or the spelling.
ANSWER is "s" and "v" lines, or MiniSat's result file. A model that does not
satisfy the formula is refused.`,
		Example: `  cadical b.cnf | blocksat decode b.cnf
  minisat b.cnf answer.txt; blocksat decode b.cnf answer.txt`,
		Args: cobra.RangeArgs(1, 2),
	}
	a.addShowFlags(cmd, &show)
	a.addJSONFlag(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		r, err := job.Decode(a.source(ctx, args[0]), a.source(ctx, argument(args, 1)), show.why)
		switch {
		case err != nil:
			return err
		case r.Answer == nil && show.draws():
			return errors.New("--svg draws a puzzle's layout, but this file asks for a spelling")
		case r.Answer == nil:
			a.view().Spell(r.Words, job.Details{Why: true}, false)
		default:
			err = a.show(show, r.Answer)
			a.view().Blanks(r.Answer)
		}
		a.printJSON(r)
		return err
	})
}

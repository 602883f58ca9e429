package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/contest"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/puzzle"
)

type juggleReport struct {
	Cases []juggleCase `json:"cases"`
}

type juggleCase struct {
	Possible bool   `json:"possible"`
	Common   string `json:"common,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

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
		var cases [][]puzzle.Word
		err := a.read(ctx, argument(args, 0), func(name string, r io.Reader) (err error) {
			cases, err = contest.ReadJuggling(name, r)
			return err
		})
		if err != nil {
			return err
		}
		report := juggleReport{Cases: []juggleCase{}}
		for _, strs := range cases {
			switch possible, detail := contest.Juggle(strs); {
			case a.json && possible:
				report.Cases = append(report.Cases, juggleCase{Possible: true, Common: detail})
			case a.json:
				report.Cases = append(report.Cases, juggleCase{Reason: detail})
			case why:
				a.print(render.Pad(yesNo(possible), len("YES  ")), detail, "\n")
			default:
				a.print(yesNo(possible), "\n")
			}
		}
		if a.json {
			return printJSON(a, report)
		}
		return nil
	})
}

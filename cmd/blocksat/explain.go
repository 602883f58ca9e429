package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

func (a *app) explainCommand() *cobra.Command {
	var rules settings
	var hint int
	var grid bool
	cmd := &cobra.Command{
		Use:   "explain [FILE]",
		Short: "Solve a puzzle step by step, as a person would",
		Long: `Solve a puzzle in numbered steps that can be checked with a pencil, and grade it.
A SAT solver verifies that each step follows from just what it cites.

Give your progress as known lines, one for each block; a wrong one is pointed out.`,
		Example: `  blocksat explain examples/building-blocks.txt
  blocksat explain examples/building-blocks.txt --known "E L" --known C --known H --hint 1`,
		Args: onePuzzleFile,
	}
	cmd.Flags().IntVar(&hint, "hint", 0, "stop after placing `N` letters, beyond the opening word and the known ones")
	cmd.Flags().BoolVar(&grid, "grid", false, "show the letters-by-blocks grid after each step")
	a.addFirstBlockFlag(cmd)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if hint < 1 && cmd.Flags().Changed("hint") {
			return errors.New("--hint must be at least 1")
		}
		p, err := a.readPuzzle(ctx, argument(args, 0), rules, puzzle.ReadOptions{})
		if err != nil {
			return err
		}
		r, err := job.Explain(ctx, a.env(), p, hint)
		if r != nil {
			a.view().Explain(r, grid)
			printJSON(a, r)
		}
		return err
	})
}

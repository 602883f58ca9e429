package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/solve/explain"
)

type explainFlags struct {
	rules       settings
	hint        int
	nudge, grid bool
	booklet     bookletFlags
}

func (a *app) explainCommand() *cobra.Command {
	var f explainFlags
	cmd := &cobra.Command{
		Use:   "explain [FILE...]",
		Short: "Solve a puzzle step by step, as a person would",
		Long: `Solve a puzzle in numbered steps that can be checked with a pencil, and grade it.
A SAT solver verifies that each step follows from just what it cites.
Where no supposition is short enough to follow, a step takes a letter from the solver.

Give your progress as known lines, one for each block; a wrong one is pointed out.
With --html it takes several files, and makes a booklet of them.`,
		Example: `  blocksat explain examples/building-blocks.txt
  blocksat explain examples/building-blocks.txt --known "E L" --known C --known H --hint 1
  blocksat explain examples/building-blocks.txt examples/labeled-dice.txt --html book.html`,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.booklet.path != "" {
				return nil
			}
			return onePuzzleFile(cmd, args)
		},
	}
	cmd.Flags().IntVar(&f.hint, "hint", 0, "stop after placing `N` letters, beyond the known ones or the opening word")
	cmd.Flags().BoolVar(&f.nudge, "nudge", false, "say only where to look for the next step")
	cmd.Flags().BoolVar(&f.grid, "grid", false, "show the letters-by-blocks grid after each step")
	a.addBookletFlags(cmd, &f.booklet)
	cmd.MarkFlagsMutuallyExclusive("hint", "nudge", "html")
	cmd.MarkFlagsMutuallyExclusive("grid", "html")
	a.addFirstBlockFlag(cmd)
	f.rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if f.hint < 1 && cmd.Flags().Changed("hint") {
			return errors.New("--hint must be at least 1")
		}
		if err := f.booklet.validate(cmd); err != nil {
			return err
		}
		if f.booklet.path != "" {
			return a.explainInBooklet(ctx, f, args)
		}
		return a.explain(ctx, f, argument(args, 0))
	})
}

func (a *app) explain(ctx context.Context, f explainFlags, path string) error {
	p, err := a.readPuzzle(ctx, path, f.rules, job.IfUnique(ctx, a.env()))
	if err != nil {
		return err
	}
	view, printed := a.view(), 0
	printNew := func(e *explain.Explanation) {
		if len(e.Steps) > printed {
			a.progress.clear()
			view.Steps(e, printed, f.grid)
			a.flush()
			printed = len(e.Steps)
		}
	}
	found := func(soFar *explain.Explanation, placed int) {
		a.keep()
		printNew(soFar)
		a.progress.set(fmt.Sprintf("explaining: %d of %d letters are placed", placed, len(soFar.Letters)))
	}
	a.progress.set("solving the puzzle")
	r, err := job.Explain(ctx, a.env(), p, explain.Goal{Letters: f.hint, Nudge: f.nudge, Found: found})
	switch {
	case r == nil:
		return err
	case r.Explanation == nil:
		view.Blame(r.Blame)
	case err != nil:
		printNew(r.Explanation)
	default:
		a.progress.clear()
		view.Steps(r.Explanation, printed, f.grid)
		view.Ending(r.Explanation, f.grid)
	}
	a.printJSON(r)
	return err
}

func (a *app) explainInBooklet(ctx context.Context, f explainFlags, paths []string) error {
	if len(paths) == 0 {
		paths = []string{""}
	}
	var puzzles []job.Sheet
	for _, path := range paths {
		p, err := a.readPuzzle(ctx, path, f.rules, job.IfUnique(ctx, a.env()))
		if err != nil {
			return err
		}
		puzzles = append(puzzles, job.Sheet{Source: cmp.Or(path, "the puzzle"), Puzzle: p})
	}
	r, err := job.Sheets(ctx, a.env(), puzzles)
	if err != nil {
		return err
	}
	a.view().Sheets(r)
	if err := a.writeBooklet(f.booklet, r.Puzzles); err != nil {
		return err
	}
	a.printJSON(r)
	return nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

func (a *app) checkCommand() *cobra.Command {
	var rules settings
	var set setFlags
	var show showFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Test a proposed layout, or review a puzzle",
		Long: `With --set or --set-file, say whether that layout fits the puzzle, and name each
word or rule that it breaks (exit 1). With --pdf, --cut or --svg, the set needs
no puzzle, and is just drawn.

Without, review the puzzle for its setter: whether it has one layout, its
grade, and which words could be dropped.`,
		Example: `  blocksat check examples/building-blocks.txt --set "BFIOUW ACDJNS HKMRVX EGLPTY" --why
  blocksat check --set-file examples/boggle.txt --pdf boggle.pdf
  blocksat check examples/labeled-dice.txt`,
		Args: onePuzzleFile,
	}
	set.add(cmd)
	a.addShowFlags(cmd, &show)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		path := argument(args, 0)
		if !set.given(cmd) {
			p, err := a.readPuzzle(ctx, path, rules, puzzle.ReadOptions{})
			if err != nil {
				return err
			}
			return a.review(ctx, p, show)
		}
		// A set to draw needs no words, but a puzzle that is piped in still counts.
		opts := puzzle.ReadOptions{RulesOnly: show.draws() && !rules.has(puzzle.KeyWords, puzzle.KeyPhrases)}
		if opts.RulesOnly && path == "" && stdinHasData() && !slices.Contains(set.paths, "-") {
			path = "-"
		}
		p, owned, err := a.readPuzzleAndSet(ctx, path, rules, set, &show, opts)
		if err != nil {
			return err
		}
		show.unsearched = true
		return a.checkLayout(p, owned, show)
	})
}

func (a *app) checkLayout(p *puzzle.Puzzle, set puzzle.Set, show showFlags) error {
	r, err := job.Check(p, set, show.why)
	if err != nil {
		return err
	}
	a.view().Check(r)
	a.printJSON(r)
	if r.Redrawn {
		a.record(show, r.Answer)
	}
	if r.Fits {
		return a.draw(show, r.Answer)
	}
	if show.draws() {
		a.remark("a layout that does not fit is not drawn")
	}
	return exitNoSolution
}

func (a *app) review(ctx context.Context, p *puzzle.Puzzle, show showFlags) error {
	if show.why {
		return errors.New("--why needs a layout (see --set)")
	}
	r, err := job.Review(ctx, a.env(), p)
	if r == nil {
		return err
	}
	err = cmp.Or(a.draw(show, r.Answer), err)
	a.view().Review(r)
	a.printJSON(r)
	return err
}

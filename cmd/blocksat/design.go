package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

func (a *app) designCommand() *cobra.Command {
	var rules settings
	var list listFlags
	var show showFlags
	var dict dictFlags
	var set setFlags
	var most, odds bool
	var proof proofFolder
	cmd := &cobra.Command{
		Use:   "design [FILE]",
		Short: "Choose the letters for blocks that spell your words",
		Long: `Choose the letters for a set of blocks. Letters may repeat unless told otherwise.

With no number of blocks, find the fewest that spell every word, and prove that
one fewer cannot. If that proof is still open after about a minute's work, print
the best found; --timeout sets another time, and --prove none.

With --set or --set-file, keep those blocks as they are, add the fewest blocks,
and paint the fewest new faces. A ? in the set is a blank face. The file of -o
records the size, font and words too, so that later letters match.

With --most, find the layout that spells the most words of a dictionary, or the
most weight if it has a second column. Without --dict, the wishes are the words
of FILE. On a set, that fills the blank faces. Ctrl-C prints the best so far.
With --odds too, the blocks are dice, and the words are those in one roll.`,
		Example: `  blocksat design examples/family.txt --size 2in --pdf blocks.pdf --cut letters.svg -o set.txt
  blocksat design --set-file set.txt --words "Jack Quinn" --cut more.svg -o set2.txt
  blocksat design --words "cat dog pig" --not "cod"
  blocksat design --most --odds --blocks 12 --dict /usr/share/dict/words --no-names`,
		Args: onePuzzleFile,
	}
	set.add(cmd)
	cmd.Flags().BoolVar(&most, "most", false,
		"spell the most words of FILE or --dict, on --blocks blocks or on the set")
	cmd.Flags().BoolVar(&odds, "odds", false, "with --most, choose dice with the most words to expect in a roll")
	dict.add(cmd, "with --most, the `FILE` of words, each with an optional weight")
	cmd.Flags().BoolVar(&a.prove, "prove", false, "never give up on the proof of the fewest blocks or the most words")
	proof.add(cmd, "that one block fewer, or the blocks given, cannot do")
	list.add(cmd)
	a.addShowFlags(cmd, &show)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		listing := list.all || list.count
		if err := cmp.Or(dict.validate(), list.validate(cmd, show)); err != nil {
			return err
		}
		wish := most && dict.path == ""
		switch {
		case dict.path != "" && !most:
			return errors.New("--dict goes with --most")
		case odds && (!most || set.given(cmd)):
			return errors.New("--odds goes with --most, and designs new dice, so --set does not apply")
		case most && listing:
			return errors.New("--most finds one layout, so --all and --count do not apply")
		case set.given(cmd) && listing:
			return errors.New("a set is extended in one way, so --all and --count do not apply")
		case proof != "" && (listing || most || set.given(cmd)):
			return errors.New(
				"--proof is for the number of blocks alone, so --all, --count, --most and --set do not apply")
		case list.limit > 0 && !listing:
			return errors.New("--limit goes with --all or --count")
		}
		path, opts := argument(args, 0), puzzle.ReadOptions{Repeats: true, RulesOnly: most && !wish}
		req := job.DesignRequest{Why: show.why, Wish: wish, Odds: odds}
		var err error
		if set.given(cmd) {
			req.Puzzle, req.Owned, err = a.readPuzzleAndSet(ctx, path, rules, set, &show, opts)
		} else {
			req.Puzzle, err = a.readPuzzle(ctx, path, rules, opts)
		}
		if err != nil {
			return err
		}
		req.Most = a.dictionary(ctx, dict, req.Puzzle)
		if listing {
			return a.designAll(ctx, list.request(req.Puzzle, show), show)
		}
		return a.withProof(ctx, proof, func() (*job.Claim, error) { return a.design(ctx, req, show) })
	})
}

func (a *app) design(ctx context.Context, req job.DesignRequest, show showFlags) (*job.Claim, error) {
	r, err := job.Design(ctx, a.env(), req)
	if err != nil {
		return req.Refusal(err), err
	}
	view := a.view()
	view.Layout(r.Answer, false)
	view.Spellings(r.Shown.Words)
	view.Changes(r)
	a.record(show, r.Answer)
	err = a.draw(show, r.Answer)
	view.Design(r)
	a.printJSON(r)
	return r.FewerBlocks(), err
}

func (a *app) designAll(ctx context.Context, req job.SolveRequest, show showFlags) error {
	req.Sized = func(fewest *job.DesignResult) {
		a.view().Design(fewest)
		if !*fewest.Optimal && req.Scope == job.All {
			a.view().Layout(fewest.Answer, false)
		}
	}
	_, err := a.solve(ctx, job.DesignAll, req, show)
	return err
}

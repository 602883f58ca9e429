package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// listFlags say how many layouts to look for.
type listFlags struct {
	first, all, count bool
	limit             int
}

func (f *listFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.all, "all", false, "print every layout")
	cmd.Flags().BoolVar(&f.count, "count", false, "print only the number of layouts")
	cmd.Flags().IntVar(&f.limit, "limit", 0, "stop looking at `N` layouts")
	cmd.MarkFlagsMutuallyExclusive("all", "count")
}

func (f listFlags) validate(cmd *cobra.Command, show showFlags) error {
	if f.limit < 1 && cmd.Flags().Changed("limit") {
		return errors.New("--limit must be at least 1")
	}
	if f.count && (show.why || show.draws()) {
		return errors.New("--count prints no layout for --why or --svg to show")
	}
	return nil
}

func (f listFlags) request(p *puzzle.Puzzle, show showFlags) job.SolveRequest {
	req := job.SolveRequest{Puzzle: p, Limit: f.limit, Why: show.why}
	switch {
	case f.first:
		req.Scope = job.First
	case f.all:
		req.Scope = job.All
	case f.count:
		req.Scope = job.Count
	}
	return req
}

func (a *app) solveCommand() *cobra.Command {
	var rules settings
	var list listFlags
	var show showFlags
	var dict dictFlags
	var proof proofFolder
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Deduce which letters are on which block",
		Long: `Deduce which letters are on which block, and say whether that is the only layout.

With several layouts it prints one, counts them if that is cheap, and says what
all agree on. With none it names words and rules that cannot all hold, and looks
for a mistyped word. --limit 2 skips both.`,
		Example: `  blocksat solve examples/building-blocks.txt
  blocksat solve --words "cat dog hen pig" --faces 4 --count`,
		Args: onePuzzleFile,
	}
	cmd.Flags().BoolVar(&list.first, "first", false, "print a layout without looking for others")
	list.add(cmd)
	for _, other := range []string{"all", "count", "limit"} {
		cmd.MarkFlagsMutuallyExclusive("first", other)
	}
	a.addShowFlags(cmd, &show)
	dict.add(cmd, "if there is no layout, look for the mistyped word in `FILE`")
	proof.add(cmd, "that there is no layout, or no other")
	addEncodingFlags(cmd.Flags(), &a.encoding)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if err := cmp.Or(list.validate(cmd, show), dict.validate()); err != nil {
			return err
		}
		p, err := a.readPuzzle(ctx, argument(args, 0), rules, job.IfUnique(ctx, a.env()))
		if err != nil {
			return err
		}
		req := list.request(p, show)
		req.Dictionary = a.dictionary(ctx, dict, p)
		return a.withProof(ctx, proof, func() (*job.Claim, error) {
			r, err := a.solve(ctx, job.Solve, req, show)
			return r.Claim(), err
		})
	})
}

type layoutJob func(context.Context, job.Env, job.SolveRequest) (*job.SolveResult, error)

// solve shows the result of a job that finds layouts. With --all, it prints each as it comes.
func (a *app) solve(ctx context.Context, run layoutJob, req job.SolveRequest, show showFlags) (*job.SolveResult, error) {
	view := a.view()
	listed := 0
	req.Each = func(answer *job.Answer) (err error) {
		if a.json {
			a.printItem(jsonList{key: "layouts"}, answer.Layout)
		} else {
			if listed > 0 {
				a.print("\n")
			}
			view.Layout(answer, show.why)
		}
		if listed == 0 {
			err = a.draw(show, answer)
		}
		listed++
		if listed <= solve.SurveyLimit {
			a.flush() // the first few may be far apart
		}
		return cmp.Or(err, a.writeError())
	}
	shown := req.Scope == job.All
	var drawErr error
	req.Early = func(answer *job.Answer) {
		shown, drawErr = true, a.show(show, answer)
		a.flush()
	}
	r, err := run(ctx, a.env(), req)
	if r == nil {
		return nil, err
	}
	if !shown {
		drawErr = a.show(show, r.Answer)
	}
	err = cmp.Or(drawErr, err)
	if !isClosedPipe(err) {
		view.Solve(r)
	}
	a.printJSON(r)
	return r, err
}

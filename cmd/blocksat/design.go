package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/design"
)

func (a *app) designCommand() *cobra.Command {
	var rules settings
	var list listFlags
	var show showFlags
	var dict dictFlags
	var most bool
	cmd := &cobra.Command{
		Use:   "design [FILE]",
		Short: "Choose the letters for blocks that spell your words",
		Long: `Choose the letters for a set of blocks. Letters may repeat unless told otherwise.

With no number of blocks, find the fewest that spell every word, and prove that
one fewer cannot. With --most, find the layout that spells the most words of a
dictionary, or the most weight if it has a second column. Ctrl-C or --timeout
prints the best so far.`,
		Example: `  blocksat design examples/calendar.txt --why --svg calendar.svg
  blocksat design --words "cat dog pig" --not "cod"
  blocksat design --most --blocks 4 --dict /usr/share/dict/words --no-names`,
		Args: onePuzzleFile,
	}
	cmd.Flags().BoolVar(&most, "most", false, "spell the most words of --dict on --blocks blocks")
	dict.add(cmd, "with --most, the `FILE` of words, each with an optional weight")
	list.add(cmd)
	show.add(cmd)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		listing := list.all || list.count
		switch err := cmp.Or(dict.validate(), list.validate(cmd, show)); {
		case err != nil:
			return err
		case most != (dict.path != ""):
			return errors.New("--most and --dict go together")
		case most && listing:
			return errors.New("--most finds one layout, so --all and --count do not apply")
		case list.limit > 0 && !listing:
			return errors.New("--limit goes with --all or --count")
		}
		path := argument(args, 0)
		if most && path == "" {
			path = noFile
		}
		p, err := a.readPuzzle(ctx, path, rules, puzzle.ReadOptions{Design: true, RulesOnly: most})
		switch {
		case err != nil:
			return a.fail(err)
		case most:
			return a.designMost(ctx, p, dict, show)
		case listing:
			return a.designAll(ctx, p, list, show)
		}
		return a.designOne(ctx, p, show)
	})
}

type designReport struct {
	verdict
	Layouts []layoutJSON `json:"layouts"`
	Blocks  int          `json:"blocks"`
	Optimal *bool        `json:"optimal,omitempty"`
	AtLeast int          `json:"at_least,omitempty"`
	Spelled *int         `json:"spelled,omitempty"`
	Weight  *float64     `json:"weight,omitempty"`
	Words   []wordJSON   `json:"words,omitempty"`
}

func (a *app) showDesign(report designReport, show showFlags, p *puzzle.Puzzle, layout puzzle.Layout, words []puzzle.Word) (err error) {
	if report.Words, err = a.show(show, p, layout, words); err != nil || !a.json {
		return err
	}
	report.verdict, report.Layouts, report.Blocks = solved, []layoutJSON{newLayoutJSON(layout)}, len(layout)
	return printJSON(a, report)
}

func isSized(p *puzzle.Puzzle) bool { return p.Blocks > 0 || len(p.Faces) > 1 }

func (a *app) fewest(ctx context.Context, p *puzzle.Puzzle) (design.Result, error) {
	return design.Fewest(ctx, p, a.options(), func(r design.Result) {
		a.keep()
		a.progress.set("best so far: %s, and at least %d are needed", text.Count(len(r.Layout), "block"), r.AtLeast)
	})
}

func (a *app) describeStop(cause error) {
	if cause != nil {
		a.remark("the search stopped early: " + whyStopped(cause))
	}
}

func (a *app) describeFewest(r design.Result) {
	a.describeStop(r.Stopped)
	blocks := text.Count(len(r.Layout), "block")
	if r.Optimal() {
		a.note("%s, which is optimal: %s.", blocks, r.Proof)
	} else {
		a.note("%s, the best found. At least %d are needed: %s.", blocks, r.AtLeast, r.Proof)
	}
}

func (a *app) designOne(ctx context.Context, p *puzzle.Puzzle, show showFlags) error {
	if isSized(p) {
		layout, err := design.Layout(ctx, p, a.options())
		if err != nil {
			return a.fail(err)
		}
		return a.showDesign(designReport{}, show, p, layout, p.Words)
	}
	r, err := a.fewest(ctx, p)
	if err != nil {
		return a.fail(err)
	}
	defer a.describeFewest(r)
	return a.showDesign(designReport{Optimal: new(r.Optimal()), AtLeast: r.AtLeast}, show, p, r.Layout, p.Words)
}

func (a *app) designAll(ctx context.Context, p *puzzle.Puzzle, list listFlags, show showFlags) error {
	if !isSized(p) {
		r, err := a.fewest(ctx, p)
		if err != nil {
			return a.fail(err)
		}
		if a.describeFewest(r); !r.Optimal() {
			if list.all && !a.json {
				a.print(r.Layout.String())
			}
			return a.fail(r.Stopped)
		}
		p.Blocks = len(r.Layout)
	}
	return a.solve(ctx, p, list, show)
}

func (a *app) designMost(ctx context.Context, p *puzzle.Puzzle, dict dictFlags, show showFlags) error {
	if !isSized(p) {
		return errors.New("--most needs a number of blocks (see --blocks)")
	}
	var entries []design.Entry
	weighted, blocks := false, len(p.Sizes())
	err := a.eachEntry(ctx, dict, func(entry *wordlist.Reader) error {
		weight, err := entry.Weight()
		if weighted = weighted || weight != 1; len(p.Split(entry.Word())) <= blocks {
			entries = append(entries, design.Entry{Word: entry.Word(), Weight: weight})
		}
		return cmp.Or(err, checkEntries(dict, len(entries)))
	})
	if err != nil {
		return a.fail(err)
	}
	number := func(weight float64) string { return strconv.FormatFloat(weight, 'f', -1, 64) }
	score, err := design.Most(ctx, p, entries, a.options(), func(weight float64) {
		if a.keep(); weighted {
			a.progress.set("best so far: a weight of %s", number(weight))
		} else {
			a.progress.set("best so far: %s words", number(weight))
		}
	})
	if err != nil {
		return a.fail(err)
	}

	summary, claim := text.Count(len(score.Spelled), "word"), "the best found"
	if weighted {
		summary += " with a weight of " + number(score.Weight)
	}
	if score.Optimal {
		claim = "which is optimal"
	}
	a.describeStop(score.Stopped)
	defer a.note("It spells %s, %s.", summary, claim)
	drawn := *p
	drawn.Words = slices.Concat(p.Words, score.Spelled)
	report := designReport{Optimal: &score.Optimal, Spelled: new(len(score.Spelled)), Weight: &score.Weight}
	return a.showDesign(report, show, &drawn, score.Layout, drawn.Words)
}

// checkEntries stops a dictionary that is kept in memory at the limit.
func checkEntries(dict dictFlags, kept int) error {
	if kept > puzzle.MaxWords {
		return fmt.Errorf("%s: more than the limit of %d words fit the blocks (see --max-length)", dict.path, puzzle.MaxWords)
	}
	return nil
}

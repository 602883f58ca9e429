package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/internal/text"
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
	if f.count && (show.why || show.svg != "") {
		return errors.New("--count prints no layout for --why or --svg to show")
	}
	return show.validate()
}

func (a *app) solveCommand() *cobra.Command {
	var rules settings
	var list listFlags
	var show showFlags
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Deduce which letters are on which block",
		Long: `Deduce which letters are on which block, and say whether that is the only layout.

With several layouts it prints one, counts them up to 100, and says what all
agree on. With none it names words and rules that cannot all hold. --limit 2
skips both.`,
		Example: `  blocksat solve examples/building-blocks.txt
  blocksat solve --words "cat dog hen pig" --faces 4 --count`,
		Args: onePuzzleFile,
	}
	cmd.Flags().BoolVar(&list.first, "first", false, "print a layout without looking for others")
	list.add(cmd)
	for _, other := range []string{"all", "count", "limit"} {
		cmd.MarkFlagsMutuallyExclusive("first", other)
	}
	show.add(cmd)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if err := list.validate(cmd, show); err != nil {
			return err
		}
		p, err := a.readPuzzle(ctx, argument(args, 0), rules, puzzle.ReadOptions{})
		if err != nil {
			return a.fail(err)
		}
		return a.solve(ctx, p, list, show)
	})
}

type solveReport struct {
	verdict
	Layouts  []layoutJSON `json:"layouts"`
	Count    int          `json:"count"`
	Complete bool         `json:"complete"`
	Unique   bool         `json:"unique"`
	Together layoutJSON   `json:"together,omitempty"`
	Conflict []string     `json:"conflict,omitempty"`
	Words    []wordJSON   `json:"words,omitempty"`
}

func (a *app) solve(ctx context.Context, p *puzzle.Puzzle, list listFlags, show showFlags) error {
	if list.count && p.Repeats && len(p.Not) > 0 {
		return solve.ErrUncountable
	}
	report := solveReport{Layouts: []layoutJSON{}}
	present := func(layout puzzle.Layout) error {
		words, err := a.show(show, p, layout, p.Words)
		if show.svg = ""; a.json {
			report.Layouts = append(report.Layouts, newLayoutJSON(layout))
		}
		if report.Words == nil {
			report.Words = words
		}
		return err
	}
	r, err := a.findLayouts(ctx, p, list, present)
	var isVerdict bool
	if report.verdict, isVerdict = verdictOf(err); !isVerdict {
		return err
	}

	impossible := asNoSolution(err)
	if list.count && !a.json && (!isUndecided(err) || r.Count > 0) {
		a.printf("%d\n", r.Count)
	}
	if r.Count > 0 {
		a.describeResult(p, r, list, err)
	}
	if impossible != nil && impossible.Reason == "" && !list.count && list.limit == 0 {
		report.Conflict, err = a.explainConflict(ctx, p)
	}
	if a.json {
		report.Count, report.Complete, report.Unique = r.Count, r.Complete || impossible != nil, r.Unique()
		report.Together = newLayoutJSON(r.Together)
		return errors.Join(err, printJSON(a, report))
	}
	return err
}

func (a *app) findLayouts(ctx context.Context, p *puzzle.Puzzle, list listFlags, present func(puzzle.Layout) error) (r solve.Result, err error) {
	switch {
	case list.all:
		return a.listLayouts(ctx, p, list.limit, present)
	case list.first:
		r, err = solve.Solve(ctx, p, 1, a.options())
	case list.count || list.limit > 0:
		r, err = solve.Solve(ctx, p, list.limit, a.options())
	default:
		r, err = solve.Survey(ctx, p, a.options())
	}
	if r.Layout != nil && !list.count {
		if err := present(r.Layout); err != nil {
			return r, err
		}
	}
	return r, err
}

func (a *app) listLayouts(ctx context.Context, p *puzzle.Puzzle, limit int, present func(puzzle.Layout) error) (r solve.Result, _ error) {
	for layout, err := range solve.All(ctx, p, a.options()) {
		if err != nil {
			return r, err
		}
		if r.Layout = layout; r.Count > 0 && !a.json {
			a.print("\n")
		}
		err = cmp.Or(present(layout), a.writeError())
		if r.Count++; r.Count <= solve.SurveyLimit {
			a.flush() // the first few may be far apart
		}
		if err != nil || r.Count == limit {
			return r, err
		}
	}
	r.Complete = true
	return r, nil
}

func (a *app) describeResult(p *puzzle.Puzzle, r solve.Result, list listFlags, stopped error) {
	layouts := "layouts"
	if p.Repeats {
		layouts = "full layouts"
	}
	switch {
	case r.Unique() && !list.count:
		a.note("No other %s exists: this one is unique.", strings.TrimSuffix(layouts, "s"))
	case r.Complete && !list.count:
		a.note("There are %d %s.", r.Count, layouts)
	case r.Complete, list.first:
	case p.Repeats && len(p.Not) > 0:
		a.note("There may be others: %v.", solve.ErrUncountable)
	case r.Count == 1 && stopped != nil:
		a.note("There is at least 1 layout; whether there are others is not decided.")
	case r.Count == 1:
		a.note("Stopped at 1 layout; there may be others.")
	default:
		a.note("There are at least %d %s.", r.Count, layouts)
	}
	if len(r.Together) > 0 {
		a.note("In all of them these letters share a block: %s.", strings.Join(text.Strings(r.Together), "; "))
	} else if r.Together != nil && !p.Repeats {
		a.note("No two letters share a block in all of them.")
	}
	if !list.count {
		a.describeBlanks(p, r.Layout)
	}
}

// describeBlanks says what the faces that print as ? could be.
func (a *app) describeBlanks(p *puzzle.Puzzle, layout puzzle.Layout) {
	faces := slices.Concat(layout...)
	shown := slices.Concat(faces...)
	blanks := len(faces) - len(slices.DeleteFunc(slices.Clone(faces), func(f puzzle.Face) bool { return len(f) == 0 }))
	if blanks == 0 {
		return
	}
	subject := text.Count(blanks, "face") + " marked ? " + text.Plural(blanks, "is", "are")
	if p.Repeats {
		a.remark(subject + " not needed by any word")
		return
	}
	alphabet := p.Allowed()
	if alphabet == nil && !slices.ContainsFunc(shown, func(l puzzle.Letter) bool { return l < "A" || l > "Z" }) {
		alphabet = puzzle.Latin()
	}
	unused := slices.DeleteFunc(slices.Clone(alphabet), func(l puzzle.Letter) bool { return slices.Contains(shown, l) })
	switch {
	case alphabet == nil:
		a.remark(subject + " blank, or any letter that no word uses")
	case len(unused) == 0:
		a.remark(subject + " blank, since every letter is placed")
	case len(p.Not) > 0:
		a.remark(subject + " blank, or " + text.Or(unused) + ` where that spells no "not" word`)
	default:
		a.remark(subject + " blank, or " + text.Or(unused) + ", which no word uses")
	}
}

// explainConflict gives the verdict at once, and then looks for the rules to blame.
func (a *app) explainConflict(ctx context.Context, p *puzzle.Puzzle) (names []string, _ error) {
	a.keep()
	a.note("blocksat: no solution")
	rules, err := solve.Conflict(ctx, p, a.options())
	for _, r := range rules {
		names = append(names, p.Describe(r))
	}
	switch {
	case err == nil:
		a.note("These cannot all hold, but without any one of them the rest can. Look for a slip:")
	case rules != nil:
		a.note("These cannot all hold. The search for fewer stopped early: %s", whyStopped(err))
	default:
		a.note("The search for the words to blame stopped early: %s", whyStopped(err))
	}
	for _, name := range names {
		a.note("  %s", name)
	}
	return names, exitNoSolution
}

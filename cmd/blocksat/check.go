package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

func (a *app) checkCommand() *cobra.Command {
	var rules settings
	var set setFlags
	var show showFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Test a proposed layout, or review a puzzle",
		Long: `With --set or --set-file, say whether that layout fits the puzzle, and name each
word or rule that it breaks (exit 1).

Without, review the puzzle for its setter: whether it has one layout, its
grade, and which words could be dropped.`,
		Example: `  blocksat check examples/building-blocks.txt --set "BFIOUW ACDJNS HKMRVX EGLPTY" --why
  blocksat check examples/labeled-dice.txt`,
		Args: onePuzzleFile,
	}
	set.add(cmd)
	show.add(cmd)
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if err := show.validate(); err != nil {
			return err
		}
		p, err := a.readPuzzle(ctx, argument(args, 0), rules, puzzle.ReadOptions{})
		if err != nil {
			return err
		}
		if !set.given(cmd) {
			return a.review(ctx, p, show)
		}
		layout, err := a.readSet(ctx, set, p)
		if err != nil {
			return err
		}
		return a.checkLayout(p, layout, show)
	})
}

type checkReport struct {
	Fits       bool            `json:"fits"`
	Violations []violationJSON `json:"violations"`
	Words      []wordJSON      `json:"words,omitempty"`
}

type violationJSON struct {
	Key    puzzle.Key `json:"key"`
	Rule   string     `json:"rule"`
	Reason string     `json:"reason"`
}

func (a *app) checkLayout(p *puzzle.Puzzle, layout puzzle.Layout, show showFlags) error {
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		return err
	}
	violations := checker.Check(layout)
	sheet := show.cheatSheet(p, layout, p.Words)
	report := checkReport{Fits: len(violations) == 0, Violations: []violationJSON{}}
	for _, v := range violations {
		report.Violations = append(report.Violations, violationJSON{v.Rule.Key, p.Describe(v.Rule), v.Reason})
	}
	if show.why {
		report.Words = cheatSheetJSON(sheet)
	}
	if a.json {
		err = printJSON(a, report)
	} else {
		a.printViolations(violations, sheet, show.why)
	}
	if report.Fits {
		return errors.Join(err, a.draw(show, p, withBlanks(layout, p.Sizes()), sheet))
	}
	if err != nil {
		return err
	}

	a.note("The layout does not fit the puzzle: %s.", text.Count(len(violations), "problem"))
	if slices.ContainsFunc(violations, func(v puzzle.Violation) bool { return v.Rule.Key == puzzle.KeyRepeats }) {
		a.remark("if letters may repeat, as in design, add --repeats yes and --blocks")
	}
	if show.svg != "" {
		a.remark("a layout that does not fit is not drawn")
	}
	return exitNoSolution
}

func (a *app) printViolations(violations []puzzle.Violation, sheet []spelled, why bool) {
	if len(violations) == 0 {
		a.print("The layout fits the puzzle.\n")
	}
	for _, v := range violations {
		a.print(v.Reason, "\n")
	}
	if why {
		a.print("\n")
		a.printCheatSheet(slices.DeleteFunc(slices.Clone(sheet), func(s spelled) bool { return s.spelling == nil }), "")
	}
}

// withBlanks gives back the blank faces that a fitting layout was typed without.
func withBlanks(layout puzzle.Layout, sizes []int) puzzle.Layout {
	slices.Sort(sizes)
	order := make([]int, len(layout))
	for b := range order {
		order[b] = b
	}
	slices.SortStableFunc(order, func(x, y int) int { return len(layout[x]) - len(layout[y]) })
	whole := make(puzzle.Layout, len(layout))
	for rank, b := range order {
		whole[b] = append(slices.Clone(layout[b]), make(puzzle.Block, sizes[rank]-len(layout[b]))...)
	}
	return whole
}

type reviewReport struct {
	verdict
	Unique   bool          `json:"unique"`
	Count    int           `json:"count"`
	Complete bool          `json:"complete"`
	Grade    explain.Grade `json:"grade,omitempty"`
	Spare    []spareJSON   `json:"spare"`
	Conflict []string      `json:"conflict,omitempty"`
}

type spareJSON struct {
	Word   string   `json:"word"`
	Unseen []string `json:"unseen"`
}

func (a *app) review(ctx context.Context, p *puzzle.Puzzle, show showFlags) error {
	if show.why {
		return errors.New("--why needs a layout (see --set)")
	}
	report := reviewReport{Spare: []spareJSON{}}
	r, err := solve.Solve(ctx, p, solve.SurveyLimit, a.options())
	report.Unique, report.Count, report.Complete = r.Unique(), r.Count, r.Complete
	if err == nil {
		err = a.draw(show, p, r.Layout, show.cheatSheet(p, r.Layout, p.Words))
	}
	if err == nil && r.Unique() {
		err = a.reviewUnique(ctx, p, &report)
	}
	var isVerdict bool
	if report.verdict, isVerdict = verdictOf(err); !isVerdict {
		return err
	}
	if impossible := asNoSolution(err); impossible != nil && impossible.Reason == "" {
		report.Conflict, err = a.explainConflict(ctx, p)
	}
	if a.json {
		return errors.Join(err, printJSON(a, report))
	}
	a.printReview(report, err == nil)
	return err
}

func (a *app) reviewUnique(ctx context.Context, p *puzzle.Puzzle, report *reviewReport) (err error) {
	if !p.Repeats {
		if report.Grade, err = explain.Rate(ctx, p, a.options()); err != nil {
			return err
		}
	}
	spares, err := solve.Spares(ctx, p, a.options())
	for _, s := range spares {
		report.Spare = append(report.Spare, spareJSON{s.Word.String(), text.Strings(s.Unseen)})
	}
	return err
}

func (a *app) printReview(r reviewReport, finished bool) {
	switch {
	case r.Unique:
		a.print("Unique: yes\n")
	case r.Complete:
		a.printf("Unique: no, there are %d layouts\n", r.Count)
	case r.Count > 1:
		a.printf("Unique: no, there are at least %d layouts\n", r.Count)
	case r.Count == 1 && finished:
		a.printf("Unique: not decided; %v\n", solve.ErrUncountable)
	}
	if r.Grade != "" {
		a.printf("Grade: %s\n", r.Grade)
	}
	if r.Unique && finished && len(r.Spare) == 0 {
		a.print("Could be dropped: none\n")
	}
	for _, s := range r.Spare {
		if a.print("Could be dropped: ", s.Word); len(s.Unseen) > 0 {
			a.printf(", at the price of %s becoming unseen", text.And(s.Unseen))
		}
		a.print("\n")
	}
	if len(r.Spare) > 1 {
		a.remark("each could be dropped alone; check again after dropping one")
	}
}

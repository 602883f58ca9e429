package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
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
	rules.add(cmd)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if hint < 1 && cmd.Flags().Changed("hint") {
			return errors.New("--hint must be at least 1")
		}
		p, err := a.readPuzzle(ctx, argument(args, 0), rules, puzzle.ReadOptions{})
		if err != nil {
			return a.fail(err)
		}
		e, err := explain.Explain(ctx, p, hint, a.options())
		if impossible := asNoSolution(err); impossible != nil && impossible.Reason == "" && !a.json {
			_, err = a.explainConflict(ctx, p)
		}
		if err != nil {
			return a.fail(err)
		}
		if a.json {
			return printJSON(a, explainReport{solved, e.Unique, e.Grade, stepsJSON(p, e.Steps), newLayoutJSON(e.Layout), factsJSON(e.Open), newLayoutJSON(e.Together)})
		}
		a.printExplanation(e, grid)
		return nil
	})
}

func (a *app) printExplanation(e *explain.Explanation, grid bool) {
	if grid {
		a.print(render.GridLegend, "\n\n")
	}
	a.print(render.Sizes(e))
	for i := range e.Steps {
		if a.print(render.Step(e, i)); grid {
			a.print("\n", render.Grid(e, i, a.useColour()), "\n")
		}
	}
	if !grid {
		a.print("\n")
	}
	a.print(e.Layout.String(), "\n")
	if e.Unique {
		a.printf("Grade: %s\n", e.Grade)
		return
	}
	a.print("The puzzle has several layouts.")
	if len(e.Open) > 0 {
		a.print(" That is all that is forced; these letters are open:")
	}
	a.print("\n")
	for _, face := range e.Letters {
		var blocks []int
		for _, f := range e.Open {
			if slices.Equal(f.Face, face) {
				blocks = append(blocks, f.Block)
			}
		}
		if len(blocks) > 0 {
			a.printf("  %s is on block %s\n", face, text.Or(blocks))
		}
	}
	if len(e.Together) > 0 {
		a.printf("In all layouts these letters share a block: %s.\n", strings.Join(text.Strings(e.Together), "; "))
	}
	a.printf("Grade: %s, for the forced steps\n", e.Grade)
}

type explainReport struct {
	verdict
	Unique   bool          `json:"unique"`
	Grade    explain.Grade `json:"grade"`
	Steps    []stepJSON    `json:"steps"`
	Layout   layoutJSON    `json:"layout"`
	Open     []factJSON    `json:"open"`
	Together layoutJSON    `json:"together,omitempty"`
}

type stepJSON struct {
	Rule  string     `json:"rule"`
	Text  string     `json:"text"`
	Cites []string   `json:"cites"`
	Given []factJSON `json:"given"`
	Shows []factJSON `json:"shows"`
	Chain []stepJSON `json:"chain,omitempty"`
}

type factJSON struct {
	Letter string `json:"letter"`
	Block  int    `json:"block"`
	On     bool   `json:"on"`
}

func stepsJSON(p *puzzle.Puzzle, steps []explain.Step) []stepJSON {
	list := make([]stepJSON, len(steps))
	for i, s := range steps {
		list[i] = stepJSON{s.Rule, s.Text, []string{}, factsJSON(s.Given), factsJSON(s.Shows), stepsJSON(p, s.Chain)}
		for _, r := range s.Cites {
			list[i].Cites = append(list[i].Cites, p.Describe(r))
		}
	}
	return list
}

func factsJSON(facts []explain.Fact) []factJSON {
	list := make([]factJSON, len(facts))
	for i, f := range facts {
		list[i] = factJSON{f.Face.String(), f.Block, f.On}
	}
	return list
}

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

type generateFlags struct {
	rules      settings
	dict       dictFlags
	difficulty string
	n          int
	html       string
	folder     string
}

func (a *app) generateCommand() *cobra.Command {
	var f generateFlags
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Set a new puzzle with exactly one solution",
		Long: `Write a puzzle file of real words with exactly one solution, from which no word
can be dropped. The same seed gives the same puzzle. By default it has four
cubes, and common English words from SCOWL, by Kevin Atkinson.`,
		Example: `  blocksat generate --seed 7
  blocksat generate --difficulty easy --include snow --html sheet.html
  blocksat generate -n 20 -o puzzles`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&f.difficulty, "difficulty", "", "the `GRADE` to reach: easy, medium or hard")
	f.rules.addAs(cmd, puzzle.KeyWords, "include", "a `WORD` that the puzzle must have; may be given again")
	f.rules.add(cmd, puzzle.KeyBlocks, puzzle.KeyFaces, puzzle.KeyAlphabet, puzzle.KeyOmit, puzzle.KeyTitle)
	f.dict.add(cmd, "take the words from `FILE`, in any language")
	a.addFileFlag(cmd, &f.html, "html", ".html", "write a sheet to print, with the answer on its own page, to `FILE`")
	cmd.Flags().IntVarP(&f.n, "number", "n", 1,
		"set `N` puzzles, from consecutive seeds, one file each in the folder given by -o")
	a.addFirstBlockFlag(cmd)
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if cmd.Flags().Changed("number") {
			f.folder, a.outPath = a.outPath, ""
		}
	}
	a.solvingCommand(cmd, func(ctx context.Context, _ []string) error {
		if f.n < 1 || f.n > 1 && f.folder == "" && !a.json {
			return errors.New("-n needs a number from 1 up, and a folder for the files (see -o)")
		}
		if err := f.dict.validate(); err != nil {
			return err
		}
		return a.generate(ctx, f)
	})
	cmd.Flags().Lookup("output").Usage = "write to the file at `PATH`, or with -n to that folder"
	return cmd
}

func (a *app) generate(ctx context.Context, f generateFlags) error {
	rules, err := a.readRules(ctx, f.rules)
	if err != nil {
		return err
	}
	r, err := job.Generate(ctx, a.env(), job.GenerateRequest{
		Rules: rules, Dictionary: a.dictionary(ctx, f.dict), Difficulty: explain.Grade(f.difficulty), Number: f.n,
		Explain: f.html != "" || a.json,
		Each:    func(g *job.Generated) error { return a.savePuzzle(f.folder, g) },
	})
	if err != nil {
		return err
	}
	if f.folder != "" {
		a.note(fmt.Sprintf("Wrote %s to %s.", text.Count(f.n, "puzzle"), f.folder))
	}
	if f.html != "" {
		var sheets []render.Sheet
		for _, g := range r.Puzzles {
			sheets = append(sheets, render.Sheet{Puzzle: g.Puzzle, Explanation: g.Explanation})
		}
		if err := a.writeFiles(outfile.Content{Path: f.html, Bytes: render.HTML(sheets)}); err != nil {
			return err
		}
	}
	printJSON(a, r)
	return nil
}

func (a *app) savePuzzle(folder string, g *job.Generated) error {
	if folder == "" {
		if !a.json {
			a.print(g.File)
		}
		return nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", folder, outfile.Cause(err))
	}
	path := filepath.Join(folder, fmt.Sprintf("puzzle-%03d.txt", g.Seed))
	if err := a.claims.Output(path); err != nil {
		return err
	}
	return a.writeFiles(outfile.Content{Path: path, Bytes: []byte(g.File)})
}

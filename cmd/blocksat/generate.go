package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

type generateFlags struct {
	rules      settings
	dict       dictFlags
	difficulty string
	vocabulary string
	classPath  string
	n          int
	booklet    bookletFlags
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
  blocksat generate -n 12 --difficulty easy,medium,hard --html book.html
  blocksat generate --each-with class.txt --vocabulary simple --difficulty easy --html class.html
  blocksat generate -n 20 -o puzzles`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&f.difficulty, "difficulty", "",
		"the `GRADE` to reach: easy, medium or hard; several, with commas, ramp through the puzzles of -n")
	f.rules.addAs(cmd, puzzle.KeyWords, "include", "a `WORD` that the puzzle must have; may be given again")
	f.rules.addAs(cmd, puzzle.KeyNot, "not", "`WORDS` to keep out of the puzzle, or @FILE")
	f.rules.add(cmd, puzzle.KeyBlocks, puzzle.KeyFaces, puzzle.KeyAlphabet, puzzle.KeyOmit, puzzle.KeyTitle)
	cmd.Flags().StringVar(&f.vocabulary, "vocabulary", "",
		"take the built-in words of this `KIND`: simple, for children, or common (the default)")
	f.dict.add(cmd, "take the words from `FILE`, in any language")
	a.addBookletFlags(cmd, &f.booklet)
	cmd.Flags().IntVarP(&f.n, "number", "n", 1,
		"set `N` puzzles, from consecutive seeds, for --html or one file each in the folder given by -o")
	cmd.Flags().StringVar(&f.classPath, "each-with", "", "as -n, but a puzzle for each name in the class list `FILE`")
	cmd.MarkFlagsMutuallyExclusive("number", "each-with")
	cmd.MarkFlagsMutuallyExclusive("vocabulary", "dict")
	a.addFirstBlockFlag(cmd)
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		if cmd.Flags().Changed("number") || f.classPath != "" {
			f.folder, a.outPath = a.outPath, ""
		}
	}
	a.solvingCommand(cmd, func(ctx context.Context, _ []string) error {
		nowhere := f.folder == "" && f.booklet.path == "" && !a.json
		if f.classPath != "" && nowhere {
			return errors.New("--each-with needs a booklet or a folder for the puzzles (see --html, -o)")
		}
		if f.n < 1 || f.n > 1 && nowhere {
			return errors.New("-n needs a number from 1 up, and a folder or a booklet for the puzzles (see -o, --html)")
		}
		if err := cmp.Or(f.dict.validate(), f.booklet.validate(cmd)); err != nil {
			return err
		}
		return a.generate(ctx, f)
	})
	cmd.Flags().Lookup("output").Usage = "write to the file at `PATH`, or with -n or --each-with to that folder"
	return cmd
}

func (a *app) generate(ctx context.Context, f generateFlags) error {
	rules, err := a.readRules(ctx, f.rules)
	if err != nil {
		return err
	}
	var class []job.Pupil
	if f.classPath != "" {
		if class, err = job.ReadClass(a.env(), a.source(ctx, f.classPath), rules); err != nil {
			return err
		}
	}
	r, err := job.Generate(ctx, a.env(), job.GenerateRequest{
		Rules: rules, Dictionary: a.dictionary(ctx, f.dict, rules), Difficulty: f.difficulty, Number: f.n,
		Vocabulary: f.vocabulary, Class: class,
		Explain: f.booklet.path != "" || a.json,
		Each:    func(g *job.Generated) error { return a.savePuzzle(f, g) },
	})
	if err != nil {
		return err
	}
	a.view().Generated(r)
	if f.folder != "" {
		a.written = append(a.written, fmt.Sprintf("Wrote %s to %s.", text.Count(len(r.Puzzles), "puzzle"), f.folder))
	}
	if f.booklet.path != "" {
		if err := a.writeBooklet(f.booklet, r.Sheets()); err != nil {
			return err
		}
	}
	a.printJSON(r)
	return nil
}

func (a *app) savePuzzle(f generateFlags, g *job.Generated) error {
	folder := f.folder
	if folder == "" {
		if f.n == 1 && g.Name == "" && !a.json { // several in a row would be no puzzle file
			a.print(g.File)
		}
		return nil
	}
	if err := a.files.Folder(folder); err != nil {
		return err
	}
	path := filepath.Join(folder, fmt.Sprintf("puzzle-%03d.txt", g.Seed))
	return a.writeDerived(path, []byte(g.File), isWrittenPuzzle)
}

// isWrittenPuzzle reports whether a file is a puzzle in just the form that blocksat writes.
func isWrittenPuzzle(content []byte) bool {
	p, err := puzzle.Parse(string(content))
	return err == nil && p.String() == string(content)
}

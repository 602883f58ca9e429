package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

type generateFlags struct {
	rules      settings
	dict       dictFlags
	difficulty string
	n          int
	path, html string
	toFolder   bool
}

type generateReport struct {
	verdict
	Puzzles []puzzleJSON `json:"puzzles"`
}

type puzzleJSON struct {
	Seed   uint64        `json:"seed"`
	Words  []string      `json:"words"`
	Grade  explain.Grade `json:"grade"`
	Layout layoutJSON    `json:"layout"`
	File   string        `json:"file"`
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
	cmd.Flags().StringVar(&f.html, "html", "", "write a sheet to print, with the answer on its own page, to `FILE`")
	cmd.Flags().IntVarP(&f.n, "number", "n", 1, "set `N` puzzles, from consecutive seeds, one file each in the folder given by -o")
	cmd.Flags().StringVarP(&f.path, "output", "o", "", "write to the file at `PATH`, or with -n to that folder")
	return a.solvingCommand(cmd, func(ctx context.Context, _ []string) error {
		f.toFolder = cmd.Flags().Changed("number") && f.path != ""
		if f.n < 1 || f.n > 1 && f.path == "" && !a.json {
			return errors.New("-n needs a number from 1 up, and a folder for the files (see -o)")
		}
		err := f.dict.validate()
		if err == nil && !f.toFolder {
			err = a.redirect(f.path)
		}
		if err == nil && f.html != "" {
			err = outfile.Probe(f.html)
		}
		if err == nil {
			err = a.generate(ctx, f)
		}
		if err != nil {
			return a.fail(err)
		}
		return nil
	})
}

func (a *app) newGenerator(ctx context.Context, f generateFlags, rules *puzzle.Puzzle) (*generate.Generator, error) {
	spec := generate.Spec{
		Blocks: rules.Blocks, Faces: rules.Faces, Alphabet: rules.Alphabet, Omit: rules.Omit,
		Include: rules.Words, Difficulty: explain.Grade(f.difficulty),
	}
	if f.dict.path != "" {
		longest := max(rules.Blocks, len(rules.Faces), 4)
		spec.Dictionary = []puzzle.Word{}
		err := a.eachEntry(ctx, f.dict, func(entry *wordlist.Reader) error {
			if len(entry.Word().Letters()) <= longest {
				spec.Dictionary = append(spec.Dictionary, entry.Word())
			}
			return checkEntries(f.dict, len(spec.Dictionary))
		})
		if err != nil {
			return nil, err
		}
	}
	return generate.New(spec)
}

func (a *app) generate(ctx context.Context, f generateFlags) error {
	rules, err := a.readPuzzle(ctx, noFile, f.rules, puzzle.ReadOptions{RulesOnly: true})
	if err != nil {
		return err
	}
	g, err := a.newGenerator(ctx, f, rules)
	if err != nil {
		return err
	}
	var sheets []render.Sheet
	report := generateReport{verdict: solved}
	for opts := a.options(); opts.Seed-a.seed < uint64(f.n); opts.Seed++ {
		p, err := g.Puzzle(ctx, opts)
		if err != nil {
			return err
		}
		p.Title = cmp.Or(rules.Title, fmt.Sprint("Letter Blocks ", opts.Seed))
		if err := a.savePuzzle(f, p, opts.Seed); err != nil {
			return err
		}
		if f.html == "" && !a.json {
			continue
		}
		e, err := explain.Explain(ctx, p, 0, opts)
		if err != nil {
			return err
		}
		sheets = append(sheets, render.Sheet{Puzzle: p, Explanation: e})
		report.Puzzles = append(report.Puzzles, puzzleJSON{opts.Seed, text.Strings(p.Words), e.Grade, newLayoutJSON(e.Layout), p.String()})
	}
	if f.toFolder {
		a.note("Wrote %s to %s.", text.Count(f.n, "puzzle"), f.path)
	}
	if f.html != "" {
		err = outfile.Write(f.html, render.HTML(sheets))
	}
	if err == nil && a.json {
		err = printJSON(a, report)
	}
	return err
}

func (a *app) savePuzzle(f generateFlags, p *puzzle.Puzzle, seed uint64) error {
	if !f.toFolder {
		if !a.json {
			a.print(p.String())
		}
		return nil
	}
	if err := os.MkdirAll(f.path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", f.path, plainCause(err))
	}
	return outfile.Write(filepath.Join(f.path, fmt.Sprintf("puzzle-%03d.txt", seed)), []byte(p.String()))
}

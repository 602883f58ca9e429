package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

const (
	mostPlanted      = 100_000
	usualSlipTimeout = 10 * time.Second
	answersHeader    = "file,formula,blocks,faces,words,seed,answer\n"
)

type plantFlags struct {
	job.PlantRequest
	n           int
	dir, length string
	cnf         bool
	timeout     duration
}

func (a *app) plantCommand() *cobra.Command {
	f := plantFlags{timeout: duration(usualSlipTimeout)}
	cmd := &cobra.Command{
		Use:   "plant -o DIR",
		Short: "Write hard random puzzles, to compare solvers on",
		Long: `Write random puzzles round a hidden layout, one for each seed, and list what is
known of their answers in answers.csv. By default a puzzle has as many words as
leave about one other layout by chance, which is where puzzles are hardest.`,
		Example: `  blocksat plant --blocks 12 --faces 12 -n 10 -o hard
  blocksat plant --blocks 8 --length 3-5 --impossible --cnf -o short
  blocksat bench hard --plot hard.svg`,
		Args: cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.IntVar(&f.Blocks, "blocks", 8, "the number of blocks, `N`")
	flags.IntVar(&f.Faces, "faces", 6, "faces on a block, `N`")
	flags.IntVarP(&f.n, "number", "n", 1, "write `N` puzzles")
	flags.StringVar(&f.length, "length", "", "letters in a word: `N`, or a range such as 3-5 (default: one a block)")
	flags.IntVar(&f.Words, "clues", 0, "give a puzzle `N` words (default: the hardest number)")
	flags.BoolVar(&f.Impossible, "impossible", false, "add a word that leaves no layout")
	flags.Uint64Var(&f.Seed, "seed", 1, "the seed of the first puzzle")
	flags.BoolVar(&f.cnf, "cnf", false, "write each puzzle's formula too")
	a.command(cmd, func(ctx context.Context, _ []string) error {
		if err := f.complete(flags.Changed("clues")); err != nil {
			return err
		}
		return a.plant(ctx, f)
	})
	cmd.PreRun = func(*cobra.Command, []string) { f.dir, a.outPath = a.outPath, "" }
	ownTimeout(cmd, &f.timeout, "with --impossible, give up on a puzzle's proof after this long")
	flags.Lookup("output").Usage = "write the files to the folder `DIR`"
	return cmd
}

// complete fills in the defaults that depend on other flags.
func (f *plantFlags) complete(hasClues bool) error {
	lengths := strings.SplitN(cmp.Or(f.length, strconv.Itoa(max(f.Blocks, 0))), "-", 2)
	var shortestErr, longestErr error
	f.Shortest, shortestErr = strconv.Atoi(lengths[0])
	f.Longest, longestErr = strconv.Atoi(lengths[len(lengths)-1])
	switch {
	case cmp.Or(shortestErr, longestErr) != nil:
		return fmt.Errorf("--length takes a number or a range such as 3-5, not %s", text.Quote(f.length))
	case f.dir == "" || f.dir == "-":
		return errors.New("plant writes several files, so it needs a folder: -o DIR")
	case f.n < 1 || f.n > mostPlanted:
		return fmt.Errorf("-n must be from 1 to %d", mostPlanted)
	}
	if !hasClues && f.Validate(1) == nil {
		f.Words = f.WordsAt(1)
	}
	f.Limit = time.Duration(f.timeout)
	return f.Validate(f.Words)
}

func (a *app) plant(ctx context.Context, f plantFlags) error {
	if err := a.files.Folder(f.dir); err != nil {
		return err
	}
	// The list keeps the puzzles of earlier runs, which are still in the folder.
	var rows []string
	list := filepath.Join(f.dir, "answers.csv")
	err := a.claims.Derived(list, func(content []byte) bool {
		earlier, isOurs := strings.CutPrefix(string(content), answersHeader)
		rows = strings.Fields(earlier)
		return isOurs
	})
	if err != nil {
		return err
	}
	written := map[string]bool{}
	var added []string
	for ; len(added) < f.n; f.Seed++ {
		a.progress.set(fmt.Sprintf("planted %d of %d puzzles", len(added), f.n))
		p, err := job.Plant(ctx, a.env(), f.PlantRequest)
		if err != nil {
			return err
		}
		row, err := a.writePlanted(ctx, f, p)
		if err != nil {
			return err
		}
		written[p.Name+".txt"], added = true, append(added, row)
	}
	rows = slices.DeleteFunc(rows, func(row string) bool {
		name, _, _ := strings.Cut(row, ",")
		return written[name] || !exists(filepath.Join(f.dir, name))
	})
	a.announce(list, fmt.Sprintf("Wrote %s, and the answers to %s.", text.Count(f.n, "puzzle"), list))
	return a.writeFile(list, []byte(answersHeader+strings.Join(append(rows, added...), "\n")+"\n"))
}

// writePlanted returns the puzzle's row of the list, in which nothing needs quotes.
func (a *app) writePlanted(ctx context.Context, f plantFlags, p job.Planted) (row string, _ error) {
	content, formulaName := []byte(p.String()), ""
	// The name says all that the content depends on, so any other content is the user's.
	isSame := func(old []byte) bool { return bytes.Equal(old, content) }
	if err := a.writeDerived(filepath.Join(f.dir, p.Name+".txt"), content, isSame); err != nil {
		return "", err
	}
	if f.cnf {
		formulaName = p.Name + ".cnf"
		encoding, err := job.Encode(ctx, a.env(), p.Puzzle, false)
		if err != nil {
			return "", err
		}
		var formula bytes.Buffer
		if err := encoding.Write(&formula); err != nil {
			return "", err
		}
		if err := a.writeDerived(filepath.Join(f.dir, formulaName), formula.Bytes(), isOwnFormula); err != nil {
			return "", err
		}
	}
	answer := string(p.Status)
	switch p.Status {
	case job.Solved:
		answer = "solvable"
	case job.Unknown:
		a.remark(p.Name + " is not proved impossible; --timeout gives the search more time")
	}
	const format = "%s.txt,%s,%d,%d,%d,%d,%s"
	return fmt.Sprintf(format, p.Name, formulaName, f.Blocks, f.Faces, len(p.Words), f.Seed, answer), nil
}

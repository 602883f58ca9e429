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
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/text"
)

const (
	usualSlipTimeout = 10 * time.Second
	answersHeader    = "file,formula,blocks,faces,words,seed,answer\n"
)

type plantFlags struct {
	blocks, faces, clues numbers
	n                    int
	seed                 uint64
	dir, length          string
	impossible, cnf      bool
	timeout              duration
}

func (a *app) plantCommand() *cobra.Command {
	f := plantFlags{blocks: numbers{8}, faces: numbers{6}, timeout: duration(usualSlipTimeout)}
	cmd := &cobra.Command{
		Use:   "plant -o DIR",
		Short: "Write hard random puzzles, to compare solvers on",
		Long: `Write random puzzles, one for each seed, with the layouts that they hide, and
list what is known of their answers in answers.csv. By default a puzzle has as
many words as leave about one other layout by chance, which is where puzzles
are hardest. --blocks, --faces and --clues take lists and ranges, such as
10,20,30 or 6..12, and give every combination.`,
		Example: `  blocksat plant --blocks 8 --length 3-5 --impossible --cnf -o short
  blocksat plant --blocks 6..12 --faces 10 -n 5 -o sizes
  blocksat bench sizes --plot growth.svg --by blocks`,
		Args: cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.Var(&f.blocks, "blocks", "the number of blocks, `N`")
	flags.Var(&f.faces, "faces", "faces on a block, `N`")
	flags.IntVarP(&f.n, "number", "n", 1, "write `N` puzzles of each size")
	flags.StringVar(&f.length, "length", "", "letters in a word: `N`, or a range such as 3-5 (default: one a block)")
	flags.Var(&f.clues, "clues", "give a puzzle `N` words (default: the hardest number)")
	flags.BoolVar(&f.impossible, "impossible", false, "add a word that leaves no layout")
	flags.Uint64Var(&f.seed, "seed", 1, "the seed of the first puzzle")
	flags.BoolVar(&f.cnf, "cnf", false, "write each puzzle's formula too")
	a.command(cmd, func(ctx context.Context, _ []string) error { return a.plant(ctx, f) })
	cmd.PreRun = func(*cobra.Command, []string) { f.dir, a.outPath = a.outPath, "" }
	ownTimeout(cmd, &f.timeout, "with --impossible, give up on a puzzle's proof after this long")
	flags.Lookup("output").Usage = "write the files to the folder `DIR`"
	return cmd
}

func (f plantFlags) validate() error {
	switch sizes := float64(len(f.blocks)) * float64(len(f.faces)) * float64(max(len(f.clues), 1)); {
	case f.dir == "" || f.dir == "-":
		return errors.New("plant writes several files, so it needs a folder: -o DIR")
	case f.n < 1 || float64(f.n)*sizes > mostNumbers:
		return fmt.Errorf("plant writes from 1 to %d puzzles, which is -n for each size", mostNumbers)
	}
	return nil
}

// shape has words as long as there are blocks, unless --length says otherwise.
func (f plantFlags) shape(blocks, faces int) (planted.Shape, error) {
	lengths := strings.SplitN(cmp.Or(f.length, strconv.Itoa(blocks)), "-", 2)
	shortest, shortestErr := strconv.Atoi(lengths[0])
	longest, longestErr := strconv.Atoi(lengths[len(lengths)-1])
	if cmp.Or(shortestErr, longestErr) != nil {
		return planted.Shape{}, fmt.Errorf("--length takes a number or a range such as 3-5, not %s", text.Quote(f.length))
	}
	shape := planted.Shape{Blocks: blocks, Faces: faces, Shortest: shortest, Longest: longest}
	return shape, shape.Validate(1)
}

// requests returns one for each combination of sizes, and each seed.
func (f plantFlags) requests() (all []job.PlantRequest, _ error) {
	if err := f.validate(); err != nil {
		return nil, err
	}
	for _, blocks := range f.blocks {
		for _, faces := range f.faces {
			shape, err := f.shape(blocks, faces)
			if err != nil {
				return nil, err
			}
			clues := f.clues
			if clues == nil {
				clues = numbers{shape.WordsAt(1)}
			}
			for _, words := range clues {
				if err := shape.Validate(words); err != nil {
					return nil, err
				}
				for i := range uint64(f.n) {
					all = append(all, job.PlantRequest{
						Shape: shape, Words: words, Seed: f.seed + i, Impossible: f.impossible, Limit: time.Duration(f.timeout),
					})
				}
			}
		}
	}
	return all, nil
}

func (a *app) plant(ctx context.Context, f plantFlags) error {
	requests, err := f.requests()
	if err != nil {
		return err
	}
	if err := a.files.Folder(f.dir); err != nil {
		return err
	}
	// The list keeps the puzzles of earlier runs, which are still in the folder.
	var rows []string
	list := filepath.Join(f.dir, "answers.csv")
	err = a.claims.Derived(list, func(content []byte) bool {
		earlier, isOurs := strings.CutPrefix(string(content), answersHeader)
		rows = strings.Fields(earlier)
		return isOurs
	})
	if err != nil {
		return err
	}
	written := map[string]bool{}
	var added []string
	for i, req := range requests {
		a.progress.set(fmt.Sprintf("planted %d of %d puzzles", i, len(requests)))
		p, err := job.Plant(ctx, a.env(), req)
		if err != nil {
			return err
		}
		row, err := a.writePlanted(ctx, f, req, p)
		if err != nil {
			return err
		}
		written[p.Name+".txt"], added = true, append(added, row)
	}
	rows = slices.DeleteFunc(rows, func(row string) bool {
		name, _, _ := strings.Cut(row, ",")
		return written[name] || !exists(filepath.Join(f.dir, name))
	})
	a.announce(list, fmt.Sprintf("Wrote %s, and the answers to %s.", text.Count(len(added), "puzzle"), list))
	return a.writeFile(list, []byte(answersHeader+strings.Join(append(rows, added...), "\n")+"\n"))
}

// writePlanted returns the puzzle's row of the list, in which nothing needs quotes.
func (a *app) writePlanted(ctx context.Context, f plantFlags, req job.PlantRequest, p job.Planted) (string, error) {
	// A name says all that the content depends on, so any other content is the user's.
	write := func(extension, content string) error {
		isSame := func(old []byte) bool { return string(old) == content }
		return a.writeDerived(filepath.Join(f.dir, p.Name+extension), []byte(content), isSame)
	}
	if err := cmp.Or(write(".txt", p.String()), write(".layout", p.Layout().String())); err != nil {
		return "", err
	}
	var formulaName string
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
	return fmt.Sprintf(format, p.Name, formulaName, req.Blocks, req.Faces, len(p.Words), req.Seed, answer), nil
}

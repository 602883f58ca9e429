package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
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

// A planting is one puzzle to write.
type planting struct {
	planted.Shape
	words int
	seed  uint64
}

// plantings returns one for each combination of sizes, and each seed.
func (f plantFlags) plantings() (all []planting, _ error) {
	sizes := float64(len(f.blocks)) * float64(len(f.faces)) * float64(max(len(f.clues), 1))
	if f.n < 1 || float64(f.n)*sizes > mostNumbers {
		return nil, fmt.Errorf("plant writes from 1 to %d puzzles, which is -n for each size", mostNumbers)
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
					all = append(all, planting{shape, words, f.seed + i})
				}
			}
		}
	}
	return all, nil
}

func (a *app) plant(ctx context.Context, f plantFlags) error {
	if f.dir == "" || f.dir == "-" {
		return errors.New("plant writes several files, so it needs a folder: -o DIR")
	}
	plantings, err := f.plantings()
	if err != nil {
		return err
	}
	if err := a.files.Folder(f.dir); err != nil {
		return err
	}
	// The list keeps the puzzles of earlier runs, which are still in the folder.
	var rows, added []string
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
	for i, one := range plantings {
		a.progress.set(fmt.Sprintf("planted %d of %d puzzles", i, len(plantings)))
		row, err := a.plantOne(ctx, f, one)
		if err != nil {
			return err
		}
		written[row[0]], added = true, append(added, strings.Join(row, ","))
	}
	rows = slices.DeleteFunc(rows, func(row string) bool {
		name, _, _ := strings.Cut(row, ",")
		return written[name] || !exists(filepath.Join(f.dir, name))
	})
	a.announce(list, fmt.Sprintf("Wrote %s, and the answers to %s.", text.Count(len(added), "puzzle"), list))
	return a.writeFile(list, []byte(answersHeader+strings.Join(append(rows, added...), "\n")+"\n"))
}

// plantOne writes a puzzle's files, and returns its row of the list, in which nothing needs quotes.
func (a *app) plantOne(ctx context.Context, f plantFlags, one planting) (row []string, err error) {
	p, name, answer := planted.New(one.Shape, one.words, one.seed), one.Name(one.words, one.seed), job.Status("solvable")
	if f.impossible {
		name += "-slip"
		answer, err = a.addSlip(ctx, &p, time.Duration(f.timeout))
	} else {
		err = p.WithAlphabet().Check(p.Layout())
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if answer == job.Unknown {
		a.remark(name + " is not proved impossible; --timeout gives the search more time")
	}
	// A name says all that the content depends on, so any other content is the user's.
	write := func(extension, content string) error {
		isSame := func(old []byte) bool { return string(old) == content }
		return a.writeDerived(filepath.Join(f.dir, name+extension), []byte(content), isSame)
	}
	err = cmp.Or(write(".txt", p.String()), write(".layout", p.Layout().String()))
	var formula string
	if f.cnf && err == nil {
		formula = name + ".cnf"
		err = a.writeFormula(ctx, filepath.Join(f.dir, formula), p.Puzzle)
	}
	return text.Strings([]any{name + ".txt", formula, one.Blocks, one.Faces, len(p.Words), one.seed, answer}), err
}

// addSlip draws puzzles and slips until only a search refutes one, or fails to decide it within the limit.
func (a *app) addSlip(ctx context.Context, p *planted.Planted, limit time.Duration) (job.Status, error) {
	const mostMisses = 1000 // ample: with words of three letters, about one slip in thirty leaves no layout
	for range mostMisses {
		slipped := p.WithSlip()
		limited, cancel := context.WithTimeout(ctx, cmp.Or(limit, math.MaxInt64))
		_, err := solve.Solve(limited, slipped, 1, a.env().Options)
		cancel()
		switch impossible, ok := errors.AsType[*puzzle.NoSolutionError](err); {
		case job.StatusOf(err) == "" || ctx.Err() != nil:
			return "", err
		case err != nil && (!ok || impossible.Searched):
			p.Puzzle = slipped
			return job.StatusOf(err), nil
		}
		*p = p.Again()
	}
	return "", puzzle.Remedy("clues").Errorf("%d slips in a row left a layout, or were plain to see", mostMisses)
}

func (a *app) writeFormula(ctx context.Context, path string, p *puzzle.Puzzle) error {
	encoding, err := solve.Encode(ctx, p, a.env().Options)
	if err != nil {
		return err
	}
	var formula bytes.Buffer
	if err := encoding.Write(&formula); err != nil {
		return err
	}
	return a.writeDerived(path, formula.Bytes(), isOwnFormula)
}

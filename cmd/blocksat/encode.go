package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
)

func (a *app) encodeCommand() *cobra.Command {
	var rules settings
	var set setFlags
	var first bool
	cmd := &cobra.Command{
		Use:   "encode [FILE | --set BLOCKS WORD]",
		Short: "Write a puzzle, or a word to spell, as DIMACS CNF",
		Long: `Write a question as DIMACS CNF, for any SAT solver. The comments carry the
question and the meaning of each variable, so decode needs only this file and
an answer. With --repeats yes and --blocks, the question is that of design.`,
		Example: `  blocksat encode examples/building-blocks.txt -o b.cnf
  blocksat encode --set "BO XK DQ CO" box
  blocksat encode examples/holidays.txt --repeats yes --blocks 14 --first`,
		Args: cobra.MaximumNArgs(1),
	}
	set.add(cmd)
	cmd.Flags().BoolVar(&first, "first", false,
		"with repeats, write the formula that is quickest to solve, not one whose models count layouts")
	addEncodingFlags(cmd.Flags(), &a.encoding)
	cmd.Flags().BoolVar(&a.encoding.Annotate, "annotate", false, "say before each group of clauses what it is for")
	rules.add(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		var e *encode.Encoding
		var err error
		if set.given(cmd) {
			e, err = a.encodeWord(ctx, set, rules, args)
		} else {
			e, err = a.encodePuzzle(ctx, argument(args, 0), rules, first)
		}
		if err != nil {
			return err
		}
		return e.Write(a)
	})
}

func (a *app) encodePuzzle(ctx context.Context, path string, rules settings, first bool) (*encode.Encoding, error) {
	p, err := a.readPuzzle(ctx, path, rules, puzzle.ReadOptions{})
	if err != nil {
		return nil, err
	}
	return job.Encode(ctx, a.env(), p, first)
}

func (a *app) encodeWord(ctx context.Context, set setFlags, rules settings, args []string) (*encode.Encoding, error) {
	if len(args) != 1 {
		return nil, errors.New("with a set of blocks, encode needs one WORD")
	}
	if a.encoding != (encode.Options{}) {
		return nil, errors.New("--cardinality, --counting, --symmetry, --candidates, --plain and --annotate " +
			"are for a puzzle, not for a set")
	}
	for _, s := range rules.given {
		if s.key != puzzle.KeyTurn && s.key != puzzle.KeyTiles {
			return nil, errors.New(s.flag + " is for a puzzle, not for a set of blocks")
		}
	}
	p, blocks, err := a.readBlocks(ctx, rules, set)
	if err != nil {
		return nil, err
	}
	word, err := puzzle.ReadWord(args[0], p, a.noteInput)
	if err != nil {
		return nil, err
	}
	return job.EncodeWord(a.env(), blocks.Layout, word)
}

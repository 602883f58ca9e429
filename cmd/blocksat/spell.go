package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

func (a *app) spellCommand() *cobra.Command {
	var rules settings
	var set setFlags
	var dict dictFlags
	var want job.Details
	var summary bool
	cmd := &cobra.Command{
		Use:   "spell [FILE | --set BLOCKS WORD...]",
		Short: "Say whether blocks can spell words",
		Long: `Print YES or NO for each word: can each of its letters come from a different block?

With --set or --set-file, the words are the arguments, or else standard input.
Without, FILE is the input of USACO's "Blocks": a count, four lines of six
letters, and the words. With --dict, the default backend is direct.`,
		Example: `  blocksat spell --set "BO XK DQ CO" --why box book
  blocksat spell --set "012345 012678" --turn 6/9 09 33
  blocksat spell --set-file examples/boggle.txt --odds quiet
  blocksat spell --set-file examples/boggle.txt --dict /usr/share/dict/words`,
	}
	set.add(cmd)
	cmd.Flags().BoolVar(&want.Why, "why", false, "show the block for each letter, or the reason for a NO")
	cmd.Flags().BoolVar(&want.Odds, "odds", false,
		"show the chance that one roll of all the blocks spells the word; with --summary, the words to expect")
	a.addFirstBlockFlag(cmd)
	dict.add(cmd, "print the words of `FILE` that can be spelled")
	cmd.Flags().BoolVar(&summary, "summary", false, "with --dict, score the set in place of listing the words")
	rules.add(cmd, puzzle.KeyTurn, puzzle.KeyTiles)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		if err := dict.validate(); err != nil {
			return err
		}
		switch {
		case summary && (dict.path == "" || want.Why):
			return errors.New("--summary needs --dict, and shows no word for --why to explain")
		case dict.path != "" && (len(args) > 0 || !set.given(cmd)):
			return errors.New("--dict needs --set or --set-file, and no other words")
		case !set.given(cmd) && len(args) > 1:
			return errors.New("spell takes one FILE, or words and the blocks to spell them with (see --set)")
		}
		p, err := a.readRules(ctx, rules)
		if err != nil {
			return err
		}
		if !set.given(cmd) {
			blocks, words, err := job.ReadUSACO(a.source(ctx, argument(args, 0)), p)
			if err != nil {
				return err
			}
			return a.spellWords(ctx, blocks, words, want)
		}
		owned, err := a.readSet(ctx, set, p)
		if err != nil {
			return err
		}
		blocks := job.Padded(owned.Layout, owned.Record.Faces)
		entries := a.dictionary(ctx, dict, rules)
		entries.Tiles = p.Tiles
		if summary {
			owned.Layout = blocks
			return a.summarize(ctx, owned, entries, want.Odds)
		}
		if dict.path != "" {
			return a.spellDictionary(ctx, blocks, entries, want)
		}
		words, err := a.readWords(ctx, args, slices.Concat(p.Tiles, blocks.Tiles()), a.wordOptions(rules))
		if err != nil {
			return err
		}
		return a.spellWords(ctx, blocks, words, want)
	})
}

func (a *app) readWords(
	ctx context.Context, args []string, named []puzzle.Letter, opts puzzle.ReadOptions,
) (words []puzzle.Word, _ error) {
	if len(args) == 0 || len(args) == 1 && args[0] == "-" {
		return job.ReadWordsFor(named, a.source(ctx, ""), opts)
	}
	for _, arg := range args {
		if exists(arg) && strings.ContainsAny(arg, "./") {
			return nil, fmt.Errorf("%s is a file, not a word; give it on standard input, or see --dict", arg)
		}
		// Commas separate words, unless spaces make the argument a phrase.
		parts := []string{arg}
		if strings.Contains(arg, ",") && !strings.Contains(arg, " ") {
			parts = strings.Split(strings.Trim(arg, ","), ",")
		}
		for _, part := range parts {
			w, err := puzzle.ReadWord(part, named, opts)
			if err != nil {
				return nil, err
			}
			words = append(words, w)
		}
	}
	return words, nil
}

func (a *app) spellWords(ctx context.Context, set puzzle.Layout, words []puzzle.Word, want job.Details) error {
	r, err := job.Spell(ctx, a.env(), set, words, job.Details{Why: want.Why || a.json, Odds: want.Odds})
	if r != nil {
		a.view().Spell(r.Words, want)
		a.printJSON(r)
	}
	return err
}

// spellDictionary prints as it reads.
func (a *app) spellDictionary(ctx context.Context, set puzzle.Layout, dict job.Dictionary, want job.Details) error {
	if !a.json {
		return job.SpellDictionary(ctx, a.env(), set, dict, want, a.view().Entry)
	}
	list := jsonList{key: "words", lineEnd: "\n"}
	want.Why = true
	err := job.SpellDictionary(ctx, a.env(), set, dict, want, func(w job.Word) { a.printItem(list, w) })
	if a.inList || job.StatusOf(err) != "" {
		a.openList(list)
		a.printJSON(struct{}{})
	}
	return err
}

func (a *app) summarize(ctx context.Context, set puzzle.Set, dict job.Dictionary, odds bool) error {
	s, err := job.Summarize(ctx, a.env(), set, dict, odds)
	if err == nil {
		a.view().Summary(s)
		a.printJSON(s)
	}
	return err
}

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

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

With --set or --set-file, the words are the arguments, those of @FILE, or else standard input.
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
		if !set.given(cmd) {
			return a.spellUSACO(ctx, argument(args, 0), rules, want)
		}
		p, owned, err := a.readBlocks(ctx, rules, set)
		if err != nil {
			return err
		}
		entries := a.dictionary(ctx, dict, p)
		entries.Tiles = p.Tiles
		if summary {
			return a.summarize(ctx, owned, entries, want.Odds)
		}
		if dict.path != "" {
			return a.spellDictionary(ctx, owned.Layout, entries, want)
		}
		words, err := a.readWords(ctx, args, p)
		if err != nil {
			return err
		}
		return a.spellWords(ctx, owned.Layout, words, want)
	})
}

func (a *app) spellUSACO(ctx context.Context, path string, rules settings, want job.Details) error {
	p, err := a.readRules(ctx, rules)
	if err != nil {
		return err
	}
	blocks, words, err := job.ReadUSACO(a.source(ctx, path), p)
	if err != nil {
		return err
	}
	return a.spellWords(ctx, blocks, words, want)
}

// readWords takes each argument as a phrase, as words between commas, or as a list in a file.
func (a *app) readWords(ctx context.Context, args []string, rules *puzzle.Puzzle) (words []puzzle.Word, _ error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	for _, arg := range args {
		source, opts := job.Text("the argument", arg), puzzle.ListOptions{Under: puzzle.KeyWords, Plain: true}
		switch path, isFile := strings.CutPrefix(arg, "@"); {
		case isFile && path != "" || arg == "-":
			source, opts = a.source(ctx, path), puzzle.ListOptions{OneLine: true}
		case exists(arg) && strings.ContainsAny(arg, "./"):
			return nil, fmt.Errorf("%s is a file, not a word; for its words write @%[1]s, or see --dict", arg)
		case strings.Contains(arg, " "):
			opts.Under = puzzle.KeyPhrases
		}
		more, err := job.ReadWords(a.env(), source, rules, opts)
		if err != nil {
			return nil, err
		}
		words = append(words, more...)
	}
	return words, nil
}

func (a *app) spellWords(ctx context.Context, set puzzle.Layout, words []puzzle.Word, want job.Details) error {
	r, err := job.Spell(ctx, a.env(), set, words, job.Details{Why: want.Why || a.json, Odds: want.Odds})
	if r != nil {
		a.view().Spell(r.Words, want, !a.toFile && term.IsTerminal(int(os.Stdout.Fd())))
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

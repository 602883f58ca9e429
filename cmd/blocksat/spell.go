package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/contest"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

func (a *app) spellCommand() *cobra.Command {
	var rules settings
	var set setFlags
	var dict dictFlags
	var why bool
	cmd := &cobra.Command{
		Use:   "spell [FILE | --set BLOCKS WORD...]",
		Short: "Say whether blocks can spell words",
		Long: `Print YES or NO for each word: can each of its letters come from a different block?

With --set or --set-file, the words are the arguments, or else standard input.
Without, FILE is the input of USACO's "Blocks": a count, four lines of six
letters, and the words. With --dict, the default backend is direct.`,
		Example: `  blocksat spell --set "BO XK DQ CO" --why box book
  blocksat spell --set "012345 012678" --turn 6/9 09 33
  blocksat spell --set-file examples/boggle.txt --dict /usr/share/dict/words`,
	}
	set.add(cmd)
	cmd.Flags().BoolVar(&why, "why", false, "show the block for each letter, or the reason for a NO")
	dict.add(cmd, "print the words of `FILE` that can be spelled")
	rules.add(cmd, puzzle.KeyTurn, puzzle.KeyTiles)
	return a.solvingCommand(cmd, func(ctx context.Context, args []string) error {
		switch err := dict.validate(); {
		case err != nil:
			return err
		case dict.path != "" && (len(args) > 0 || !set.given(cmd)):
			return errors.New("--dict needs --set or --set-file, and no other words")
		case !set.given(cmd) && len(args) > 1:
			return errors.New("spell takes one FILE, or words and the blocks to spell them with (see --set)")
		}
		p, err := a.readPuzzle(ctx, noFile, rules, puzzle.ReadOptions{RulesOnly: true})
		if err != nil {
			return err
		}
		var blocks puzzle.Layout
		var words []puzzle.Word
		if set.given(cmd) {
			blocks, err = a.readSet(ctx, set, p)
		} else {
			err = a.read(ctx, argument(args, 0), func(name string, r io.Reader) (err error) {
				blocks, words, err = contest.ReadBlocks(name, r, p)
				return err
			})
		}
		if err == nil && set.given(cmd) && dict.path == "" {
			words, err = a.readWords(ctx, args)
		}
		if err != nil {
			return err
		}
		if dict.path != "" && a.backend == "" {
			a.backend = string(solve.Direct)
		}
		speller, err := solve.NewSpeller(ctx, blocks, a.options())
		if err != nil {
			return err
		}
		if dict.path != "" {
			return a.spellDictionary(ctx, speller, dict, why)
		}
		return a.spellWords(ctx, speller, words, why)
	})
}

func (a *app) readWords(ctx context.Context, args []string) (words []puzzle.Word, err error) {
	if len(args) == 0 || len(args) == 1 && args[0] == "-" {
		err = a.read(ctx, "", func(name string, r io.Reader) (err error) {
			words, err = contest.ReadWords(name, r)
			return err
		})
		return words, err
	}
	for _, arg := range args {
		if _, err := os.Stat(arg); err == nil && strings.ContainsAny(arg, "./") {
			return nil, fmt.Errorf("%s is a file, not a word; give it on standard input, or see --dict", arg)
		}
		// Commas separate words, unless spaces make the argument a phrase.
		parts := []string{arg}
		if strings.Contains(arg, ",") && !strings.Contains(arg, " ") {
			parts = strings.Split(strings.Trim(arg, ","), ",")
		}
		for _, part := range parts {
			w, err := puzzle.ReadWord(part, a.remark)
			if err != nil {
				return nil, err
			}
			words = append(words, w)
		}
	}
	return words, nil
}

func yesNo(yes bool) string {
	if yes {
		return "YES"
	}
	return "NO"
}

func (a *app) spellWords(ctx context.Context, speller *solve.Speller, words []puzzle.Word, why bool) (err error) {
	var answers []spelled
	for _, w := range words {
		s := spelled{word: w}
		if s.spelling, err = speller.Spell(ctx, w); err != nil {
			break
		}
		if s.spelling == nil && (why || a.json) {
			s.reason = speller.WhyNot(w)
		}
		answers = append(answers, s)
	}
	a.printAnswers(answers, why)
	return err
}

func (a *app) printAnswers(answers []spelled, why bool) {
	if a.json {
		_ = printJSON(a, struct { // a failed write is reported when the output is closed
			Words []wordJSON `json:"words"`
		}{append([]wordJSON{}, cheatSheetJSON(answers)...)})
		return
	}
	if !why {
		for _, s := range answers {
			a.print(yesNo(s.spelling != nil), "\n")
		}
		return
	}
	width := wordWidth(answers)
	for _, s := range answers {
		a.print(render.Pad(yesNo(s.spelling != nil), len("YES  ")), render.Pad(s.word.String(), width), "  ", s.detail(), "\n")
	}
}

// spellDictionary prints as it reads, and so writes its JSON piece by piece.
func (a *app) spellDictionary(ctx context.Context, speller *solve.Speller, dict dictFlags, why bool) error {
	const opening = `{"words":[` + "\n"
	before := opening
	err := a.eachEntry(ctx, dict, func(entry *wordlist.Reader) error {
		if !why && !a.json {
			can, err := speller.CanSpell(ctx, entry.Word())
			if can {
				a.print(string(entry.Word()), "\n")
			}
			return err
		}
		spelling, err := speller.Spell(ctx, entry.Word())
		switch {
		case spelling == nil:
		case a.json:
			a.print(before)
			before, err = ",", printJSON(a, spelled{word: entry.Word(), spelling: spelling}.toJSON())
		default:
			a.print(string(entry.Word()), "  ", spelling.String(), "\n")
		}
		return err
	})
	if a.json && before == opening && err == nil {
		a.print(opening)
	}
	if a.json && a.wrote {
		a.print("]}\n")
	}
	return err
}

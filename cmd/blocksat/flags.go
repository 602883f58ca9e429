package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

var settingHelp = []struct {
	key  puzzle.Key
	help string
}{
	{puzzle.KeyBlocks, "the number of blocks, `N`"},
	{puzzle.KeyFaces, "faces on a block: `N`, or one number for each block (default 6)"},
	{puzzle.KeyAlphabet, "the `LETTERS` that may appear, such as A-Z"},
	{puzzle.KeyOmit, "`LETTERS` to take out of the alphabet"},
	{puzzle.KeyWords, "more `WORDS` that can be spelled, or @FILE"},
	{puzzle.KeyPhrases, "a `PHRASE` that can be spelled, or @FILE with one a line"},
	{puzzle.KeyNot, "`WORDS` that cannot be spelled, or @FILE"},
	{puzzle.KeyKnown, "`LETTERS` that share a block; give it once for each block"},
	{puzzle.KeyTurn, "`LETTERS` that are one face, turned, such as 6/9"},
	{puzzle.KeyTiles, "`FACES` of several characters, such as Qu"},
	{puzzle.KeyRepeats, "whether a letter may be on several faces: `yes|no`"},
	{puzzle.KeyEach, "a `RULE` that every block meets, such as \"at least 1 of A E I O U\""},
	{puzzle.KeySome, "a `RULE` that at least one block meets, such as \"exactly 4 of A E I O U\""},
	{puzzle.KeyExcept, "exactly `N` of the words cannot be spelled"},
	{puzzle.KeyTitle, "the puzzle's `TITLE`"},
}

// settings are the flags that say how to read a puzzle.
type settings struct {
	given []setting // in the order given
}

type setting struct {
	key         puzzle.Key
	flag, value string
}

// add gives cmd a flag for each of the keys, or for every key if none is named, and --fold-accents.
func (s *settings) add(cmd *cobra.Command, keys ...puzzle.Key) {
	s.addAs(cmd, puzzle.KeyFoldAccents, string(puzzle.KeyFoldAccents), "read the words without their accents: É as E")
	for _, h := range settingHelp {
		if len(keys) == 0 || slices.Contains(keys, h.key) {
			s.addAs(cmd, h.key, string(h.key), h.help)
		}
	}
}

func (s *settings) addAs(cmd *cobra.Command, key puzzle.Key, flag, help string) {
	define := cmd.Flags().Func
	if key == puzzle.KeyFoldAccents {
		define = cmd.Flags().BoolFunc
	}
	define(flag, help, func(value string) error {
		s.given = append(s.given, setting{key, "--" + flag, value})
		return nil
	})
}

func (s settings) has(keys ...puzzle.Key) bool {
	return slices.ContainsFunc(s.given, func(one setting) bool { return slices.Contains(keys, one.key) })
}

// sources opens each @FILE when its turn comes.
func (a *app) sources(ctx context.Context, s settings) (list []job.Setting) {
	for _, one := range s.given {
		value := job.Text(one.flag, one.value)
		if path, isFile := strings.CutPrefix(one.value, "@"); isFile && one.key != puzzle.KeyTitle {
			value = a.source(ctx, path)
		}
		list = append(list, job.Setting{Key: one.key, Value: value})
	}
	return list
}

var noFile = job.Text("the flags", "")

// readRules reads a puzzle with no file, which need have no words.
func (a *app) readRules(ctx context.Context, s settings) (*puzzle.Puzzle, error) {
	return a.readPuzzle(ctx, "", s, puzzle.ReadOptions{RulesOnly: true})
}

// readPuzzle reads a puzzle file and applies the flags to it.
func (a *app) readPuzzle(ctx context.Context, path string, s settings, o puzzle.ReadOptions) (*puzzle.Puzzle, error) {
	file := a.source(ctx, path)
	switch {
	case path != "":
	case o.RulesOnly:
		file = noFile
	case s.has(puzzle.KeyWords, puzzle.KeyPhrases):
		file.Open = func() (io.ReadCloser, error) { return a.openSpareStdin(ctx) }
		if !stdinHasData() {
			file = noFile
		}
	}
	return job.ReadPuzzle(a.env(), file, a.sources(ctx, s), o)
}

// readPuzzleAndSet reads a puzzle whose phrases may use the signs and pictures
// of a set, and that set, to which the puzzle's turn and tiles apply. Any drawings are to match it.
func (a *app) readPuzzleAndSet(
	ctx context.Context, path string, s settings, f setFlags, show *showFlags, o puzzle.ReadOptions,
) (p *puzzle.Puzzle, set puzzle.Set, err error) {
	o.Set = func(rules *puzzle.Puzzle) (_ puzzle.Set, err error) {
		set, err = a.readSet(ctx, f, rules)
		return set, err
	}
	if p, err = a.readPuzzle(ctx, path, s, o); err != nil || show == nil {
		return p, set, err
	}
	return p, set, a.match(show, set)
}

// readBlocks reads a set to spell with. The rules have its signs and pictures among their tiles.
func (a *app) readBlocks(ctx context.Context, s settings, f setFlags) (*puzzle.Puzzle, puzzle.Set, error) {
	p, set, err := a.readPuzzleAndSet(ctx, "", s, f, nil, puzzle.ReadOptions{RulesOnly: true})
	if err != nil {
		return nil, set, err
	}
	set.Layout = job.Padded(set.Layout, set.Record.Faces)
	return p.After(&puzzle.Puzzle{Tiles: set.Layout.Tiles()}), set, nil
}

// openSpareStdin adds standard input to the words of the flags, unless a flag has taken it.
func (a *app) openSpareStdin(ctx context.Context) (io.ReadCloser, error) {
	if a.readStdin {
		return noFile.Open()
	}
	stdin, err := a.openStdin(ctx)
	if err != nil {
		return nil, err
	}
	content := bufio.NewReader(stdin)
	if _, empty := content.Peek(1); empty == nil {
		a.remark("the words of the flags are added to the puzzle on standard input")
	}
	return io.NopCloser(content), nil
}

// onePuzzleFile is the rule for the arguments of a command that reads a puzzle.
func onePuzzleFile(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errors.New("want one FILE; to give the words themselves, put them in quotes after --words")
	}
	return nil
}

// setFlags name a set of blocks.
type setFlags struct {
	inline []string
	paths  []string
}

func (f *setFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.inline, "set", nil, "the `BLOCKS`, separated by spaces, such as \"BO XK DQ\"")
	cmd.Flags().StringArrayVar(&f.paths, "set-file", nil,
		"read the blocks from `FILE`, one a line, such as the output of solve")
	cmd.MarkFlagsMutuallyExclusive("set", "set-file")
}

func (setFlags) given(cmd *cobra.Command) bool {
	return cmd.Flags().Changed("set") || cmd.Flags().Changed("set-file")
}

// readSet has the set's own labels number its blocks, unless a flag says otherwise.
func (a *app) readSet(ctx context.Context, f setFlags, rules *puzzle.Puzzle) (puzzle.Set, error) {
	source := job.Text("--set", strings.Join(f.inline, " "))
	paths := f.paths
	for _, value := range f.inline {
		if path, isFile := strings.CutPrefix(value, "@"); isFile {
			paths = append(paths, path)
		}
	}
	switch {
	case len(paths) > 1, len(paths) == 1 && len(f.inline) > 1:
		return puzzle.Set{}, errors.New("a set comes from one file; to join two, copy their blocks into one")
	case len(paths) == 1:
		source = a.source(ctx, paths[0])
	}
	set, err := job.ReadSet(a.env(), source, rules)
	if a.numbers == nil {
		a.numbers = set.Numbers
	}
	return set, err
}

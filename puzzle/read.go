package puzzle

import (
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/paste"
	"github.com/blocksat/blocksat/internal/text"
)

// A Setting gives a key's value from outside the file, as a flag does. It
// replaces a single value, and adds to a list.
type Setting struct {
	Key    Key
	Source string // what errors call it
	Value  io.Reader
}

// ReadOptions adjusts the readers. The zero value reads a puzzle to solve.
type ReadOptions struct {
	Settings []Setting
	// Design makes repeats the default, and takes a bare list to be of names and greetings, never a page.
	Design bool
	// Phrases says that each line of such a list is one phrase.
	Phrases bool
	// RulesOnly accepts a file with no words, for which repeats are the default. It leaves validation to the caller.
	RulesOnly bool
	// Exact is for text that blocksat wrote. It goes to the grammar without being imported.
	Exact bool
	// FoldAccents reads the É of a word or phrase as E.
	FoldAccents bool
	// Set, if not nil, gives a set of blocks whose signs and pictures the words may
	// use. It is called once, with the rules, before the words are read.
	Set func(rules *Puzzle) (Layout, error)
	// Note, if set, hears of everything that was dropped or set aside.
	Note func(Note)
}

// A Note has the fields At, with a Source and a Line, and Text.
type Note = text.Note

// A Question says that a text has several plausible readings. Its fields are Doubt and Readings,
// each of which has a Label and the Text to put in place of the whole. An [Error] round it gives the line.
type Question = paste.Question

// A Reading is one thing that a text may mean.
type Reading = paste.Reading

// Parse reads a puzzle from a string.
func Parse(s string) (*Puzzle, error) { return Read("puzzle", strings.NewReader(s), ReadOptions{}) }

// Read reads a puzzle file, or loose text such as a bare list or a pasted page. Errors are
// of type [Error], with name, the line and the cause, which may be a *[Question].
func Read(name string, r io.Reader, opts ReadOptions) (*Puzzle, error) {
	rd := newReader(opts)
	sources, err := readSources(append([]Setting{{Source: name, Value: r}}, opts.Settings...))
	if err != nil {
		return nil, err
	}
	// Tiles decide how the other rules split their letters, and the set how the words do.
	otherRules := slices.DeleteFunc(slices.Clone(paste.Keys), func(key string) bool {
		return Key(key).isList() || Key(key) == KeyTiles
	})
	for _, keys := range [][]string{{string(KeyTiles)}, otherRules} {
		if err := rd.readAll(sources, keys); err != nil {
			return nil, err
		}
	}
	if err := rd.settleRules(); err != nil {
		return nil, err
	}
	if err := rd.readAll(sources, nil); err != nil {
		return nil, err
	}
	if opts.RulesOnly {
		if len(rd.puzzle.Words) == 0 && !rd.hasRepeats {
			rd.puzzle.Repeats = true
		}
		return rd.puzzle, nil
	}
	return rd.finish(sources[0].File)
}

// A source is the text of a file, or of a setting with its key.
type source struct {
	text.File
	key Key
}

func readSources(settings []Setting) (sources []source, _ error) {
	for i, s := range settings {
		if i > 0 && !slices.Contains(paste.Keys, string(s.Key)) || s.Value == nil {
			return nil, text.Place{Source: s.Source}.Errorf("no such setting: %s", text.Quote(string(s.Key)))
		}
		file, err := text.ReadFile(s.Source, s.Value)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source{file, s.Key})
	}
	return sources, nil
}

// readAll reads some keys of every source or, for nil, their words.
func (rd *reader) readAll(sources []source, keys []string) (err error) {
	wanted := func(key Key) bool { return keys == nil && key.isList() || slices.Contains(keys, string(key)) }
	for _, s := range sources {
		if s.key != "" && !wanted(s.key) {
			continue
		}
		if !rd.Exact {
			opts := rd.importOptions()
			opts.Key, opts.Only = string(s.key), keys
			if s.File, err = paste.Puzzle(s.File, opts); err != nil {
				return err
			}
		}
		if err := rd.parse(s, wanted); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) importOptions() paste.Options {
	opts := paste.Options{Design: rd.Design, Phrases: rd.Phrases, Note: rd.note}
	for _, l := range slices.Concat(rd.puzzle.Tiles, rd.named) {
		opts.Named = append(opts.Named, string(l))
	}
	return opts
}

func (rd *reader) settleRules() (err error) {
	p := rd.puzzle
	if at, inFile := rd.single[KeyFaces]; inFile && p.Blocks > 0 {
		if err := p.validateSizes(); err != nil {
			return at.Errorf("%w", err)
		}
	}
	var set Layout
	if rd.Set != nil {
		set, err = rd.Set(p)
	}
	rd.named = slices.Concat(p.Tiles, set.Tiles())
	return err
}

func (rd *reader) finish(file text.File) (*Puzzle, error) {
	if len(rd.puzzle.Words) == 0 {
		last := text.Line{Place: text.Place{Source: file.Source, Line: 1}}
		for last = range file.Lines() { //nolint:revive // only the last is wanted
		}
		if last.Text == "" {
			return nil, last.Errorf("the file is empty; a puzzle needs words")
		}
		return nil, last.Errorf("the puzzle has no words")
	}
	if err := rd.puzzle.Validate(); err != nil {
		return nil, text.Place{Source: file.Source}.Errorf("%w", err)
	}
	return rd.puzzle, nil
}

package job

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/contest"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Source is some input, which is opened only when its turn comes.
type Source struct {
	Name string // what errors call it
	Open func() (io.ReadCloser, error)
}

// Text returns a source that holds a string.
func Text(name, content string) Source {
	return Source{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
}

// Given reports whether there is such input.
func (s Source) Given() bool { return s.Open != nil }

func (s Source) read(parse func(name string, r io.Reader) error) error {
	r, err := s.Open()
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }() // it was only read
	return parse(s.Name, r)
}

// A Setting gives the value of a key from outside the puzzle file.
type Setting struct {
	Key   puzzle.Key
	Value Source
}

// ReadPuzzle reads a puzzle file and applies the settings to it. For phrases
// that use the signs and pictures of a set, call [ReadSet] from the options' Set.
func ReadPuzzle(env Env, file Source, settings []Setting, opts puzzle.ReadOptions) (p *puzzle.Puzzle, err error) {
	opts.Note = env.Note
	for _, s := range settings {
		value, err := s.Value.Open()
		if err != nil {
			return nil, err
		}
		defer func() { _ = value.Close() }() // it was only read
		opts.Settings = append(opts.Settings, puzzle.Setting{Key: s.Key, Source: s.Value.Name, Value: value})
	}
	err = file.read(func(name string, r io.Reader) error {
		p, err = puzzle.Read(name, r, opts)
		return err
	})
	return p, err
}

// ReadSet reads a set of blocks, one a line.
func ReadSet(env Env, file Source, rules *puzzle.Puzzle) (set puzzle.Layout, err error) {
	err = file.read(func(name string, r io.Reader) error {
		set, err = puzzle.ReadOptions{Note: env.Note}.ReadLayout(name, r, rules)
		return err
	})
	return set, err
}

// ParseSet reads a set of blocks that is typed on one line.
func ParseSet(env Env, line string, rules *puzzle.Puzzle) (puzzle.Layout, error) {
	set, err := puzzle.ReadOptions{Note: env.Note}.ParseLayout(line, rules)
	// "ABC/DEF" and "[AB] [CD]" are well formed, but may not mean what was meant.
	oneBlock := len(set) == 1 && strings.Contains(line, "/")
	oneFaceEach := slices.ContainsFunc(set.Tiles(), puzzle.Letter.IsTile) && len(slices.Concat(set...)) == len(set)
	if oneBlock || oneFaceEach {
		blocks := strings.Join(text.Strings(set), "; ")
		env.note(fmt.Sprintf("the set is read as %s: %s", text.Count(len(set), "block"), blocks))
	}
	return set, err
}

// ReadWordsFor reads words to spell with a set.
func ReadWordsFor(set puzzle.Layout, file Source, opts puzzle.ReadOptions) (words []puzzle.Word, err error) {
	err = file.read(func(name string, r io.Reader) error {
		words, err = contest.ReadWordsFor(set, name, r, opts)
		return err
	})
	return words, err
}

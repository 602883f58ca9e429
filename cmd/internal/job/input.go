package job

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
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

// Read opens a source for a parser, and closes it again.
func Read[T any](s Source, parse func(name string, r io.Reader) (T, error)) (parsed T, err error) {
	r, err := s.Open()
	if err != nil {
		return parsed, err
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
func ReadPuzzle(env Env, file Source, settings []Setting, opts puzzle.ReadOptions) (*puzzle.Puzzle, error) {
	opts.Note = env.Note
	for _, s := range settings {
		value, err := s.Value.Open()
		if err != nil {
			return nil, err
		}
		defer func() { _ = value.Close() }() // it was only read
		opts.Settings = append(opts.Settings, puzzle.Setting{Key: s.Key, Source: s.Value.Name, Value: value})
	}
	return Read(file, func(name string, r io.Reader) (*puzzle.Puzzle, error) { return puzzle.Read(name, r, opts) })
}

// ReadSet reads a set of blocks.
func ReadSet(env Env, file Source, rules *puzzle.Puzzle) (puzzle.Set, error) {
	return Read(file, func(name string, r io.Reader) (puzzle.Set, error) {
		return puzzle.ReadSet(name, r, rules, puzzle.ReadOptions{Note: env.Note})
	})
}

// ReadWords reads words to spell, which may use the signs and pictures of the rules' Tiles.
func ReadWords(env Env, file Source, rules *puzzle.Puzzle, opts puzzle.ListOptions) ([]puzzle.Word, error) {
	opts.Repeats, opts.Note = true, env.Note
	return Read(file, func(name string, r io.Reader) ([]puzzle.Word, error) {
		words, err := puzzle.ReadWords(name, r, rules, opts)
		if err == nil && len(words) == 0 {
			err = &puzzle.Error{Source: name, Err: errors.New("there is no word to spell")}
		}
		return words, err
	})
}

// IfUnique returns options that take the one plain list of a page if it has exactly one layout.
// Any further rule in the page's prose could then only confirm that layout.
func IfUnique(ctx context.Context, env Env) puzzle.ReadOptions {
	return puzzle.ReadOptions{Confirm: func(p *puzzle.Puzzle) bool {
		r, err := solve.Solve(ctx, p, 2, solve.Options{Backend: env.Options.Backend})
		return err == nil && r.Unique()
	}}
}

package job

import (
	"context"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/paste"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/generate"
)

// A name's puzzle has a block for each of its letters, within these bounds. Two blocks have
// too few words, and the built-in ones are too short for seven.
const shortestName, longestName = 3, 6

// A Pupil is one entry of a class list.
type Pupil struct {
	Name string      // as it was typed
	Clue puzzle.Word // the first name, without punctuation
}

// ReadClass reads a list of names. Unlike a puzzle's words, they keep their punctuation, and may come twice.
func ReadClass(env Env, list Source, foldAccents bool) ([]Pupil, error) {
	file, err := Read(list, text.ReadFile)
	if err != nil {
		return nil, err
	}
	note := func(at text.Place, note string) { env.note(puzzle.Note{At: at, Text: note}) }
	if file, err = paste.Puzzle(file, paste.Options{Design: true, Phrases: true, Note: note}); err != nil {
		return nil, err
	}
	return pupilsIn(file, foldAccents)
}

// pupilsIn reads a list that has been imported.
func pupilsIn(file text.File, foldAccents bool) (class []Pupil, _ error) {
	rows := 0
	for line := range file.Lines() {
		content, _ := text.CutComment(strings.TrimPrefix(line.Text, "words:"))
		names, err := text.Fields(content)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		rows += min(1, len(names))
		for _, name := range names {
			first, _, _ := strings.Cut(name.Text, " ")
			clue, err := puzzle.ReadWord(first, nil, puzzle.ReadOptions{FoldAccents: foldAccents})
			if err != nil || strings.HasSuffix(first, ":") {
				return nil, line.Errorf("%s is not a name", text.Quote(name.Text))
			}
			class = append(class, Pupil{name.Text, clue})
		}
	}
	switch at := (text.Place{Source: file.Source}); {
	case rows == 0:
		return nil, at.Errorf("the class list has no names")
	case rows > 1 && len(class) > rows: // "Smith, John" may be one pupil or two
		return nil, at.Errorf("a line has several names; give each pupil a line, first name first, with no comma")
	}
	return class, nil
}

// puzzle sets one that needs the pupil's name.
func (p Pupil) puzzle(ctx context.Context, spec generate.Spec, opts solve.Options) (*puzzle.Puzzle, error) {
	spec.Include = append(slices.Clip(spec.Include), p.Clue)
	chosen := spec.Blocks == 0 && len(spec.Faces) < 2
	if chosen {
		for _, w := range spec.Include {
			spec.Blocks = min(max(spec.Blocks, text.Length(string(w)), shortestName), longestName)
		}
	}
	for ; ; spec.Blocks++ {
		generator, err := generate.New(spec)
		if err != nil {
			return nil, err
		}
		// The shortest words lack some letters, such as the Z that would tell Z from Ë in Zoë.
		found, err := generator.Puzzle(ctx, opts)
		if !chosen || spec.Blocks > shortestName || StatusOf(err) != Impossible {
			return found, err
		}
	}
}

package job

import (
	"context"
	"io"
	"slices"
	"strings"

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
func ReadClass(env Env, list Source, rules *puzzle.Puzzle) ([]Pupil, error) {
	return Read(list, func(name string, r io.Reader) (class []Pupil, _ error) {
		var lines []int
		opts := puzzle.ListOptions{Under: puzzle.KeyPhrases, Note: env.Note}
		err := puzzle.ReadList(name, r, opts, func(e puzzle.Entry) error {
			first, _, _ := strings.Cut(e.Text, " ")
			clue, err := puzzle.ReadWord(first, rules, nil)
			if err != nil || strings.ContainsAny(e.Text, ",:0123456789") {
				return text.Place{Source: name, Line: e.Line}.Errorf("%s is not a name; "+eachPupil, text.Quote(e.Text))
			}
			class, lines = append(class, Pupil{strings.TrimSpace(e.Text + " " + e.Surname), clue}), append(lines, e.Line)
			return nil
		})
		switch rows := len(slices.Compact(lines)); {
		case err != nil:
			return nil, err
		case rows == 0:
			return nil, text.Place{Source: name}.Errorf("the class list has no names")
		case rows < len(class): // "Smith, John" may be one pupil or two
			return nil, text.Place{Source: name}.Errorf("a line has several names; " + eachPupil)
		}
		return class, nil
	})
}

const eachPupil = "give each pupil a line, first name first, with no comma, and start a heading with #"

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

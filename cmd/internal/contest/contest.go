// Package contest reads the inputs of two programming contests: USACO 2022
// February Bronze "Blocks", and Codeforces 1397A "Juggling Letters".
package contest

import (
	"io"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// input is the entries that are still to be read.
type input []text.Line

func newInput(name string, r io.Reader) (in input, _ error) {
	err := puzzle.ReadList(name, r, puzzle.ListOptions{Under: puzzle.KeyWords, Plain: true}, func(e puzzle.Entry) error {
		in = append(in, text.Line{Place: text.Place{Source: name, Line: e.Line}, Text: e.Text})
		if len(in) > puzzle.MaxWords {
			return text.Place{Source: name}.Errorf("there are more words than the limit of %d", puzzle.MaxWords)
		}
		return nil
	})
	if err == nil && len(in) == 0 {
		err = text.Place{Source: name, Line: 1}.Errorf("the file is empty")
	}
	return in, err
}

// take returns the next entries, for as long as a test holds.
func (in *input) take(holds func(text.Line) bool) (taken input) {
	for len(*in) > 0 && holds((*in)[0]) {
		taken, *in = append(taken, (*in)[0]), (*in)[1:]
	}
	return taken
}

// line returns the entries of the next line, joined.
func (in *input) line() text.Line {
	at := (*in)[0].Place
	return text.Line{Place: at, Text: text.Spaced(in.take(func(e text.Line) bool { return e.Place == at }))}
}

func (in *input) count(what string) (int, text.Place, error) {
	line := in.line()
	n, ok := text.AsCount(line.Text)
	if !ok {
		return 0, line.Place, line.Errorf("want the number of %s, not %s", what, text.Quote(line.Text))
	}
	return n, line.Place, nil
}

// words wants as many as a count has promised. It refuses punctuation, since a judge's input has none.
func (in input) words(counted text.Place, promised int, noun string) (words []puzzle.Word, _ error) {
	for _, e := range in {
		if bad := text.FirstNonLetter(strings.ReplaceAll(e.Text, " ", "")); bad != "" {
			return nil, e.Errorf("%s in %s is not a letter", text.Quote(bad), text.Quote(e.Text))
		}
		words = append(words, puzzle.Word(e.Text))
	}
	if len(words) != promised {
		return nil, counted.Miscount(promised, noun, len(words))
	}
	return words, nil
}

// ReadBlocks reads a count, four lines of six letters, and that many words.
// The Turn and Tiles of rules apply to the blocks.
func ReadBlocks(name string, r io.Reader, rules *puzzle.Puzzle) (set puzzle.Layout, _ []puzzle.Word, _ error) {
	const blocks, faces = 4, 6
	const otherBlocks puzzle.Remedy = "set"
	in, err := newInput(name, r)
	if err != nil {
		return nil, nil, err
	}
	n, at, err := in.count("words")
	if err != nil {
		return nil, nil, otherBlocks.Errorf("%w", err)
	}
	for range blocks {
		if len(in) == 0 {
			return nil, nil, at.Errorf("want %d blocks after the count, but %s follow%s",
				blocks, text.Count(len(set), "line"), text.Plural(len(set), "s", ""))
		}
		line := in.line()
		block, err := puzzle.ParseLayout("block: "+line.Text, rules)
		if err != nil || len(block) != 1 || len(block[0]) != faces {
			return nil, nil, otherBlocks.Errorf("%w",
				line.Errorf("want a block of %d letters, not %s", faces, text.Quote(line.Text)))
		}
		set = append(set, block...)
	}
	words, err := in.words(at, n, "word")
	return set, words, err
}

// ReadJuggling reads a count of cases, each a count of strings and the strings.
func ReadJuggling(name string, r io.Reader) (cases [][]puzzle.Word, _ error) {
	in, err := newInput(name, r)
	if err != nil {
		return nil, err
	}
	n, at, err := in.count("cases")
	if err != nil {
		return nil, err
	}
	for len(in) > 0 {
		strs, err := in.jugglingCase()
		if err != nil {
			return nil, err
		}
		cases = append(cases, strs)
	}
	if len(cases) != n {
		return nil, at.Miscount(n, "case", len(cases))
	}
	return cases, nil
}

// jugglingCase reads up to the next number, so that a wrong count is caught where it stands.
func (in *input) jugglingCase() ([]puzzle.Word, error) {
	n, at, err := in.count("strings")
	if err != nil {
		return nil, err
	}
	if n == 0 {
		return nil, at.Errorf("a case needs at least one string")
	}
	return in.take(func(e text.Line) bool { return !text.IsNumber(e.Text) }).words(at, n, "string")
}

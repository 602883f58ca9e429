// Package contest reads the inputs of two programming contests: USACO 2022
// February Bronze "Blocks", and Codeforces 1397A "Juggling Letters".
package contest

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// input is the lines that are still to be read.
type input struct {
	rest  text.File
	ahead text.Line       // the next, which is empty at the end
	named []puzzle.Letter // the signs and pictures that words may use
	opts  puzzle.ReadOptions
}

func newInput(name string, r io.Reader, named []puzzle.Letter, opts puzzle.ReadOptions) (*input, error) {
	file, err := text.ReadFile(name, r)
	in := &input{rest: file, named: named, opts: opts}
	in.next()
	if err == nil && !in.more() {
		err = text.Place{Source: name, Line: 1}.Errorf("the file is empty")
	}
	return in, err
}

func (in *input) more() bool { return in.ahead.Text != "" }

func (in *input) next() text.Line {
	line := in.ahead
	for in.ahead = (text.Line{}); !in.more() && in.rest.Text != ""; in.rest.First++ {
		in.ahead.Place = text.Place{Source: in.rest.Source, Line: in.rest.First}
		in.ahead.Text, in.rest.Text, _ = strings.Cut(in.rest.Text, "\n")
		content, _ := text.CutComment(in.quoted(strings.TrimSpace(in.ahead.Text)))
		in.ahead.Text = text.TrimCells(content)
	}
	return line
}

// quoted makes one phrase of a line with the set's picture or #, unless it has quotes.
func (in *input) quoted(line string) string {
	isBusy := func(l puzzle.Letter) bool {
		return l.IsPicture() || l.IsTile() || l == "#" && !strings.HasPrefix(line, "# ")
	}
	if strings.ContainsAny(line, "#([") && !strings.ContainsAny(line, text.Quotes) &&
		slices.ContainsFunc(puzzle.Word(line).LettersWith(in.named), isBusy) {
		return `"` + line + `"`
	}
	return line
}

func (in *input) count(what string) (int, text.Place, error) {
	line := in.next()
	n, ok := text.AsCount(line.Text)
	if !ok {
		return 0, line.Place, line.Errorf("want the number of %s, not %s", what, text.Quote(line.Text))
	}
	return n, line.Place, nil
}

func (in *input) words() ([]puzzle.Word, error) {
	line := in.next()
	content, _ := text.CutMarker(line.Text)
	fields, err := text.Fields(content)
	if err != nil {
		return nil, line.Errorf("%w", err)
	}
	words := make([]puzzle.Word, len(fields))
	for i, f := range fields {
		words[i], err = in.word(f.Text)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
	}
	return words, nil
}

// word refuses the punctuation that a phrase would drop, since a judge's input has none.
func (in *input) word(typed string) (puzzle.Word, error) {
	bad := text.FirstNonLetter(strings.ReplaceAll(typed, " ", ""))
	if bad == "" && !in.opts.FoldAccents {
		return puzzle.Word(typed), nil
	}
	opts, dropped := in.opts, false
	opts.Note = func(puzzle.Note) { dropped = true }
	word, err := puzzle.ReadWord(typed, in.named, opts)
	if err != nil || dropped {
		return "", fmt.Errorf("%s in %s is not a letter", text.Quote(bad), text.Quote(typed))
	}
	return word, nil
}

func (in *input) allWords() ([]puzzle.Word, error) {
	var all []puzzle.Word
	for in.more() {
		words, err := in.words()
		if err != nil {
			return nil, err
		}
		all = append(all, words...)
		if len(all) > puzzle.MaxWords {
			whole := text.Place{Source: in.rest.Source}
			return nil, whole.Errorf("there are more words than the limit of %d", puzzle.MaxWords)
		}
	}
	return all, nil
}

func miscount(at text.Place, promised int, noun string, found int) error {
	return at.Errorf("the count says %s, but %d follow%s",
		text.Count(promised, noun), found, text.Plural(found, "s", ""))
}

// ReadBlocks reads a count, four lines of six letters, and that many words.
// The Turn and Tiles of rules apply to the blocks.
func ReadBlocks(name string, r io.Reader, rules *puzzle.Puzzle) (puzzle.Layout, []puzzle.Word, error) {
	const blocks, faces = 4, 6
	const otherBlocks puzzle.Remedy = "set"
	in, err := newInput(name, r, nil, puzzle.ReadOptions{})
	if err != nil {
		return nil, nil, err
	}
	n, at, err := in.count("words")
	if err != nil {
		return nil, nil, otherBlocks.Errorf("%w", err)
	}
	var set puzzle.Layout
	for range blocks {
		if !in.more() {
			return nil, nil, at.Errorf("want %d blocks after the count, but %s follow%s",
				blocks, text.Count(len(set), "line"), text.Plural(len(set), "s", ""))
		}
		line := in.next()
		content, _ := text.CutMarker(line.Text)
		block, err := puzzle.ParseLayout("block: "+content, rules)
		if err != nil || len(block) != 1 || len(block[0]) != faces {
			return nil, nil, otherBlocks.Errorf("%w",
				line.Errorf("want a block of %d letters, not %s", faces, text.Quote(line.Text)))
		}
		set = append(set, block...)
	}
	all, err := in.allWords()
	if err != nil {
		return nil, nil, err
	}
	if len(all) != n {
		return nil, nil, miscount(at, n, "word", len(all))
	}
	return set, all, nil
}

// ReadJuggling reads a count of cases, each a count of strings and the strings.
func ReadJuggling(name string, r io.Reader) ([][]puzzle.Word, error) {
	in, err := newInput(name, r, nil, puzzle.ReadOptions{})
	if err != nil {
		return nil, err
	}
	n, at, err := in.count("cases")
	if err != nil {
		return nil, err
	}
	var cases [][]puzzle.Word
	for in.more() {
		strs, err := in.jugglingCase()
		if err != nil {
			return nil, err
		}
		cases = append(cases, strs)
	}
	if len(cases) != n {
		return nil, miscount(at, n, "case", len(cases))
	}
	return cases, nil
}

// jugglingCase reads up to the next number, so that a wrong count is caught where it stands.
func (in *input) jugglingCase() ([]puzzle.Word, error) {
	n, at, err := in.count("strings")
	if err != nil {
		return nil, err
	}
	var strs []puzzle.Word
	for in.more() && !text.IsNumber(strings.Trim(in.ahead.Text, `"`)) {
		words, err := in.words()
		if err != nil {
			return nil, err
		}
		strs = append(strs, words...)
	}
	if n == 0 {
		return nil, at.Errorf("a case needs at least one string")
	}
	if len(strs) != n {
		return nil, miscount(at, n, "string", len(strs))
	}
	return strs, nil
}

// ReadWordsFor reads words to spell, with no count and with their duplicates.
// They may use the named signs and pictures.
func ReadWordsFor(named []puzzle.Letter, name string, r io.Reader, opts puzzle.ReadOptions) ([]puzzle.Word, error) {
	in, err := newInput(name, r, named, opts)
	if err != nil {
		return nil, err
	}
	return in.allWords()
}

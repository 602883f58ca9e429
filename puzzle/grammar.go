package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// A line is a comment if it starts with #, a rule if it is "key: value", and otherwise goes on with a list of words.

type reader struct {
	notes
	puzzle     *Puzzle
	named      []Letter // the signs and pictures of a set, which words may use
	words, not wordIndex
	single     map[Key]text.Line // where the file set each single value
}

func newReader(p *Puzzle) *reader {
	p.typed, p.given = map[Letter]string{}, map[Key]bool{}
	return &reader{puzzle: p, words: wordIndex{}, not: wordIndex{}, single: map[Key]text.Line{}}
}

func (rd *reader) context() shape.Context {
	c := shape.Context{Note: rd.note}
	for _, l := range slices.Concat(rd.puzzle.Tiles, rd.named) {
		c.Named = append(c.Named, string(l))
	}
	return c
}

func (k Key) isList() bool { return shape.IsList(string(k)) }

// A section is some lines of a file or a setting, and the key that they give.
type section struct {
	shape.Section
	into      Key // differs from Key for lines that are under none
	isSetting bool
}

func (s section) source() string {
	if len(s.Lines) == 0 {
		return s.At.Source
	}
	return s.Lines[0].Source
}

// sectionsOf gives the lines that are under no key to a list. If that is "", they are a bare list.
func sectionsOf(lines []text.Line, list Key) (sections []section, _ error) {
	found, err := shape.Sections(lines)
	for _, s := range found {
		sections = append(sections, section{Section: s, into: Key(s.Key)})
	}
	if err == nil {
		sections[0].into = list
	}
	return sections, err
}

// readRules reads all but the lists. Tiles come first, as they decide how the other rules split their letters.
func (rd *reader) readRules(sections []section) error {
	for _, wantsTiles := range []bool{true, false} {
		for _, s := range sections {
			if s.into == "" || s.into.isList() || (s.into == KeyTiles) != wantsTiles {
				continue
			}
			if err := rd.readRule(s); err != nil {
				return err
			}
		}
	}
	if at, inFile := rd.single[KeyFaces]; inFile && rd.puzzle.Blocks > 0 {
		if err := rd.puzzle.validateSizes(); err != nil {
			return at.Errorf("%w", err)
		}
	}
	return nil
}

func (rd *reader) readRule(s section) error {
	key, values := s.into, s.Values()
	isSingle := slices.Contains([]Key{KeyBlocks, KeyFaces, KeyRepeats, KeyExcept, KeyFoldAccents}, key)
	rd.puzzle.given[key] = true
	switch {
	case s.isSetting && key == KeyTitle:
		rd.puzzle.Title = strings.Join(text.Strings(s.Lines), " ")
		return nil
	case isSingle && len(values) == 0:
		return s.At.Errorf("%s needs a value", key)
	}
	for _, line := range values {
		if !s.isSetting && (isSingle || key == KeyTitle) {
			if earlier, set := rd.single[key]; set && earlier.Text != line.Text {
				return line.Errorf("%s was already set on line %d", key, earlier.Line)
			}
			rd.single[key] = line
		}
		err := rd.readValue(key, line.Text)
		if err != nil && line.Line > 0 { // a flag names its key
			err = fmt.Errorf("%s: %w", key, err)
		}
		if err != nil {
			return line.Errorf("%w", err)
		}
	}
	return nil
}

func (rd *reader) readValue(key Key, value string) (err error) {
	fields := shape.Fields(value)
	switch p, plain := rd.puzzle, strings.Join(fields, " "); key {
	case KeyTitle:
		if p.Title, err = strconv.Unquote(value); err != nil {
			p.Title, err = value, nil
		}
	case KeyBlocks:
		p.Blocks, err = readNumber(plain, "blocks", MaxBlocks)
	case KeyFaces:
		p.Faces, err = readSizes(plain)
	case KeyRepeats:
		p.Repeats, err = readYesOrNo(plain)
	case KeyFoldAccents:
		p.FoldAccents, err = readYesOrNo(plain)
	case KeyExcept:
		var isCount bool
		if p.Except, isCount = text.AsCount(plain); !isCount {
			err = fmt.Errorf(`want the number of words that cannot be spelled, not %s; to name them, use "not:"`,
				text.Quote(value))
		}
	case KeyTiles:
		err = rd.readTiles(value)
	case KeyAlphabet:
		p.Alphabet, err = rd.addLetters(p.Alphabet, value, key)
	case KeyOmit:
		p.Omit, err = rd.addLetters(p.Omit, value, key)
	case KeyTurn:
		err = rd.readTurn(value)
	case KeyKnown:
		err = rd.readKnown(value)
	case KeyEach:
		p.Each, err = rd.addQuota(p.Each, value)
	case KeySome:
		p.Some, err = rd.addQuota(p.Some, value)
	default:
		err = errors.New("there is no such key")
	}
	return err
}

func readNumber(value, what string, limit int) (int, error) {
	n, _ := strconv.Atoi(value) // too large a number reads as the largest int
	if !text.IsNumber(value) || n < 1 {
		return 0, fmt.Errorf("want a whole number from 1 up, not %s", text.Quote(value))
	}
	if n > limit {
		return 0, fmt.Errorf("%s %s are more than the limit of %d", value, what, limit)
	}
	return n, nil
}

func readSizes(value string) (sizes []int, _ error) {
	for number := range strings.SplitSeq(value, " ") {
		n, err := readNumber(number, "faces on a block", MaxFaces)
		if err != nil {
			return nil, err
		}
		sizes = append(sizes, n)
	}
	return sizes, nil
}

func readYesOrNo(value string) (bool, error) {
	switch strings.ToLower(value) {
	case "yes", "y", "true":
		return true, nil
	case "no", "n", "false":
		return false, nil
	}
	return false, fmt.Errorf("want yes or no, not %s", text.Quote(value))
}

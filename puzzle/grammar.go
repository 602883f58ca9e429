package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// The grammar reads exactly, and guesses nothing. A line is a comment if it starts with #, a rule if it
// is "key: value", and otherwise goes on with the last list of words. Spaces separate faces and words.

type reader struct {
	ReadOptions
	puzzle     *Puzzle
	named      []Letter // the tiles, signs and pictures that words may use
	words, not wordIndex
	single     map[Key]text.Line // where the file set each single value
	hasRepeats bool              // whether that key was given
}

func newReader(opts ReadOptions) *reader {
	return &reader{
		ReadOptions: opts,
		puzzle:      &Puzzle{Repeats: opts.Design, typed: map[Letter]string{}},
		words:       wordIndex{},
		not:         wordIndex{},
		single:      map[Key]text.Line{},
	}
}

func (rd *reader) note(at text.Place, note string) {
	if rd.Note != nil {
		rd.Note(Note{At: at, Text: note})
	}
}

func (k Key) isList() bool { return k == KeyWords || k == KeyPhrases || k == KeyNot }

// statements yields each line that is no comment with its key, and the rest of it as its text.
func statements(f text.File) func(func(Key, text.Line) bool) {
	return func(yield func(Key, text.Line) bool) {
		list := KeyWords
		for line := range f.Lines() {
			key := list
			if name, value, keyed := strings.Cut(line.Text, ":"); keyed && !strings.ContainsAny(name, `"#[`) {
				key, line.Text = Key(name), strings.TrimSpace(value)
			} else if line.Text[0] == '#' {
				continue
			}
			if key.isList() {
				list = key
			}
			if !yield(key, line) {
				return
			}
		}
	}
}

// parse reads the statements that have the wanted keys.
func (rd *reader) parse(s source, wanted func(Key) bool) error {
	for key, line := range statements(s.File) {
		var err error
		switch {
		case !wanted(key):
		case key.isList():
			err = rd.readWords(key, line)
		default:
			err = rd.readRule(key, line, s.key == "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) readRule(key Key, line text.Line, inFile bool) error {
	if inFile && slices.Contains([]Key{KeyTitle, KeyBlocks, KeyFaces, KeyRepeats, KeyExcept}, key) {
		if earlier, set := rd.single[key]; set && earlier.Text != line.Text {
			return line.Errorf("%s was already set on line %d", key, earlier.Line)
		}
		rd.single[key] = line
	}
	err := rd.readValue(key, line.Text)
	switch {
	case err == nil:
		return nil
	case line.Line == 0: // a flag names its key
		return line.Errorf("%w", err)
	}
	return line.Errorf("%s: %w", key, err)
}

func (rd *reader) readValue(key Key, value string) (err error) {
	switch p := rd.puzzle; key {
	case KeyTitle:
		if p.Title, err = strconv.Unquote(value); err != nil {
			p.Title, err = value, nil
		}
	case KeyBlocks:
		p.Blocks, err = readNumber(value, "blocks", MaxBlocks)
	case KeyFaces:
		p.Faces, err = readSizes(value)
	case KeyRepeats:
		p.Repeats, err = readYesOrNo(value)
		rd.hasRepeats = true
	case KeyExcept:
		var isCount bool
		if p.Except, isCount = text.AsCount(value); !isCount && value != "0" {
			err = fmt.Errorf(`want the number of words that cannot be spelled, not %s; to name them, use "not:"`,
				text.Quote(value))
		}
	case KeyTiles:
		_, err = rd.faces(value, true)
	case KeyAlphabet:
		p.Alphabet, err = rd.addLetters(p.Alphabet, value)
	case KeyOmit:
		p.Omit, err = rd.addLetters(p.Omit, value)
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

var quotaForm = text.Pattern(`^(at least|at most|exactly) (\d+) of (.*)$`)

func (rd *reader) addQuota(list []Quota, value string) (_ []Quota, err error) {
	parts := quotaForm().FindStringSubmatch(value)
	if parts == nil {
		return nil, errQuotaForm
	}
	q := Quota{Bound: Bound(parts[1])}
	q.N, _ = strconv.Atoi(parts[2]) // too large a number reads as the largest int
	if q.Letters, err = rd.addLetters(nil, parts[3]); err != nil {
		return nil, err
	}
	return append(list, q), q.validate()
}

package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A valueReader reads one line of a key's value.
type valueReader func(rd *reader, value string) error

func eachLine(read valueReader) func(*reader, section) error {
	return func(rd *reader, s section) error {
		for _, line := range s.lines {
			value, _ := text.CutMarker(line.Text)
			if err := read(rd, value); err != nil {
				return line.Errorf("%s: %w", s.key, err)
			}
		}
		return nil
	}
}

func singleValue(read valueReader) func(*reader, section) error {
	return func(rd *reader, s section) error {
		if len(s.lines) == 0 && s.key != KeyTitle {
			return s.at.Errorf("%s needs a value", s.key)
		}
		var parts []string
		for _, line := range s.lines {
			parts = append(parts, line.Text)
		}
		value := strings.Join(parts, " ")
		if earlier, set := rd.single[s.key]; !s.outside {
			if set && earlier.Text != value {
				return s.at.Errorf("%s was already set on line %d", s.key, earlier.Line)
			}
			rd.single[s.key] = text.Line{Place: s.at, Text: value}
		}
		if err := read(rd, value); err != nil {
			return s.at.Errorf("%s: %w", s.key, err)
		}
		return nil
	}
}

func (rd *reader) readTitle(value string) error {
	if unquoted, err := strconv.Unquote(value); err == nil {
		value = unquoted
	}
	rd.puzzle.Title = value
	return nil
}

func (rd *reader) readBlocks(value string) error {
	numbers, err := readNumbers(value, "blocks", MaxBlocks)
	if err != nil {
		return err
	}
	if len(numbers) > 1 {
		return fmt.Errorf("want one number, not %s", text.Quote(value))
	}
	rd.puzzle.Blocks = numbers[0]
	return nil
}

func (rd *reader) readFaces(value string) (err error) {
	rd.puzzle.Faces, err = readNumbers(value, "faces on a block", MaxFaces)
	return err
}

func readNumbers(value, what string, limit int) ([]int, error) {
	fields, err := text.Fields(value)
	if err != nil || len(fields) == 0 {
		return nil, fmt.Errorf("want a whole number, not %s", text.Quote(value))
	}
	var numbers []int
	for _, f := range fields {
		n, _ := strconv.Atoi(f.Text) // too large a number reads as the largest int
		if !text.IsNumber(f.Text) || n < 1 {
			return nil, fmt.Errorf("want a whole number from 1 up, not %s", text.Quote(f.Text))
		}
		if n > limit {
			return nil, fmt.Errorf("%s %s are more than the limit of %d", f.Text, what, limit)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func (rd *reader) readRepeats(value string) error {
	switch strings.ToLower(strings.Trim(value, "."+text.Quotes)) {
	case "yes", "y", "true":
		rd.puzzle.Repeats = true
	case "no", "n", "false":
		rd.puzzle.Repeats = false
	default:
		return fmt.Errorf("want yes or no, not %s", text.Quote(value))
	}
	return nil
}

func (rd *reader) readTiles(value string) error {
	for _, typed := range strings.FieldsFunc(value, isListPunctuation) {
		if bad := text.FirstNonLetter(typed); bad != "" {
			return notALetter(bad, typed)
		}
		if text.First(typed) == typed {
			return fmt.Errorf("%s is one character; a tile has several, such as Qu", text.Quote(typed))
		}
		if err := rd.letter(typed).validate(); err != nil {
			return err
		}
	}
	return nil
}

func isListPunctuation(r rune) bool {
	return strings.ContainsRune("."+text.Spaces+text.Commas+text.Quotes+text.Opening+text.Closing, r)
}

func notALetter(bad, in string) error {
	return fmt.Errorf("%s in %s is not a letter", text.Quote(bad), text.Quote(in))
}

// letter folds a typed letter, remembers its case, and declares it if it is a tile.
func (rd *reader) letter(typed string) Letter {
	l, p := Letter(text.Fold(typed)), rd.puzzle
	if _, ok := p.typed[l]; !ok {
		p.typed[l] = typed
	}
	if l.IsTile() && !slices.Contains(p.Tiles, l) {
		p.Tiles = append(p.Tiles, l)
	}
	return l
}

// faces reads a line of letters, written as one block of a set would be.
func (rd *reader) faces(value string) (Block, error) {
	blocks, err := setParser{tiles: rd.puzzle.Tiles, letter: rd.letter}.parse(strings.ReplaceAll(value, " and ", " "), oneBlock)
	return slices.DeleteFunc(slices.Concat(blocks...), func(f Face) bool { return len(f) == 0 }), err
}

func (rd *reader) readTurn(value string) error {
	faces, err := rd.faces(value)
	if err != nil {
		return err
	}
	// "6/9 n/u" is two groups; "6 9" is one.
	if slices.ContainsFunc(faces, func(f Face) bool { return len(f) == 1 }) {
		faces = Block{slices.Concat(faces...)}
	}
	for _, face := range faces {
		if len(face) < 2 {
			return errors.New("want the letters that one face can show, such as 6 9")
		}
		rd.puzzle.Turn = append(rd.puzzle.Turn, face)
	}
	return nil
}

func (rd *reader) readKnown(value string) error {
	faces, err := rd.faces(value)
	if err != nil || len(faces) == 0 {
		return err
	}
	var group []Letter
	for _, face := range faces {
		if slices.Contains(group, face[0]) {
			return fmt.Errorf("%s is there twice; name each letter of the block once", face[0])
		}
		if len(face) > 1 {
			rd.puzzle.Turn = append(rd.puzzle.Turn, face)
		}
		group = append(group, face[0])
	}
	rd.puzzle.Known = append(rd.puzzle.Known, group)
	return nil
}

func (rd *reader) readAlphabet(value string) error { return rd.addLetters(&rd.puzzle.Alphabet, value) }

func (rd *reader) readOmit(value string) error { return rd.addLetters(&rd.puzzle.Omit, value) }

func (rd *reader) addLetters(list *[]Letter, value string) error {
	value, err := expandRanges(value)
	if err != nil {
		return err
	}
	// The case of an alphabet says nothing of the case to draw: the words do.
	parser := setParser{tiles: rd.puzzle.Tiles, letter: func(typed string) Letter {
		if l := foldLetter(typed); !l.IsTile() {
			return l
		}
		return rd.letter(typed)
	}}
	blocks, err := parser.parse(strings.ReplaceAll(value, " and ", " "), anyLetters)
	if err != nil {
		return err
	}
	for _, l := range slices.Concat(slices.Concat(blocks...)...) {
		if !slices.Contains(*list, l) {
			*list = append(*list, l)
		}
		if err := overLimit(len(*list), "different letters", MaxLetters); err != nil {
			return err
		}
	}
	return nil
}

// expandRanges writes out each A-Z.
func expandRanges(value string) (string, error) {
	for _, dash := range text.Dashes {
		value = strings.ReplaceAll(value, string(dash), "-")
	}
	runes := []rune(strings.NewReplacer(" - ", "-", "..", "-").Replace(value))
	var out []rune
	for i := 0; i < len(runes); i++ {
		if runes[i] != '-' {
			out = append(out, runes[i])
			continue
		}
		if i == 0 || i+1 == len(runes) || i+2 < len(runes) && runes[i+2] == '-' {
			return "", fmt.Errorf("cannot read %s as ranges such as A-Z; separate single letters by spaces", text.Quote(value))
		}
		from, to := []rune(text.Fold(string(runes[i-1])) + " ")[0], []rune(text.Fold(string(runes[i+1])) + " ")[0]
		if !text.IsLetter(string(from)) || !text.IsLetter(string(to)) || from > to {
			return "", fmt.Errorf("%s is not a range of letters", text.Quote(string(runes[i-1:i+2])))
		}
		if err := overLimit(len(out)/2+int(to-from), "different letters", MaxLetters); err != nil {
			return "", err
		}
		for r := from + 1; r <= to; r++ {
			if text.IsLetter(string(r)) {
				out = append(out, ' ', r)
			}
		}
		out = append(out, ' ')
		i++
	}
	return string(out), nil
}

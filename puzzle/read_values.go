package puzzle

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A valueReader reads one line of a key's value.
type valueReader func(rd *reader, value string) error

// failure names the key, unless the place, a flag, does.
func (s section) failure(at text.Place, err error) error {
	if at.Line == 0 {
		return at.Errorf("%w", err)
	}
	return at.Errorf("%s: %w", s.key, err)
}

func eachLine(read valueReader) func(*reader, section) error {
	return func(rd *reader, s section) error {
		for _, line := range s.lines {
			value, _ := text.CutMarker(line.Text)
			// Beside the key, + and - are faces and not bullets.
			besideKey := line.Place == s.at && (s.key == KeyTiles || s.key == KeyAlphabet)
			if besideKey && Letter(line.Text[:1]).isSign() {
				value = line.Text
			}
			if err := read(rd, value); err != nil {
				return s.failure(line.Place, err)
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
		if !s.outside {
			if earlier, set := rd.single[s.key]; set && earlier.Text != value {
				return s.at.Errorf("%s was already set on line %d", s.key, earlier.Line)
			}
			rd.single[s.key] = text.Line{Place: s.at, Text: value}
		}
		if err := read(rd, value); err != nil {
			return s.failure(s.at, err)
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

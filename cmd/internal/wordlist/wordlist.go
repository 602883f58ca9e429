// Package wordlist streams dictionaries as people download them: one entry a
// line, with an optional weight, or a table, or a Hunspell file; packed or not.
package wordlist

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Filter chooses entries. The zero value takes all that are words.
type Filter struct {
	MinLength, MaxLength int // in letters; 0 is no limit
	NoNames              bool
	FoldAccents          bool
	Phrases              bool // keep entries with spaces and punctuation, as a wish list has
}

// A Reader gives the entries that pass a filter, in constant memory.
type Reader struct {
	Filter
	lines  *text.Scanner
	format format
	head   []text.Line // what was read to tell the format, and is still to be given
	at     text.Place
	entry  entry

	words, passed, skipped int
	firstSkipped           text.Line
	weights                weightSurvey
	err                    error
}

// A weightSurvey keeps one line of each kind, to find the lists whose weights are in doubt.
type weightSurvey struct {
	with, without int
	thousands     text.Line // the first weight such as 1.200
	decimals      bool      // whether another shows that the point is a decimal point
}

// NewReader reads r, which errors will call name.
func NewReader(name string, r io.Reader, filter Filter) *Reader {
	reader := &Reader{Filter: filter, format: format{phrases: filter.Phrases}, at: text.Place{Source: name}}
	r, reader.err = text.Unpack(name, r)
	if reader.err == nil {
		reader.lines = text.NewScanner(name, r)
		reader.readHead()
	}
	return reader
}

// Scan moves to the next entry, and reports whether there is one.
func (r *Reader) Scan() bool {
	for r.err == nil {
		var length int
		switch {
		case len(r.head) > 0:
			line := r.head[0]
			r.at, r.head = line.Place, r.head[1:]
			length = r.parse(line.Text)
		case r.lines.Scan():
			r.at.Line = r.lines.Place().Line
			length = r.parseQuickly(r.lines.Bytes())
		default:
			r.err = r.finish()
			return false
		}
		if length == 0 {
			continue
		}
		r.words++
		if length >= r.MinLength && (r.MaxLength == 0 || length <= r.MaxLength) && (!r.NoNames || !r.isName()) {
			r.passed++
			return true
		}
	}
	return false
}

// parseQuickly spares nearly every line of an English dictionary the full parser.
func (r *Reader) parseQuickly(line []byte) (length int) {
	for i, c := range line {
		switch {
		case (c|0x20)-'a' < 26:
		case i > 0 && string(line[i:]) == "'s" && r.skipped > 0 && !r.Phrases: // the first is kept to be shown
			r.skipped++
			return 0
		default:
			return r.parse(string(line))
		}
	}
	r.entry = entry{word: string(line)}
	return len(line)
}

// parse sets the entry, and returns its number of letters, or 0 if the line has none.
func (r *Reader) parse(line string) (length int) {
	content := contentOf(line)
	if content == "" {
		return 0
	}
	var usable bool
	r.entry, usable = r.format.entry(content)
	if !usable {
		r.skipped++
		if r.skipped == 1 {
			r.firstSkipped = text.Line{Place: r.at, Text: line}
		}
		return 0
	}
	r.entry.line = line
	if r.FoldAccents {
		r.entry.word = text.FoldAccents(r.entry.word)
	}
	return len(r.Word().Letters())
}

func (r *Reader) isName() bool {
	first, _ := utf8.DecodeRuneInString(r.entry.word)
	return unicode.IsUpper(first) && (!r.format.capitals || text.HasSmallLetter(r.entry.word))
}

func (r *Reader) finish() error {
	switch {
	case r.lines.Err() != nil, r.words > 0:
		return r.lines.Err()
	case r.skipped > 0:
		return r.firstSkipped.Errorf("the dictionary has no usable entry; want one word a line, not %s",
			text.Quote(r.firstSkipped.Text))
	}
	return text.Place{Source: r.at.Source, Line: 1}.Errorf("the dictionary is empty")
}

// Word returns the current entry as it was typed.
func (r *Reader) Word() puzzle.Word { return puzzle.Word(r.entry.word) }

// Weight returns the current entry's weight, or 1 in a list that has none.
func (r *Reader) Weight() (float64, error) {
	weight, seen := 1.0, &r.weights
	if r.entry.weight == "" {
		seen.without = r.at.Line
	} else {
		var err error
		weight, err = strconv.ParseFloat(r.entry.weight, 64)
		if err != nil || weight < 0 || math.IsNaN(weight) || math.IsInf(weight, 0) {
			return 0, r.at.Errorf("want a word and then a weight from 0 up, such as 1234 or 0.5, not %s",
				text.Quote(r.entry.line))
		}
		seen.add(text.Line{Place: r.at, Text: r.entry.weight})
	}
	if seen.with > 0 && seen.without > 0 {
		at := text.Place{Source: r.at.Source, Line: seen.without}
		return 0, at.Errorf("this word has no weight, but that on line %d has", seen.with)
	}
	return weight, nil
}

func (s *weightSurvey) add(weight text.Line) {
	const group = 3 // digits between two thousands separators
	s.with = weight.Line
	whole, fraction, pointed := strings.Cut(weight.Text, ".")
	switch {
	case !pointed:
	case len(fraction) != group || len(whole) > group || strings.TrimLeft(whole, "0") == "":
		s.decimals = true
	case s.thousands.Text == "":
		s.thousands = weight
	}
}

// Err returns the error that ended the scan, if any.
func (r *Reader) Err() error { return r.err }

// Notes says what was skipped or guessed.
func (r *Reader) Notes() (notes []string) {
	if r.words == 0 {
		return nil
	}
	add := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, r.at.Source+": "+fmt.Sprintf(format, args...))
		}
	}
	const why = "with an apostrophe, a space or another non-letter"
	add(r.format.affixes, "read as a Hunspell dictionary; its affixes are not applied, so most inflections are missing")
	add(r.format.guessed, "the first line is taken as a header, and column %d as the words", r.format.word+1)
	add(r.format.capitals, "the list is all in capitals, so no entry is skipped as a name")
	add(0 < r.skipped && r.skipped <= r.words,
		"skipped %d %s %s", r.skipped, text.Plural(r.skipped, "entry", "entries"), why)
	add(r.skipped > r.words, "skipped most entries, %d of %d, %s, such as %s on line %d",
		r.skipped, r.skipped+r.words, why, text.Quote(r.firstSkipped.Text), r.firstSkipped.Line)
	add(r.passed == 0 && r.err == nil, "the filters leave none of its %s", text.Count(r.words, "word"))
	doubtful := r.weights.thousands
	add(doubtful.Text != "" && !r.weights.decimals,
		"the weight %s on line %d is read as a decimal; if it means %s, remove the points",
		doubtful.Text, doubtful.Line, strings.Replace(doubtful.Text, ".", "", 1))
	return notes
}

// Package wordlist streams dictionaries: one entry a line, with an optional weight.
package wordlist

import (
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const noWeight = -1

// A Filter chooses entries. The zero value takes all that are words.
type Filter struct {
	MinLength, MaxLength int // in letters; 0 is no limit
	NoNames              bool
}

// A Reader gives the entries that pass a filter, in constant memory.
type Reader struct {
	Filter
	lines   *text.Scanner
	word    puzzle.Word
	weight  float64
	entries int // lines that are neither empty nor comments
	skipped int
	// A line of each kind, to refuse a list in which only some words have a weight.
	weighted, unweighted int
	err                  error
}

// NewReader reads r, which errors will call name.
func NewReader(name string, r io.Reader, filter Filter) *Reader {
	return &Reader{Filter: filter, lines: text.NewScanner(name, r)}
}

// Scan moves to the next entry, and reports whether there is one.
func (r *Reader) Scan() bool {
	for r.err == nil && r.lines.Scan() {
		line := r.lines.Bytes()
		length := len(line)
		r.weight = noWeight
		switch classify(line) {
		case plain:
			r.entries++
			r.word = puzzle.Word(line)
		case contraction:
			r.entries++
			r.skipped++
			continue
		case other:
			if !r.parse(string(line)) {
				continue
			}
			length = len(r.word.Letters())
		}
		first, _ := utf8.DecodeRuneInString(string(r.word))
		if length >= r.MinLength && (r.MaxLength == 0 || length <= r.MaxLength) && (!r.NoNames || !unicode.IsUpper(first)) {
			return true
		}
	}
	if r.err == nil {
		r.err = r.lines.Err()
	}
	if r.err == nil && r.entries == 0 {
		r.err = text.Place{Source: r.lines.Place().Source, Line: 1}.Errorf("the dictionary is empty")
	}
	return false
}

type lineKind int

const (
	plain       lineKind = iota // ASCII letters only
	contraction                 // the same with an apostrophe inside
	other
)

// classify spares nearly every line of an English dictionary the full parser.
func classify(line []byte) lineKind {
	kind := plain
	for i, c := range line {
		if (c|0x20)-'a' >= 26 {
			if c != '\'' || i == 0 {
				return other
			}
			kind = contraction
		}
	}
	if len(line) == 0 {
		return other
	}
	return kind
}

// parse reads a line with a bullet, quotes, a weight or letters beyond ASCII.
func (r *Reader) parse(line string) bool {
	line, _ = text.CutComment(strings.TrimSpace(line))
	if line, _ = text.CutMarker(text.TrimCells(line)); line == "" || line == "[" || line == "]" {
		return false
	}
	r.entries++
	fields, err := text.Fields(line)
	if err != nil || len(fields) == 0 || text.FirstNonLetter(fields[0].Text) != "" {
		r.skipped++
		return false
	}
	r.word = puzzle.Word(fields[0].Text)
	if len(fields) == 1 {
		return true
	}
	if len(fields) == 2 && text.IsNumber(fields[0].Text) && text.FirstNonLetter(fields[1].Text) == "" && !text.IsNumber(fields[1].Text) {
		r.word, r.weight = puzzle.Word(fields[1].Text), math.NaN() // a row's number, or a weight in the wrong column
		return true
	}
	if !strings.ContainsAny(fields[1].Text[:1], "0123456789.+-") {
		r.skipped++ // several words, such as "ice cream", or a row of column names
		return false
	}
	r.weight, err = strconv.ParseFloat(fields[1].Text, 64)
	if err != nil || len(fields) > 2 || r.weight < 0 || math.IsInf(r.weight, 0) {
		r.weight = math.NaN()
	}
	return true
}

// Word returns the current entry as it was typed.
func (r *Reader) Word() puzzle.Word { return r.word }

// Weight returns the current entry's second column, or 1 in a list that has none.
func (r *Reader) Weight() (float64, error) {
	if math.IsNaN(r.weight) {
		return 0, r.lines.Place().Errorf("want a word and then a weight from 0 up, such as 1234 or 0.5, not %s", text.Quote(string(r.lines.Bytes())))
	}
	if r.weight == noWeight {
		r.unweighted = r.lines.Place().Line
	} else {
		r.weighted = r.lines.Place().Line
	}
	if r.weighted > 0 && r.unweighted > 0 {
		return 0, text.Place{Source: r.lines.Place().Source, Line: r.unweighted}.Errorf("this word has no weight, but that on line %d has", r.weighted)
	}
	if r.unweighted > 0 {
		return 1, nil
	}
	return r.weight, nil
}

// Err returns the error that ended the scan, if any.
func (r *Reader) Err() error { return r.err }

// Notes says what was skipped or guessed.
func (r *Reader) Notes() (notes []string) {
	if note := r.lines.EncodingNote(); note != "" {
		notes = append(notes, note)
	}
	if r.skipped > 0 {
		notes = append(notes, r.lines.Place().Source+": skipped "+strconv.Itoa(r.skipped)+text.Plural(r.skipped, " entry", " entries")+
			" with an apostrophe, a space or another non-letter")
	}
	return notes
}

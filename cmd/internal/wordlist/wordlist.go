// Package wordlist streams dictionaries as people download them: one entry a
// line, with an optional weight, or a table, or a Hunspell file; packed or not.
// Where a file has two plausible readings, it returns an error that says what to write.
package wordlist

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Filter chooses entries. The zero value takes all.
type Filter struct {
	MinLength, MaxLength int // in letters; 0 is no limit
	NoNames              bool
	FoldAccents          bool
}

// Options say how to read a dictionary.
type Options struct {
	Filter
	Tiles   []puzzle.Letter // name the punctuation that counts as a letter
	Affixes *Affixes        // of a Hunspell file, if they were found
	Weigh   bool            // the weights matter, so one that is missing or in doubt is an error
}

// A Visitor takes a word or a phrase as it was typed, and its weight, which is 1 in a list that has none.
type Visitor func(word puzzle.Word, weight float64) error

type reader struct {
	Options
	*lines
	visit    Visitor
	weights  weights
	capitals bool // the list has no small letters to tell names by
	notes    []text.Note

	words, passed, skipped int
	firstSkipped           text.Line
}

// Read gives each entry that passes the filter to visit, in constant memory, and so with any twins.
// The notes say what was skipped, and how the file was read. Errors call r name.
func Read(name string, r io.Reader, opts Options, visit Visitor) (notes []text.Note, err error) {
	r, err = text.Unpack(name, r)
	if err != nil {
		return nil, err
	}
	rd := &reader{Options: opts, lines: &lines{scanner: text.NewScanner(name, r)}, visit: visit}
	rd.at.Source = name
	err = rd.readAll()
	if err := cmp.Or(rd.scanner.Err(), err); err != nil {
		return nil, err
	}
	err = cmp.Or(rd.weights.doubt(opts.Weigh), rd.finish())
	return rd.notes, err
}

func (r *reader) note(format string, args ...any) {
	r.notes = append(r.notes, text.Note{At: text.Place{Source: r.at.Source}, Text: fmt.Sprintf(format, args...)})
}

// add takes an entry of the current line.
func (r *reader) add(word string, weight float64) error {
	if r.FoldAccents {
		word = text.FoldAccents(word)
	}
	length := r.length(word)
	if length == 0 {
		r.skipped++
		if r.skipped == 1 {
			r.firstSkipped = text.Line{Place: r.at, Text: word}
		}
		return nil
	}
	return r.filter(word, length, weight)
}

func (r *reader) filter(word string, length int, weight float64) error {
	r.words++
	if length < r.MinLength || r.MaxLength > 0 && length > r.MaxLength || r.NoNames && r.isName(word) {
		return nil
	}
	r.passed++
	return r.visit(puzzle.Word(word), weight)
}

// length returns the number of letters, or 0 for one word with punctuation inside: cat's is not CATS.
func (r *reader) length(word string) int {
	if stem, owns := strings.CutSuffix(word, "'s"); owns && isPlain(stem) && !slices.Contains(r.Tiles, "'") {
		return 0 // a quarter of an English list, which is spared the work below
	}
	letters := puzzle.Word(word).LettersWith(r.Tiles)
	if strings.Contains(word, " ") || text.FirstNonLetter(word) == "" ||
		slices.ContainsFunc(letters, puzzle.Letter.IsPicture) {
		return len(letters)
	}
	for c := range text.Characters(strings.TrimRight(word, ".!?")) {
		if len(puzzle.Word(c).LettersWith(r.Tiles)) == 0 {
			return 0
		}
	}
	return len(letters)
}

// isPlain reports whether s has only the letters A to Z, as nearly every line of an English list has.
func isPlain(s string) bool {
	for i := range len(s) {
		if (s[i]|0x20)-'a' >= 26 {
			return false
		}
	}
	return s != ""
}

// A Key is the same for entries with the same letters, which count as one. It is a hash too
// long to collide, so that a set of keys is small and costs the garbage collector nothing.
type Key [2]uint64

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// KeyOf returns the key of an entry.
func KeyOf(word puzzle.Word, tiles []puzzle.Letter) Key {
	letters := append(make([]byte, 0, 64), word...)
	if !isPlain(string(word)) {
		letters = []byte(strings.Join(text.Strings(word.LettersWith(tiles)), ""))
	}
	for i, c := range letters {
		if 'a' <= c && c <= 'z' {
			letters[i] -= 'a' - 'A'
		}
	}
	return Key{maphash.Bytes(seeds[0], letters), maphash.Bytes(seeds[1], letters)}
}

func (r *reader) isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && (!r.capitals || text.HasSmallLetter(word))
}

// findCapitals looks ahead for a small letter in the entries, which wordOf finds in their lines.
func (r *reader) findCapitals(wordOf func(line string) string) {
	const mostAcronyms = 10_000 // a sorted list of mixed case opens with its acronyms, but not with this many
	r.capitals = r.NoNames && !slices.ContainsFunc(r.peek(mostAcronyms), func(line text.Line) bool {
		word := wordOf(line.Text)
		return text.FirstNonLetter(word) == "" && text.HasSmallLetter(word)
	})
	if r.capitals {
		r.note("the list is all in capitals, so no entry is skipped as a name")
	}
}

func (r *reader) finish() error {
	switch {
	case r.words == 0 && r.skipped > 0:
		return noEntry(r.firstSkipped)
	case r.words == 0:
		return text.Place{Source: r.at.Source, Line: 1}.Errorf("the dictionary is empty")
	case r.skipped > 0:
		r.note("skipped %d %s with punctuation inside a word, such as %s on line %d", r.skipped,
			text.Plural(r.skipped, "entry", "entries"), text.Quote(r.firstSkipped.Text), r.firstSkipped.Line)
	}
	if r.passed == 0 {
		r.note("the filters leave none of its %s", text.Count(r.words, "word"))
	}
	return nil
}

func noEntry(line text.Line) error {
	return line.Errorf("the dictionary has no usable entry; want one word a line, not %s", text.Quote(line.Text))
}

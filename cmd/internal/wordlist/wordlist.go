// Package wordlist streams a dictionary: a list as [puzzle.ReadList] reads it, or a Hunspell file.
// It adds what only dictionaries need: filters, weights, and skipping the entries that are no words.
package wordlist

import (
	"bufio"
	"cmp"
	"fmt"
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
	source  string
	visit   Visitor
	weights weights
	notes   []text.Note

	held     []weighed // while it is not known if the list has small letters to tell names by
	settled  bool      // whether that is known
	capitals bool

	words, passed     int
	skipped, doubtful int
	firstSkipped      puzzle.Entry
	firstDoubt        error
}

type weighed struct {
	word   string
	length int
	weight float64
}

// Read gives each entry that passes the filter to visit, in constant memory, and so with any twins.
// The notes say what was skipped, and how the file was read. Errors call r name.
func Read(name string, r io.Reader, opts Options, visit Visitor) (notes []text.Note, err error) {
	r, err = text.Unpack(name, r)
	if err != nil {
		return nil, err
	}
	rd := &reader{Options: opts, source: name, visit: visit, settled: !opts.NoNames}
	if content := bufio.NewReader(r); rd.isHunspell(content) {
		err = rd.readHunspell(content)
	} else {
		err = puzzle.ReadList(name, content, puzzle.ListOptions{
			Repeats: true, Weights: true, Named: opts.Tiles, Skip: rd.skip,
			Note: func(note puzzle.Note) { rd.notes = append(rd.notes, note) },
		}, rd.add)
	}
	if err != nil {
		return nil, err
	}
	err = cmp.Or(rd.settle(true), rd.weights.doubt(opts.Weigh), rd.finish())
	return rd.notes, err
}

func (r *reader) note(format string, args ...any) {
	r.notes = append(r.notes, text.Note{At: text.Place{Source: r.source}, Text: fmt.Sprintf(format, args...)})
}

// skip leaves out a line that is in doubt, unless it is its weight that would be lost.
func (r *reader) skip(doubt error) error {
	r.doubtful++
	r.firstDoubt = cmp.Or(r.firstDoubt, doubt)
	if r.Weigh && r.weights.rows > 0 {
		return doubt
	}
	return nil
}

func (r *reader) add(e puzzle.Entry) error {
	weight, err := r.weights.read(text.Place{Source: r.source, Line: e.Line}, e)
	if err != nil && r.Weigh {
		return err
	}
	if r.FoldAccents {
		e.Text = text.FoldAccents(e.Text)
	}
	length := r.length(e.Text)
	if length == 0 {
		if r.skipped++; r.skipped == 1 {
			r.firstSkipped = e
		}
		return nil
	}
	r.words++
	return r.pass(weighed{e.Text, length, weight})
}

// pass applies the filter.
func (r *reader) pass(e weighed) error {
	const mostAcronyms = 10_000 // a sorted list of mixed case opens with its acronyms, but not with this many
	if !r.settled {
		r.held = append(r.held, e)
		if hasSmall := text.HasSmallLetter(e.word); hasSmall || len(r.held) > mostAcronyms {
			return r.settle(!hasSmall)
		}
		return nil
	}
	if e.length < r.MinLength || r.MaxLength > 0 && e.length > r.MaxLength || r.NoNames && r.isName(e.word) {
		return nil
	}
	r.passed++
	return r.visit(puzzle.Word(e.word), e.weight)
}

func (r *reader) isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && (!r.capitals || text.HasSmallLetter(word))
}

// settle passes the entries that were held back.
func (r *reader) settle(capitals bool) error {
	if r.settled {
		return nil
	}
	r.settled, r.capitals = true, capitals
	if capitals && len(r.held) > 0 {
		r.note("the list is all in capitals, so no entry is skipped as a name")
	}
	for _, e := range r.held {
		if err := r.pass(e); err != nil {
			return err
		}
	}
	return nil
}

// length returns the number of letters, or 0 for one word with punctuation inside: cat's is not CATS.
func (r *reader) length(word string) int {
	plain := 0
	for plain < len(word) && (word[plain]|0x20)-'a' < 26 {
		plain++
	}
	switch {
	case plain == len(word):
		return plain
	case word[plain:] == "'s" && !slices.Contains(r.Tiles, "'"):
		return 0 // a quarter of an English list, which is spared the work below
	}
	letters := puzzle.Word(word).LettersWith(r.Tiles)
	if strings.Contains(word, " ") || text.IsWord(word) || slices.ContainsFunc(letters, puzzle.Letter.IsPicture) {
		return len(letters)
	}
	for c := range text.Characters(strings.TrimRight(word, ".!?")) {
		if len(puzzle.Word(c).LettersWith(r.Tiles)) == 0 {
			return 0
		}
	}
	return len(letters)
}

func (r *reader) finish() error {
	const fewDoubts = 10 // among this many entries, one line in doubt is a stray
	first := text.Place{Source: r.source, Line: max(1, r.firstSkipped.Line)}
	switch {
	case r.doubtful*fewDoubts > r.words:
		return r.firstDoubt
	case r.words == 0 && r.skipped > 0:
		return first.Errorf("the dictionary has no usable entry; want one word a line, not %s",
			text.Quote(r.firstSkipped.Text))
	case r.words == 0:
		return first.Errorf("the dictionary is empty")
	case r.skipped > 0:
		r.note("skipped %d %s with punctuation inside a word, such as %s on line %d", r.skipped,
			text.Plural(r.skipped, "entry", "entries"), text.Quote(r.firstSkipped.Text), first.Line)
	}
	if r.doubtful > 0 {
		r.note("skipped %s in doubt, such as %v", text.Count(r.doubtful, "line"), r.firstDoubt)
	}
	if r.passed == 0 {
		r.note("the filters leave none of its %s", text.Count(r.words, "word"))
	}
	return nil
}

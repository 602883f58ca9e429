package puzzle

import (
	"io"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// An Entry is a word or a phrase of a list, as it was typed.
type Entry struct {
	Text    string
	Line    int
	Phrase  bool   // it is in quotes, under "phrases", or a string of JSON
	Weight  string // as it was typed, or ""
	Surname string // from a column of that name
}

// ListOptions say what is known of a list before it is read. The zero value is for a bare list of a puzzle's words.
type ListOptions struct {
	Under   Key      // KeyWords if a space parts entries, or KeyPhrases if it does not
	Repeats bool     // letters may repeat, so that a line of a bare list may be a phrase
	OneLine bool     // but a lone line with no comma is words
	Plain   bool     // the list has no title, count or row numbers
	Weights bool     // a number after each entry is its weight
	Named   []Letter // the tiles, signs and pictures that are faces
	// Skip, if not nil, takes the doubt about a single line. If it returns nil, the line is left out.
	Skip func(error) error
	Note func(Note)
}

// ReadList streams the entries of a list, which may be JSON, a table or lines, and packed. Errors are as for [Read].
func ReadList(name string, r io.Reader, opts ListOptions, visit func(Entry) error) error {
	rd := newReader(&Puzzle{})
	return rd.readList(name, r, opts, func(e shape.Entry) error { return visit(Entry(e)) })
}

// ReadWords reads a list as a puzzle's words are read, with the rules' Tiles and FoldAccents. It keeps duplicates.
func ReadWords(name string, r io.Reader, rules *Puzzle, opts ListOptions) (words []Word, _ error) {
	rd := newReader(&Puzzle{FoldAccents: rules.FoldAccents})
	opts.Named = append(opts.Named, rules.Tiles...)
	err := rd.readList(name, r, opts, func(e shape.Entry) error {
		return rd.eachWord(name, e, func(w Word) error {
			words = append(words, w)
			return overLimit(len(words), "words", MaxWords)
		})
	})
	return words, err
}

// ReadWord cleans one word or phrase, as [ReadWords] does. Notes go to note, if it is not nil.
func ReadWord(s string, rules *Puzzle, note func(Note)) (Word, error) {
	rd := newReader(&Puzzle{FoldAccents: rules.FoldAccents})
	rd.named = rules.Tiles
	defer rd.tell(note)
	return rd.word(text.Place{Source: "word"}, strings.Join(strings.Fields(text.Clean(s)), " "), true)
}

func (rd *reader) readList(name string, r io.Reader, opts ListOptions, visit func(shape.Entry) error) error {
	in, err := shape.Open(name, r, opts.Plain)
	if err != nil {
		return err
	}
	rd.named = opts.Named
	list := shape.List{
		Context: rd.context(), Under: string(opts.Under), Keyed: opts.Plain, Repeats: opts.Repeats,
		OneLine: opts.OneLine, Weights: opts.Weights, Visit: visit,
	}
	if opts.Skip != nil {
		list.Skip = func(err error) error { return opts.Skip(asked(err)) }
	}
	if err := list.Read(in); err != nil {
		return asked(err)
	}
	rd.tell(opts.Note)
	return nil
}

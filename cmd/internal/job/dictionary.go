package job

import (
	"fmt"
	"io"
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/design"
)

// mostEntries bounds the memory that a dictionary takes.
const mostEntries = 5_000_000

// A Dictionary is a list of words and phrases, and which of them to take.
type Dictionary struct {
	Source
	wordlist.Options
}

// with returns the dictionary as it is read where these tiles are named too.
func (d Dictionary) with(tiles []puzzle.Letter) Dictionary {
	d.Tiles = (&puzzle.Puzzle{Tiles: d.Tiles}).After(&puzzle.Puzzle{Tiles: tiles}).Tiles
	return d
}

// each streams the entries, twins and all.
func (d Dictionary) each(env Env, visit wordlist.Visitor) error {
	notes, err := Read(d.Source, func(name string, r io.Reader) ([]puzzle.Note, error) {
		return wordlist.Read(name, r, d.Options, visit)
	})
	for _, note := range notes {
		env.note(note)
	}
	return err
}

// weighed returns the entries with their weights.
func (d Dictionary) weighed(env Env) ([]design.Entry, error) {
	d.Weigh = true
	list := d.newList()
	err := d.each(env, list.add)
	return list.entries, err
}

// wordsUpTo returns the entries that could be clues: those of up to a length, and
// without signs. It returns nil only if no dictionary is given.
func (d Dictionary) wordsUpTo(env Env, longest int) ([]puzzle.Word, error) {
	if !d.Given() {
		return nil, nil
	}
	words, list := []puzzle.Word{}, d.newList()
	err := d.each(env, func(word puzzle.Word, weight float64) error {
		if n := text.Length(string(word)); n > longest || n != len(word.LettersWith(d.Tiles)) {
			return nil
		}
		return list.add(word, weight)
	})
	for _, e := range list.entries {
		words = append(words, e.Word)
	}
	return words, err
}

// An entryList holds entries with the same letters once: as first typed, and with their highest weight.
type entryList struct {
	from    Dictionary
	entries []design.Entry
	twins   wordlist.Twins
}

func (d Dictionary) newList() *entryList {
	return &entryList{from: d, twins: wordlist.Twins{Tiles: d.Tiles}}
}

func (l *entryList) add(word puzzle.Word, weight float64) error {
	if i, isNew := l.twins.Number(word); !isNew {
		l.entries[i].Weight = max(l.entries[i].Weight, weight)
		return nil
	}
	l.entries = append(l.entries, design.Entry{Word: word, Weight: weight})
	return l.from.checkKept(len(l.entries))
}

// checkKept stops a dictionary that is kept in memory at the limit.
func (d Dictionary) checkKept(entries int) error {
	if entries <= mostEntries {
		return nil
	}
	cause := fmt.Errorf("it has more than the limit of %d entries", mostEntries)
	return &puzzle.Error{Source: d.Name, Err: cause, Remedy: "max-length"}
}

func hasWeights(entries []design.Entry) bool {
	return slices.ContainsFunc(entries, func(e design.Entry) bool { return e.Weight != 1 })
}

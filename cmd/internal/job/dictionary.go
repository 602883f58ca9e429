package job

import (
	"fmt"
	"io"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
)

// A Dictionary is a list of words, and which of them to take.
type Dictionary struct {
	Source
	wordlist.Filter
}

// each streams the entries.
func (d Dictionary) each(env Env, visit func(*wordlist.Reader) error) error {
	return d.read(func(name string, r io.Reader) error {
		entries := wordlist.NewReader(name, r, d.Filter)
		for entries.Scan() {
			if err := visit(entries); err != nil {
				return err
			}
		}
		for _, note := range entries.Notes() {
			env.note(note)
		}
		return entries.Err()
	})
}

// checkKept stops a dictionary that is kept in memory at the limit.
func (d Dictionary) checkKept(words int) error {
	if words <= puzzle.MaxWords {
		return nil
	}
	cause := fmt.Errorf("more than the limit of %d words fit the blocks", puzzle.MaxWords)
	return &puzzle.Error{Source: d.Name, Err: cause, Remedy: "max-length"}
}

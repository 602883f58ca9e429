package puzzle

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// A Setting gives a key's value from outside the file, as a flag does. It
// replaces a single value, and adds to a list.
type Setting struct {
	Key    Key
	Source string // what errors call it
	Value  io.Reader
}

// ReadOptions adjusts the readers. The zero value reads a puzzle to solve.
type ReadOptions struct {
	Settings []Setting
	// Repeats is the value of that key unless the puzzle, a setting or the set's record gives one.
	Repeats bool
	// RulesOnly accepts a file with no words, for which repeats are the default. It leaves validation to the caller.
	RulesOnly bool
	// Set, if not nil, gives a set whose signs and pictures the words may use, and whose record has
	// the defaults of repeats and fold-accents. It is called once, with the rules, before the words are read.
	Set func(rules *Puzzle) (Set, error)
	// Confirm, if not nil, is shown the puzzle of a page that has one plain list. If it agrees, no question is asked.
	Confirm func(proposed *Puzzle) bool
	// Note, if set, hears of everything that was dropped or set aside.
	Note func(Note)
}

// Parse reads a puzzle from a string.
func Parse(s string) (*Puzzle, error) { return Read("puzzle", strings.NewReader(s), ReadOptions{}) }

// Read reads a puzzle file, which may be just a list. Errors are of type
// [Error], with name, the line and the cause, which may be a *[Question].
func Read(name string, r io.Reader, opts ReadOptions) (*Puzzle, error) {
	rd := newReader(&Puzzle{Repeats: opts.Repeats})
	lines, err := shape.ReadLines(name, r)
	if err == nil {
		err = rd.read(lines, opts)
	}
	if err != nil {
		return nil, asked(err)
	}
	rd.tell(opts.Note)
	switch p := rd.puzzle; {
	case opts.RulesOnly:
		p.Repeats = p.Repeats || !opts.Repeats && len(p.Words) == 0 && !p.given[KeyRepeats]
	case len(p.Words) == 0 && len(lines) == 0:
		return nil, text.Place{Source: name, Line: 1}.Errorf("the file is empty; a puzzle needs words")
	case len(p.Words) == 0:
		return nil, lines[len(lines)-1].Errorf("the puzzle has no words")
	default:
		if err := p.Validate(); err != nil {
			return nil, text.Place{Source: name}.Errorf("%w", err)
		}
	}
	return rd.puzzle, nil
}

func (rd *reader) read(lines []text.Line, opts ReadOptions) error {
	inFile, err := sectionsOf(lines, "")
	if err != nil {
		return err
	}
	sections := inFile
	for _, s := range opts.Settings {
		more, err := s.sections()
		if err != nil {
			return err
		}
		sections = append(slices.Clip(sections), more...)
	}
	if err := rd.readRules(sections); err != nil {
		return err
	}
	if opts.Set != nil {
		set, err := opts.Set(rd.puzzle)
		if err != nil {
			return err
		}
		rd.puzzle.readAs(set.Record)
		rd.named = set.Layout.Tiles()
	}
	err = rd.readLists(sections)
	if err != nil && !rd.puzzle.Repeats && !sections[0].IsEmpty() {
		return rd.propose(sections, len(inFile), opts.Confirm, err)
	}
	return err
}

// sections gives a file of words its own keys too, but all its lists go to "not" if that is the setting's key.
func (s Setting) sections() ([]section, error) {
	at := text.Place{Source: s.Source}
	if !slices.Contains(shape.Keys, string(s.Key)) || s.Value == nil {
		return nil, at.Errorf("no such setting: %s", text.Quote(string(s.Key)))
	}
	lines, err := shape.ReadLines(s.Source, s.Value)
	if err != nil || !s.Key.isList() || len(lines) == 0 || lines[0].Line == 0 {
		own := shape.Section{Key: string(s.Key), At: at, Lines: lines}
		return []section{{Section: own, into: s.Key, isSetting: true}}, err
	}
	sections, err := sectionsOf(lines, s.Key)
	for i := range sections {
		if sections[i].into == KeyNot && s.Key == KeyNot && i > 0 {
			return nil, sections[i].At.Errorf("a file of words that cannot be spelled has no key %q", KeyNot)
		}
		if sections[i].into.isList() && s.Key == KeyNot {
			sections[i].into = KeyNot
		}
	}
	return sections, err
}

// propose is for a file whose words are no list, but may be on a page. Without a proposal, it returns the cause.
func (rd *reader) propose(sections []section, inFile int, confirm func(*Puzzle) bool, cause error) error {
	var lines []text.Line
	for i, s := range sections[:inFile] {
		if s.Key == "" || s.Key == shape.Words {
			lines, sections[i].Lines = append(lines, s.Lines...), nil
		}
	}
	slices.SortFunc(lines, func(a, b text.Line) int { return a.Line - b.Line })
	proposal, keys := shape.Propose(lines), newReader(&Puzzle{})
	rd.forgetWords()
	err := cmp.Or(rd.readLists(sections), keys.readRules(sections[:inFile]), keys.readLists(sections[:inFile]))
	if err != nil {
		return err
	}
	q := &Question{Doubt: "which words of this text are the puzzle's, as prose is not read", Rules: keys.puzzle}
	for _, typed := range proposal.Words {
		if rd.addEntry(KeyWords, "", shape.Entry{Text: typed}) != nil {
			return cause
		}
		q.Words = append(q.Words, Word(typed))
	}
	q.Words = union(q.Words, nil)
	_, isDoubt := errors.AsType[*shape.Doubt](cause)
	isPlain := proposal.Plain && (isDoubt || proposal.Sentences) && rd.puzzle.Validate() == nil
	switch {
	case isPlain && confirm != nil && confirm(rd.puzzle):
		rd.note(proposal.At, "took these %s, which have one layout, and set the rest aside: %s",
			text.Count(len(q.Words), "word"), text.Spaced(q.Words))
		return nil
	case proposal.Sentences:
		return cmp.Or(proposal.At, lines[0].Place).Errorf("%w", q)
	}
	return cause
}

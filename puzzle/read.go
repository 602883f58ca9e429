package puzzle

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Setting gives a key's value from outside the file, as a flag does. It
// replaces a single value, and adds to a list.
type Setting struct {
	Key    Key
	Source string // what errors call it
	Value  io.Reader
}

// ReadOptions adjusts [Read]. The zero value reads a puzzle to solve.
type ReadOptions struct {
	Settings []Setting
	// Design makes repeats the default, and refuses a bare list whose lines
	// could be either phrases or several words.
	Design bool
	// RulesOnly accepts a file with no words, and leaves validation to the caller.
	RulesOnly bool
	// Note, if set, hears of everything that was dropped or guessed.
	Note func(string)
}

// Parse reads a puzzle from a string.
func Parse(s string) (*Puzzle, error) { return Read("puzzle", strings.NewReader(s), ReadOptions{}) }

// Read reads a puzzle file. Errors give name, the line and the cause.
func Read(name string, r io.Reader, opts ReadOptions) (*Puzzle, error) {
	rd := newReader(opts)
	lines, err := rd.lines(name, r)
	if err != nil {
		return nil, err
	}
	sections, err := rd.sections(lines)
	if err != nil {
		return nil, err
	}
	if err := rd.apply(sections); err != nil {
		return nil, err
	}
	if opts.RulesOnly {
		return rd.puzzle, nil
	}
	if len(rd.puzzle.Words) == 0 {
		if len(lines) == 0 {
			return nil, text.Place{Source: name, Line: 1}.Errorf("the file is empty; a puzzle needs words")
		}
		return nil, lines[len(lines)-1].Errorf("the puzzle has no words")
	}
	if err := rd.puzzle.Validate(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rd.puzzle, nil
}

type reader struct {
	ReadOptions
	puzzle *Puzzle
	seen   map[Key]map[string]bool // the words of each list, to drop duplicates
	single map[Key]text.Line       // where the file set each single value
}

func newReader(opts ReadOptions) *reader {
	return &reader{
		ReadOptions: opts,
		puzzle:      &Puzzle{Repeats: opts.Design, typed: map[Letter]string{}},
		seen:        map[Key]map[string]bool{KeyWords: {}, KeyNot: {}},
		single:      map[Key]text.Line{},
	}
}

func (rd *reader) note(at text.Place, format string, args ...any) {
	if rd.Note != nil {
		rd.Note(at.String() + ": " + fmt.Sprintf(format, args...))
	}
}

func (rd *reader) lines(name string, r io.Reader) ([]text.Line, error) {
	scanner := text.NewScanner(name, r)
	lines, err := scanner.Rest()
	if note := scanner.EncodingNote(); note != "" && err == nil && rd.Note != nil {
		rd.Note(note)
	}
	return lines, err
}

// A section is a key and the lines of its value.
type section struct {
	key     Key
	at      text.Place
	lines   []text.Line
	bare    bool // words with no key above them
	outside bool // a Setting
}

// A keyReader reads one key. Keys are applied in this order, because tiles
// decide how letters are split and turn decides the case of a drawing.
type keyReader struct {
	key  Key
	read func(*reader, section) error
}

func keyReaders() []keyReader {
	return []keyReader{
		{KeyTiles, eachLine((*reader).readTiles)},
		{KeyTurn, eachLine((*reader).readTurn)},
		{KeyTitle, singleValue((*reader).readTitle)},
		{KeyBlocks, singleValue((*reader).readBlocks)},
		{KeyFaces, singleValue((*reader).readFaces)},
		{KeyRepeats, singleValue((*reader).readRepeats)},
		{KeyKnown, eachLine((*reader).readKnown)},
		{KeyAlphabet, eachLine((*reader).readAlphabet)},
		{KeyOmit, eachLine((*reader).readOmit)},
		{KeyWords, (*reader).readList},
		{KeyPhrases, (*reader).readList},
		{KeyNot, (*reader).readList},
	}
}

func keyNames() []string {
	var names []string
	for _, k := range keyReaders() {
		names = append(names, string(k.key))
	}
	return names
}

func isKey(name string) bool { return slices.Contains(keyNames(), name) }

func isWordList(k Key) bool { return k == KeyWords || k == KeyPhrases || k == KeyNot }

func (rd *reader) apply(sections []section) error {
	for _, setting := range rd.Settings {
		s, err := rd.outsideSection(setting)
		if err != nil {
			return err
		}
		sections = append(sections, s)
	}
	for _, k := range keyReaders() {
		for _, s := range sections {
			// Words and phrases are one list, and keep their order.
			if s.key == k.key && k.key != KeyPhrases || s.key == KeyPhrases && k.key == KeyWords {
				if err := k.read(rd, s); err != nil {
					return err
				}
			}
		}
	}
	p := rd.puzzle
	if at, inFile := rd.single[KeyFaces]; inFile && p.Blocks > 0 {
		if err := p.validateSizes(); err != nil {
			return at.Errorf("%w", err)
		}
	}
	return nil
}

func (rd *reader) outsideSection(setting Setting) (section, error) {
	s := section{key: setting.Key, at: text.Place{Source: setting.Source}, outside: true}
	if !isKey(string(s.key)) || setting.Value == nil {
		return s, s.at.Errorf("no such setting: %s", text.Quote(string(s.key)))
	}
	lines, err := rd.lines(setting.Source, setting.Value)
	if len(lines) == 1 && strings.HasPrefix(setting.Source, "-") {
		lines[0].Line = 0
	}
	if s.lines = lines; s.key != KeyTitle {
		s.lines = text.Content(lines)
	}
	return s, err
}

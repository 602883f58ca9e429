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
	// FoldAccents reads the É of a word or phrase as E.
	FoldAccents bool
	// Set, if not nil, gives a set of blocks whose signs and pictures the words may
	// use. It is called once, with the rules, before the words are read.
	Set func(rules *Puzzle) (Layout, error)
	// Note, if set, hears of everything that was dropped or guessed.
	Note func(string)
}

// Parse reads a puzzle from a string.
func Parse(s string) (*Puzzle, error) { return Read("puzzle", strings.NewReader(s), ReadOptions{}) }

// Read reads a puzzle file. Errors are of type [Error], with name, the line and the cause.
func Read(name string, r io.Reader, opts ReadOptions) (*Puzzle, error) {
	rd := newReader(opts)
	lines, err := rd.lines(name, r)
	if err != nil {
		return nil, err
	}
	if err := rd.read(lines); err != nil {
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
		return nil, text.Place{Source: name}.Errorf("%w", err)
	}
	return rd.puzzle, nil
}

type reader struct {
	ReadOptions
	puzzle  *Puzzle
	symbols []Letter                // the signs and pictures that words may use
	seen    map[Key]map[string]bool // the words of each list, to drop duplicates
	single  map[Key]text.Line       // where the file set each single value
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
	key        Key
	at         text.Place
	lines      []text.Line
	bare       bool        // words with no key above them
	outside    bool        // a Setting
	unlessPage error       // about a line of a bare list that only prose could explain
	comments   []text.Line // those that may have been meant as content
}

// A keyReader reads one key.
type keyReader struct {
	key  Key
	read func(*reader, section) error
}

// ruleReaders are applied in this order, because tiles decide how letters are
// split and turn decides the case of a drawing.
func ruleReaders() []keyReader {
	return []keyReader{
		{KeyTiles, eachLine((*reader).readTiles)},
		{KeyAlphabet, eachLine((*reader).nameSymbols)},
		{KeyTurn, eachLine((*reader).readTurn)},
		{KeyTitle, singleValue((*reader).readTitle)},
		{KeyBlocks, singleValue((*reader).readBlocks)},
		{KeyFaces, singleValue((*reader).readFaces)},
		{KeyRepeats, singleValue((*reader).readRepeats)},
		{KeyKnown, eachLine((*reader).readKnown)},
		{KeyAlphabet, eachLine((*reader).readAlphabet)},
		{KeyOmit, eachLine((*reader).readOmit)},
		{KeyEach, eachLine((*reader).readEach)},
		{KeySome, eachLine((*reader).readSome)},
		{KeyExcept, singleValue((*reader).readExcept)},
	}
}

var keyNames = strings.Fields(
	"tiles turn title blocks faces repeats known alphabet omit words phrases not each some except")

func isKey(name string) bool { return slices.Contains(keyNames, name) }

// mayHaveLostColon leaves out the keys that were plain words in release 1.0.0, whose lists must read as they did.
func mayHaveLostColon(name string) bool {
	return isKey(name) && !slices.Contains([]Key{KeyEach, KeySome, KeyExcept}, Key(name))
}

func isWordList(k Key) bool { return k == KeyWords || k == KeyPhrases || k == KeyNot }

func (rd *reader) read(lines []text.Line) error {
	settings, err := rd.settingSections()
	if err != nil {
		return err
	}
	sections, err := rd.sections(lines, settings)
	if err != nil {
		return err
	}
	if err := rd.applyRules(sections); err != nil {
		return err
	}
	if slices.Contains(rd.symbols, "#") { // then fewer lines are comments
		sections, err = rd.sections(lines, settings)
		if err != nil {
			return err
		}
	}
	for _, s := range sections {
		for _, comment := range s.comments {
			rd.note(comment.Place,
				`%s is a comment; to keep it, put the phrase in quotes or name the face with "tiles: #"`,
				text.Quote(comment.Text))
		}
		if !isWordList(s.key) {
			continue
		}
		if err := rd.readList(s); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) applyRules(sections []section) error {
	for _, k := range ruleReaders() {
		for _, s := range sections {
			if s.key != k.key {
				continue
			}
			if err := k.read(rd, s); err != nil {
				return err
			}
		}
	}
	p := rd.puzzle
	if at, inFile := rd.single[KeyFaces]; inFile && p.Blocks > 0 {
		if err := p.validateSizes(); err != nil {
			return at.Errorf("%w", err)
		}
	}
	var set Layout
	var err error
	if rd.Set != nil {
		set, err = rd.Set(p)
	}
	rd.symbols = symbolsOf(slices.Concat(p.Tiles, set.Tiles()))
	return err
}

// settingSections returns the settings, with their comments still in them.
func (rd *reader) settingSections() (sections []section, err error) {
	for _, setting := range rd.Settings {
		s := section{key: setting.Key, at: text.Place{Source: setting.Source}, outside: true}
		if !isKey(string(s.key)) || setting.Value == nil {
			return nil, s.at.Errorf("no such setting: %s", text.Quote(string(s.key)))
		}
		s.lines, err = rd.lines(setting.Source, setting.Value)
		if err != nil {
			return nil, err
		}
		if len(s.lines) == 1 && strings.HasPrefix(setting.Source, "-") {
			s.lines[0].Line = 0
		}
		sections = append(sections, s)
	}
	return sections, nil
}

package encode

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// formatVersion is that of the comments, which docs/formulas.md describes. They
// carry the question and each cell, so a file still decodes after the encoding changes.
const formatVersion = 1

// Write writes the encoding as a DIMACS file that [Read] reads back.
func (e *Encoding) Write(w io.Writer) error {
	b := &bytes.Buffer{}
	fmt.Fprintf(b, "c blocksat format %d\n", formatVersion)
	tag, question := "set", e.Set.String()
	if e.Puzzle != nil {
		tag, question = "puzzle", e.Puzzle.String()
	}
	writeLines := func(tag, lines string) {
		for line := range strings.Lines(lines) {
			fmt.Fprintf(b, "c %s %s\n", tag, escape(strings.TrimSuffix(line, "\n")))
		}
	}
	writeLines(tag, question)
	writeLines("excluded", e.excluded.String())
	verb := "is on"
	if e.Puzzle == nil {
		verb = "is shown by"
		fmt.Fprintf(b, "c word %s\n", escape(string(e.Word)))
	} else {
		writeLines("encoding", e.options.words())
	}
	for _, cell := range e.Cells {
		fmt.Fprintf(b, "c var %d %s %s block %d\n", cell.Lit, escape(cell.Face.String()), verb, cell.Block)
	}
	for i, next := range append(e.helpers, helpers{after: e.Formula.Vars()})[1:] {
		if h := e.helpers[i]; next.after > h.after {
			fmt.Fprintf(b, "c aux %d to %d %s\n", h.after+1, next.after, escape(h.purpose.String()))
		}
	}
	b.WriteString("c t pmc\n") // tells model counters that the next line applies
	fmt.Fprintf(b, "c p show %s\n", text.Spaced(append(e.Lits(), 0)))
	if !e.options.Annotate {
		_, err := b.WriteTo(w)
		return cmp.Or(err, e.Formula.Write(w))
	}
	var clauses strings.Builder
	if err := e.Formula.Write(&clauses); err != nil {
		return err
	}
	before := -1 // the header comes first, and then a line for each clause
	for line := range strings.Lines(clauses.String()) {
		if sentence, ok := e.annotations[before]; ok {
			fmt.Fprintf(b, "c %s\n", escape(sentence.String()))
		}
		b.WriteString(line)
		before++
	}
	_, err := b.WriteTo(w)
	return err
}

// escape keeps users' text on its line, and from CaDiCaL, which reads
// --name=value in a comment as one of its own options.
func escape(s string) string {
	var b strings.Builder
	for i, r := range s {
		if r == '%' || r == '=' || r == '-' && strings.HasPrefix(s[i+1:], "-") || !unicode.IsPrint(r) {
			for _, c := range []byte(string(r)) {
				fmt.Fprintf(&b, "%%%02X", c)
			}
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Read reads a DIMACS file that [Encoding.Write] wrote, in this or any earlier release.
// If the clauses can be read but the question cannot, the error is a *[QuestionError].
func Read(name string, r io.Reader) (*Encoding, error) {
	c := commentReader{name: name, question: map[string]*bytes.Buffer{
		"puzzle": {}, "set": {}, "word": {}, "encoding": {}, "excluded": {},
	}}
	var unread error
	f, err := cnf.Read(name, r, func(line int, comment string) error {
		unread = cmp.Or(unread, c.read(text.Place{Source: name, Line: line}, comment))
		return nil
	})
	if err != nil {
		return nil, err
	}
	e := &Encoding{Formula: f}
	if err := cmp.Or(unread, c.explain(e)); err != nil {
		return nil, &QuestionError{f, err}
	}
	return e, nil
}

// A QuestionError says that a formula's comments do not tell what it asks.
type QuestionError struct {
	Formula *cnf.Formula
	cause   error
}

func (e *QuestionError) Error() string { return e.cause.Error() }
func (e *QuestionError) Unwrap() error { return e.cause }

// ErrNoQuestion is what [Read] returns for a formula that blocksat did not write.
var ErrNoQuestion = errors.New(
	`no "c blocksat format" line; only a file from "blocksat encode" says what its variables mean`)

type commentReader struct {
	name      string
	versioned bool
	question  map[string]*bytes.Buffer // by tag
	vars      []varComment
}

type varComment struct {
	Cell
	text.Place
	face string
}

func (c *commentReader) read(at text.Place, comment string) error {
	switch fields := strings.Fields(comment); {
	case len(fields) >= 2 && slices.Equal(fields[:2], []string{"blocksat", "format"}):
		c.versioned = true
		if version := strings.Join(fields[2:], " "); version != strconv.Itoa(formatVersion) {
			return at.Errorf("format %s is unknown; a newer blocksat may read it", text.Quote(version))
		}
	case !c.versioned || len(fields) == 0:
	case fields[0] == "var":
		return c.readVar(at, fields)
	case c.question[fields[0]] != nil:
		content, err := url.PathUnescape(strings.TrimSpace(comment[len(fields[0]):]))
		if err != nil {
			return at.Errorf("%w", err)
		}
		c.question[fields[0]].WriteString(content + "\n")
	}
	return nil
}

func (c *commentReader) readVar(at text.Place, fields []string) error {
	if len(fields) > 3 {
		lit, litErr := strconv.ParseInt(fields[1], 10, 32)
		face, faceErr := url.PathUnescape(fields[2])
		block, blockErr := strconv.Atoi(fields[len(fields)-1])
		if errors.Join(litErr, faceErr, blockErr) == nil && lit > 0 && block >= 0 {
			c.vars = append(c.vars, varComment{Cell{Lit: cnf.Lit(lit), Block: block}, at, face})
			return nil
		}
	}
	return at.Errorf(`want "c var NUMBER LETTER is on block NUMBER"`)
}

// explain gives an encoding its question and its cells.
func (c *commentReader) explain(e *Encoding) error {
	if !c.versioned {
		return text.Place{Source: c.name, Line: 1}.Errorf("%w", ErrNoQuestion)
	}
	read := c.readSpelling
	if c.question["puzzle"].Len() > 0 {
		read = c.readPuzzle
	}
	faces, blocks, err := read(e)
	if err != nil {
		return err
	}
	byName := map[string]puzzle.Face{}
	for _, face := range faces {
		byName[face.String()] = face
	}
	for _, v := range c.vars {
		if v.Face = byName[v.face]; v.Face == nil || v.Block >= blocks || v.Lit.Var() > e.Formula.Vars() {
			return v.Errorf("the variable, its letter or its block is not in the question")
		}
		e.Cells = append(e.Cells, v.Cell)
	}
	return nil
}

func (c *commentReader) layout(tag string) (puzzle.Layout, error) {
	set, err := puzzle.ReadSet(c.name+": the blocks in its comments", c.question[tag], nil, puzzle.ReadOptions{})
	return set.Layout, err
}

func (c *commentReader) readPuzzle(e *Encoding) (faces []puzzle.Face, blocks int, err error) {
	e.Puzzle, err = puzzle.Read(c.name+": the puzzle in its comments", c.question["puzzle"], puzzle.ReadOptions{})
	if err != nil {
		return nil, 0, err
	}
	if c.question["excluded"].Len() > 0 {
		e.excluded, err = c.layout("excluded")
	}
	e.options = parseOptions(strings.Fields(c.question["encoding"].String()))
	return e.Puzzle.Letters(), len(e.Puzzle.Sizes()), err
}

func (c *commentReader) readSpelling(e *Encoding) (faces []puzzle.Face, blocks int, err error) {
	if e.Set, err = c.layout("set"); err != nil {
		return nil, 0, err
	}
	e.Word = puzzle.Word(strings.TrimSpace(c.question["word"].String()))
	letters := e.Word.LettersWith(e.Set.Tiles())
	if len(letters) == 0 {
		return nil, 0, text.Place{Source: c.name, Line: 1}.Errorf(`no "c word" line`)
	}
	for _, use := range e.Set.Showing(letters).Uses() {
		faces = append(faces, puzzle.Face{use.Letter})
	}
	return faces, len(e.Set), nil
}

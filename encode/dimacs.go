package encode

import (
	"bytes"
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
	var b bytes.Buffer
	fmt.Fprintf(&b, "c blocksat format %d\n", formatVersion)
	tag, question := "set", e.Set.String()
	if e.Puzzle != nil {
		tag, question = "puzzle", e.Puzzle.String()
	}
	writeLines := func(tag, lines string) {
		for line := range strings.Lines(lines) {
			fmt.Fprintf(&b, "c %s %s\n", tag, escape(strings.TrimSuffix(line, "\n")))
		}
	}
	writeLines(tag, question)
	writeLines("excluded", e.excluded.String())
	verb := "is on"
	if e.Puzzle == nil {
		verb = "is shown by"
		fmt.Fprintf(&b, "c word %s\n", escape(string(e.Word)))
	} else {
		writeLines("encoding", e.options.words())
	}
	for _, cell := range e.Cells {
		fmt.Fprintf(&b, "c var %d %s %s block %d\n", cell.Lit, escape(cell.Face.String()), verb, cell.Block)
	}
	for i, next := range append(e.helpers, helpers{after: e.Formula.Vars()})[1:] {
		if h := e.helpers[i]; next.after > h.after {
			fmt.Fprintf(&b, "c aux %d to %d %s\n", h.after+1, next.after, escape(h.purpose.String()))
		}
	}
	b.WriteString("c t pmc\n") // tells model counters that the next line applies
	fmt.Fprintf(&b, "c p show %s\n", text.Spaced(append(e.Lits(), 0)))
	if _, err := w.Write(b.Bytes()); err != nil {
		return err
	}
	if !e.options.Annotate {
		return e.Formula.Write(w)
	}
	return e.writeAnnotated(w)
}

func (e *Encoding) writeAnnotated(w io.Writer) error {
	var clauses, annotated bytes.Buffer
	if err := e.Formula.Write(&clauses); err != nil {
		return err
	}
	before := -1 // the header comes first, and then a line for each clause
	for line := range bytes.Lines(clauses.Bytes()) {
		if sentence, ok := e.annotations[before]; ok {
			fmt.Fprintf(&annotated, "c %s\n", escape(sentence.String()))
		}
		annotated.Write(line)
		before++
	}
	_, err := annotated.WriteTo(w)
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
	c := commentReader{question: map[string]*strings.Builder{
		"puzzle": {}, "set": {}, "word": {}, "encoding": {}, "excluded": {},
	}}
	var unread error
	f, err := cnf.Read(name, r, func(line int, comment string) error {
		if err := c.read(line, comment); err != nil && unread == nil {
			unread = text.Place{Source: name, Line: line}.Errorf("%w", err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if unread != nil {
		return nil, &QuestionError{f, unread}
	}
	e, err := c.encoding(name, f)
	if err != nil {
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

func (c *commentReader) encoding(name string, f *cnf.Formula) (*Encoding, error) {
	if !c.versioned {
		return nil, text.Place{Source: name, Line: 1}.Errorf("%w", ErrNoQuestion)
	}
	e := &Encoding{Formula: f}
	read := c.readSpelling
	if c.question["puzzle"].Len() > 0 {
		read = c.readPuzzle
	}
	faces, blocks, err := read(name, e)
	if err != nil {
		return nil, err
	}
	byName := map[string]puzzle.Face{}
	for _, face := range faces {
		byName[face.String()] = face
	}
	for _, v := range c.vars {
		v.Face = byName[v.face]
		if v.Face == nil || v.Block >= blocks || v.Lit.Var() > f.Vars() {
			at := text.Place{Source: name, Line: v.line}
			return nil, at.Errorf("the variable, its letter or its block is not in the question")
		}
		e.Cells = append(e.Cells, v.Cell)
	}
	return e, nil
}

// ErrNoQuestion is what [Read] returns for a formula that blocksat did not write.
var ErrNoQuestion = errors.New(
	`no "c blocksat format" line; only a file from "blocksat encode" says what its variables mean`)

func (c *commentReader) text(tag string) io.Reader {
	return strings.NewReader(c.question[tag].String())
}

func (c *commentReader) layout(name, tag string) (puzzle.Layout, error) {
	set, err := puzzle.ReadSet(name+": the blocks in its comments", c.text(tag), nil, puzzle.ReadOptions{})
	return set.Layout, err
}

func (c *commentReader) readPuzzle(name string, e *Encoding) (faces []puzzle.Face, blocks int, err error) {
	e.Puzzle, err = puzzle.Read(name+": the puzzle in its comments", c.text("puzzle"), puzzle.ReadOptions{})
	if err == nil && c.question["excluded"].Len() > 0 {
		e.excluded, err = c.layout(name, "excluded")
	}
	if err != nil {
		return nil, 0, err
	}
	e.options = parseOptions(strings.Fields(c.question["encoding"].String()))
	return e.Puzzle.Letters(), len(e.Puzzle.Sizes()), nil
}

func (c *commentReader) readSpelling(name string, e *Encoding) (faces []puzzle.Face, blocks int, err error) {
	if e.Set, err = c.layout(name, "set"); err != nil {
		return nil, 0, err
	}
	e.Word = puzzle.Word(strings.TrimSpace(c.question["word"].String()))
	letters := e.Word.LettersWith(e.Set.Tiles())
	if len(letters) == 0 {
		return nil, 0, text.Place{Source: name, Line: 1}.Errorf(`no "c word" line`)
	}
	for _, use := range e.Set.Showing(letters).Uses() {
		faces = append(faces, puzzle.Face{use.Letter})
	}
	return faces, len(e.Set), nil
}

type commentReader struct {
	versioned bool
	question  map[string]*strings.Builder
	vars      []varComment
}

type varComment struct {
	Cell
	face string
	line int
}

func (c *commentReader) read(line int, comment string) error {
	fields := strings.Fields(comment)
	if len(fields) >= 2 && slices.Equal(fields[:2], []string{"blocksat", "format"}) {
		c.versioned = true
		if version := strings.Join(fields[2:], " "); version != strconv.Itoa(formatVersion) {
			return fmt.Errorf("format %s is unknown; a newer blocksat may read it", text.Quote(version))
		}
	}
	if !c.versioned || len(fields) == 0 {
		return nil
	}
	if question := c.question[fields[0]]; question != nil {
		content, err := url.PathUnescape(strings.TrimSpace(comment[len(fields[0]):]))
		question.WriteString(content + "\n")
		return err
	}
	if fields[0] != "var" {
		return nil
	}
	if len(fields) > 3 {
		lit, litErr := strconv.ParseInt(fields[1], 10, 32)
		face, faceErr := url.PathUnescape(fields[2])
		block, blockErr := strconv.Atoi(fields[len(fields)-1])
		if errors.Join(litErr, faceErr, blockErr) == nil && lit > 0 && block >= 0 {
			c.vars = append(c.vars, varComment{Cell{Lit: cnf.Lit(lit), Block: block}, face, line})
			return nil
		}
	}
	return errors.New(`want "c var NUMBER LETTER is on block NUMBER"`)
}

// Package text turns files, as people save them, into clean lines, fields and
// letters. Every reader in blocksat starts here.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/blocksat/blocksat/internal/fault"
)

// MaxLineBytes bounds the memory that one line can take.
const MaxLineBytes = 16 << 20

// A Place is a line of a file. Line 0 means the whole file, or a flag.
type Place struct {
	Source string
	Line   int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.Source
	}
	return fmt.Sprintf("%s:%d", p.Source, p.Line)
}

// Errorf returns an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return &fault.Error{Source: p.Source, Line: p.Line, Err: fmt.Errorf(format, args...)}
}

// A Line is cleaned text and where it stood.
type Line struct {
	Place
	Text string
}

func (l Line) String() string { return l.Text }

// Miscount is for a count above a list that has another number of items.
func (p Place) Miscount(promised int, noun string, found int) error {
	return p.Errorf("the count says %s, but %d follow%s", Count(promised, noun), found, Plural(found, "s", ""))
}

// A Note says what was dropped, set aside or skipped at a place.
type Note struct {
	At   Place
	Text string
}

func (n Note) String() string { return n.At.String() + ": " + n.Text }

// A Scanner streams the lines of a text, with any line ends. The text is in
// UTF-8, or in UTF-16 if a byte-order mark says so.
type Scanner struct {
	// Lenient passes bytes that are not UTF-8, for formats in which only a comment can hold them.
	Lenient bool

	place   Place
	lines   *bufio.Scanner
	line    []byte
	pending []string // lines that a Unicode line separator split off
	scanned int      // bytes of the coming line that hold no line end
	plain   bool     // whether those bytes are all printable ASCII
	err     error
}

// NewScanner reads r, which errors will call source.
func NewScanner(source string, r io.Reader) *Scanner {
	s := &Scanner{place: Place{Source: source}}
	s.lines = bufio.NewScanner(transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop)))
	s.lines.Buffer(nil, MaxLineBytes)
	s.lines.Split(s.split)
	return s
}

var (
	errBinary   = errors.New("this is a binary file, not text in UTF-8; save it as plain text or CSV, in UTF-8")
	errEncoding = errors.New("this line is not in UTF-8; save the file as UTF-8")
)

func (s *Scanner) split(data []byte, atEOF bool) (int, []byte, error) {
	plain := s.plain || s.scanned == 0
	end := s.scanned
	for ; end < len(data); end++ {
		if c := data[end]; c < ' ' || c > '~' {
			if c == '\n' || c == '\r' {
				break
			}
			if c == 0 { // a binary file may have no line end
				return 0, nil, errBinary
			}
			plain = false
		}
	}
	s.plain = plain
	mayContinue := end == len(data) || data[end] == '\r' && end+1 == len(data)
	if mayContinue && !atEOF || len(data) == 0 {
		s.scanned = end
		return 0, nil, nil
	}
	s.scanned = 0
	next := min(end+1, len(data))
	if next < len(data) && data[end] == '\r' && data[next] == '\n' {
		next++
	}
	return next, data[:end], nil
}

// Scan moves to the next line, and reports whether there is one.
func (s *Scanner) Scan() bool {
	if s.err != nil {
		return false
	}
	s.place.Line++
	if len(s.pending) > 0 {
		s.line, s.pending = []byte(s.pending[0]), s.pending[1:]
		return true
	}
	more := s.lines.Scan()
	switch err := s.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		s.err = s.place.Errorf("the line is longer than the limit of %d MB", MaxLineBytes>>20)
	case errors.Is(err, errBinary):
		s.refuse(err)
	case err != nil:
		s.err = s.place.Errorf("%w", err)
	case !more:
		s.place.Line--
	default:
		s.line = s.lines.Bytes()
		if !s.plain {
			s.cleanLine()
		}
	}
	return more && s.err == nil
}

func (s *Scanner) cleanLine() {
	switch {
	case bytes.ContainsFunc(s.line, isBinary):
		s.refuse(errBinary)
	case !s.Lenient && !utf8.Valid(s.line):
		s.refuse(errEncoding)
	default:
		parts := strings.Split(Clean(string(s.line)), "\n")
		s.line, s.pending = []byte(parts[0]), parts[1:]
	}
}

func (s *Scanner) refuse(cause error) {
	s.err = &fault.Error{Source: s.place.Source, Line: s.place.Line, Err: cause, Remedy: "encoding"}
}

// isBinary spares the controls that terminals and old editors leave in text.
func isBinary(r rune) bool {
	return r < ' ' && !strings.ContainsRune("\a\b\t\v\f\x1a\x1b", r)
}

// Bytes returns the current line, which the next Scan overwrites.
func (s *Scanner) Bytes() []byte { return s.line }

// Text returns the current line.
func (s *Scanner) Text() string { return string(s.line) }

// Place returns the place of the current line, or at the end that of the last.
func (s *Scanner) Place() Place { return s.place }

// Err returns the error that ended the scan, if any.
func (s *Scanner) Err() error { return s.err }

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
	chunks  *bufio.Scanner // of whole lines, so that a line takes no memory of its own
	scanned int            // bytes of the coming chunk that hold no line end
	line    string
	rest    string   // of the chunk
	pending []string // lines that a Unicode line separator split off
	err     error
}

// NewScanner reads r, which errors will call source.
func NewScanner(source string, r io.Reader) *Scanner {
	s := &Scanner{place: Place{Source: source}}
	s.chunks = bufio.NewScanner(transform.NewReader(bufio.NewReaderSize(r, 32<<10), unicode.BOMOverride(transform.Nop)))
	s.chunks.Buffer(make([]byte, 32<<10), MaxLineBytes)
	s.chunks.Split(s.split)
	return s
}

var (
	errBinary   = errors.New("this is a binary file, not text in UTF-8; save it as plain text or CSV, in UTF-8")
	errEncoding = errors.New("this line is not in UTF-8; save the file as UTF-8")
)

func (s *Scanner) split(data []byte, atEOF bool) (int, []byte, error) {
	fresh := bytes.TrimSuffix(data[s.scanned:], []byte("\r")) // a line feed may follow
	end := s.scanned + bytes.LastIndexAny(fresh, "\r\n") + 1
	switch {
	case len(data) == 0:
		return 0, nil, nil
	case atEOF, end == s.scanned && bytes.IndexByte(fresh, 0) >= 0: // a binary file may have no line end
		end = len(data)
	case end == s.scanned:
		s.scanned += len(fresh)
		return 0, nil, nil
	}
	s.scanned = 0
	return end, data[:end], nil
}

// Scan moves to the next line, and reports whether there is one.
func (s *Scanner) Scan() bool {
	if s.err != nil || s.rest == "" && len(s.pending) == 0 && !s.fill() {
		return false
	}
	s.place.Line++
	if len(s.pending) > 0 {
		s.line, s.pending = s.pending[0], s.pending[1:]
		return true
	}
	end, plain := 0, true
	for ; end < len(s.rest); end++ {
		if c := s.rest[end]; c < ' ' || c > '~' {
			if c == '\n' || c == '\r' {
				break
			}
			plain = false
		}
	}
	s.line, s.rest = s.rest[:end], strings.TrimPrefix(strings.TrimPrefix(s.rest[end:], "\r"), "\n")
	if !plain {
		s.cleanLine()
	}
	return s.err == nil
}

// fill reads the next chunk. A line that an error has cut short is not given.
func (s *Scanner) fill() bool {
	more := s.chunks.Scan()
	s.rest = s.chunks.Text()
	switch err, next := s.chunks.Err(), (Place{s.place.Source, s.place.Line + 1}); {
	case errors.Is(err, bufio.ErrTooLong):
		s.err = next.Errorf("the line is longer than the limit of %d MB", MaxLineBytes>>20)
	case err != nil:
		s.err = next.Errorf("%w", err)
	}
	return more && s.err == nil
}

func (s *Scanner) cleanLine() {
	switch {
	case strings.ContainsFunc(s.line, isBinary):
		s.refuse(errBinary)
	case !s.Lenient && !utf8.ValidString(s.line):
		s.refuse(errEncoding)
	default:
		parts := strings.Split(Clean(s.line), "\n")
		s.line, s.pending = parts[0], parts[1:]
	}
}

func (s *Scanner) refuse(cause error) {
	s.err = &fault.Error{Source: s.place.Source, Line: s.place.Line, Err: cause, Remedy: "encoding"}
}

// isBinary spares the controls that terminals and old editors leave in text.
func isBinary(r rune) bool {
	return r < ' ' && !strings.ContainsRune("\a\b\t\v\f\x1a\x1b", r)
}

// Text returns the current line.
func (s *Scanner) Text() string { return s.line }

// Place returns the place of the current line, or at the end that of the last.
func (s *Scanner) Place() Place { return s.place }

// Err returns the error that ended the scan, if any.
func (s *Scanner) Err() error { return s.err }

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

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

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

// A Scanner streams the lines of a text in UTF-8, UTF-16, UTF-32 or
// Windows-1252, with any line ends.
type Scanner struct {
	place   Place
	lines   *bufio.Scanner
	line    []byte
	pending []string // lines that a Unicode line separator split off
	scanned int      // bytes of the coming line that hold no line end
	plain   bool     // whether those bytes are all printable ASCII
	legacy  bool
	err     error
}

// NewScanner reads r, which errors will call source.
func NewScanner(source string, r io.Reader) *Scanner {
	s := &Scanner{place: Place{Source: source}}
	buffered := bufio.NewReader(r)
	if _, err := buffered.Peek(2); err != nil && !errors.Is(err, io.EOF) {
		s.err = s.place.Errorf("%w", err)
	}
	head, _ := buffered.Peek(buffered.Buffered())
	r = buffered
	if wide := wideEncoding(head); wide != nil {
		r = wide.NewDecoder().Reader(r)
	} else if at := bytes.IndexByte(head, 0); at >= 0 {
		s.err = Place{source, 1 + bytes.Count(head[:at], []byte("\n"))}.Errorf("%w", errBinary)
	}
	s.lines = bufio.NewScanner(r)
	s.lines.Buffer(nil, MaxLineBytes)
	s.lines.Split(s.split)
	return s
}

var errBinary = errors.New("this is a binary file, not text; save it as plain text or CSV")

func wideEncoding(head []byte) encoding.Encoding {
	has := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case has("\xff\xfe"), has("\xfe\xff"), isUnmarkedUTF16(head, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case isUnmarkedUTF16(head, 0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// isUnmarkedUTF16 reports whether nearly every second byte is zero.
func isUnmarkedUTF16(head []byte, high int) bool {
	narrow := 0
	for i := 0; i+1 < len(head); i += 2 {
		if head[i+high] == 0 && head[i+1-high] >= '\t' {
			narrow++
		}
	}
	return narrow > 1 && narrow*10 >= len(head)/2*8
}

func (s *Scanner) split(data []byte, atEOF bool) (int, []byte, error) {
	plain := s.plain || s.scanned == 0
	end := s.scanned
	for ; end < len(data); end++ {
		if c := data[end]; c < ' ' || c > '~' {
			if c == '\n' || c == '\r' {
				break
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
	case err != nil:
		s.err = s.place.Errorf("%w", err)
	case !more:
		s.place.Line--
	default:
		s.line = s.lines.Bytes()
		if !s.plain {
			s.decodeLine()
		}
	}
	return more && s.err == nil
}

func (s *Scanner) decodeLine() {
	if !utf8.Valid(s.line) {
		// Every byte has a meaning in this encoding, so decoding cannot fail.
		s.line, _ = charmap.Windows1252.NewDecoder().Bytes(s.line)
		s.legacy = true
	}
	if bytes.ContainsFunc(s.line, isBinary) {
		s.err = s.place.Errorf("%w", errBinary)
		return
	}
	parts := strings.Split(Clean(string(s.line)), "\n")
	s.line, s.pending = []byte(parts[0]), parts[1:]
}

// isBinary spares the controls that terminals and old editors leave in text.
func isBinary(r rune) bool {
	return r < ' ' && !strings.ContainsRune("\a\b\t\v\f\x1a\x1b", r)
}

// Bytes returns the current line, which the next Scan overwrites.
func (s *Scanner) Bytes() []byte { return s.line }

// Place returns the place of the current line, or at the end that of the last.
func (s *Scanner) Place() Place { return s.place }

// Err returns the error that ended the scan, if any.
func (s *Scanner) Err() error { return s.err }

// EncodingNote returns a warning if the encoding had to be guessed.
func (s *Scanner) EncodingNote() string {
	if !s.legacy {
		return ""
	}
	return s.place.Source + ": not UTF-8, so read as Windows-1252"
}

// The limits of a file that is read whole. A short line costs far more memory than its bytes.
const (
	MaxFileBytes = 64 << 20
	maxFileLines = 8_000_000
)

// Rest returns the remaining lines that are not empty, trimmed.
func (s *Scanner) Rest() ([]Line, error) {
	var lines []Line
	for size := 0; s.Scan(); {
		size += len(s.line) + len("\n")
		if size > MaxFileBytes {
			return nil, s.place.Errorf("the file is larger than the limit of %d MB", MaxFileBytes>>20)
		}
		if line := bytes.TrimSpace(s.line); len(line) > 0 {
			lines = append(lines, Line{s.place, string(line)})
		}
		if len(lines) > maxFileLines {
			return nil, s.place.Errorf("the file has more lines than the limit of %d", maxFileLines)
		}
	}
	return lines, s.err
}

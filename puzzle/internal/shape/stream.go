package shape

import (
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A list's first lines choose its shape, which the later ones must fit.
const headLines = 1000

// maxFileBytes is the limit of a file that is read whole.
const maxFileBytes = 64 << 20

// A Stream gives the lines of a text that are not blank.
type Stream struct {
	ahead   []text.Line
	scanner *text.Scanner // nil if all the lines are ahead
	unread  string        // what Read has yet to give of a line
}

// Of returns a stream of lines that have been read.
func Of(lines []text.Line) *Stream { return &Stream{ahead: lines} }

// Open returns a stream of a text, which may be packed. The lone line of a value, or of a flag, has no number.
func Open(source string, r io.Reader, isValue bool) (*Stream, error) {
	r, err := text.Unpack(source, r)
	if err != nil {
		return nil, err
	}
	s := &Stream{scanner: text.NewScanner(source, r)}
	for len(s.ahead) < headLines {
		line, more := s.scan()
		if !more {
			break
		}
		s.ahead = append(s.ahead, line)
	}
	if len(s.ahead) == 1 && (isValue || strings.HasPrefix(source, "-")) {
		s.ahead[0].Line = 0
	}
	return s, s.err()
}

func (s *Stream) scan() (text.Line, bool) {
	for s.scanner != nil && s.scanner.Scan() {
		// A tab at either end of a row is an empty cell.
		if line := strings.Trim(s.scanner.Text(), " "); line != "" {
			return text.Line{Place: s.scanner.Place(), Text: line}, true
		}
	}
	return text.Line{}, false
}

func (s *Stream) next() (text.Line, bool) {
	if len(s.ahead) == 0 {
		return s.scan()
	}
	line := s.ahead[0]
	s.ahead = s.ahead[1:]
	return line, true
}

func (s *Stream) err() error {
	if s.scanner == nil {
		return nil
	}
	return s.scanner.Err()
}

// ReadLines returns the lines of a whole text.
func ReadLines(source string, r io.Reader) ([]text.Line, error) {
	s, err := Open(source, r, false)
	if err != nil {
		return nil, err
	}
	return s.all()
}

// all returns the remaining lines, of up to maxFileBytes, and leaves them in the stream.
func (s *Stream) all() ([]text.Line, error) {
	size := 0
	for line, more := s.scan(); more; line, more = s.scan() {
		if size += len(line.Text) + 1; size > maxFileBytes {
			return nil, line.Errorf("the file is larger than the limit of %d MB", maxFileBytes>>20)
		}
		s.ahead = append(s.ahead, line)
	}
	return s.ahead, s.err()
}

// head returns the content of the first lines that have any.
func (s *Stream) head() (lines []text.Line) {
	for _, line := range s.ahead[:min(len(s.ahead), headLines)] {
		if line.Text = Unwrap(line.Text); line.Line > 0 { // a flag has no comments
			line.Text, _ = cutComment(line.Text)
		}
		if line.Text != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *Stream) index(line text.Line) int {
	return slices.IndexFunc(s.ahead, func(ahead text.Line) bool { return ahead.Line == line.Line })
}

// drop removes a line of the head.
func (s *Stream) drop(line text.Line) {
	at := s.index(line)
	s.ahead = append(s.ahead[:at:at], s.ahead[at+1:]...)
}

// Read gives at most one line, so that a CSV reader takes only the lines of its row.
func (s *Stream) Read(p []byte) (int, error) {
	if s.unread == "" {
		line, more := s.next()
		if !more {
			return 0, io.EOF
		}
		s.unread = line.Text + "\n"
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

package wordlist

import (
	"io"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// lines streams a file, and lets its reader look ahead.
type lines struct {
	scanner *text.Scanner
	ahead   []text.Line
	at      text.Place
	unread  string // what Read has yet to give of the current line
}

// peek returns up to n of the coming lines that are neither blank nor comments.
func (l *lines) peek(n int) (found []text.Line) {
	for i := 0; len(found) < n && i < 100*n; i++ {
		if i == len(l.ahead) {
			if !l.scanner.Scan() {
				break
			}
			l.ahead = append(l.ahead, text.Line{Place: l.scanner.Place(), Text: string(l.scanner.Bytes())})
		}
		if !isBlank(l.ahead[i].Text) {
			found = append(found, l.ahead[i])
		}
	}
	return found
}

func (l *lines) next() (line string, more bool) {
	if len(l.ahead) > 0 {
		line, l.at, l.ahead = l.ahead[0].Text, l.ahead[0].Place, l.ahead[1:]
		return line, true
	}
	if !l.scanner.Scan() {
		return "", false
	}
	l.at.Line = l.scanner.Place().Line
	return string(l.scanner.Bytes()), true
}

// each gives take the remaining lines that are neither blank nor comments.
func (l *lines) each(take func(line string) error) error {
	for line, more := l.next(); more; line, more = l.next() {
		if isBlank(line) {
			continue
		}
		if err := take(line); err != nil {
			return err
		}
	}
	return nil
}

// skipPast drops the lines up to and with one that peek gave.
func (l *lines) skipPast(line text.Line) { l.ahead = l.ahead[line.Line-l.ahead[0].Line+1:] }

// Read gives at most one line, so that a CSV reader takes only the lines of its row.
func (l *lines) Read(p []byte) (int, error) {
	if l.unread == "" {
		line, more := l.next()
		if !more {
			return 0, io.EOF
		}
		l.unread = line + "\n"
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func isBlank(line string) bool {
	if line != "" && isPlain(line[:1]) && !strings.HasPrefix(line, "sep=") {
		return false
	}
	line = text.TrimCells(line)
	// "#," heads a column of row numbers.
	return strings.Trim(line, "[]{}") == "" || line[0] == '#' && !strings.HasPrefix(line, "#,")
}

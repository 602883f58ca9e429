package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The punctuation of typed and pasted lists.
const (
	Spaces  = " \t"
	Commas  = ",;|、،·•"
	Quotes  = "\"'`“”„‟‘’‚«»‹›「」"
	Opening = "([{"
	Closing = ")]}"
	Dashes  = "-‐‑–—−"
	bullets = "*+>•◦‣⁃∙·●○■□▪▫►▶✓✔☐◻◼◽◾\uf0b7\uf0a7" + Dashes
)

// A Field is one item of a list.
type Field struct {
	Text       string
	Quoted     bool
	AfterComma bool
}

// Fields splits a line of a list. It drops the separators, quotes, brackets
// and full stops round the items, and the "2." of a list numbered in one line.
func Fields(line string) ([]Field, error) {
	var fields []Field
	afterComma := false
	for rest := line; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case strings.ContainsRune(Commas, r):
			afterComma = true
		case strings.ContainsRune(Spaces, r):
		case strings.ContainsRune(Opening, r):
			if len(fields) > 0 && !afterComma && markerLength(rest) == 0 {
				return nil, fmt.Errorf("cannot tell if %s is a word or a remark; a comment starts with #", Quote(rest))
			}
		case strings.ContainsRune(Closing, r):
			if IsLetter(rest[size:]) {
				return nil, fmt.Errorf("a bracket stands inside a word in %s", Quote(line))
			}
		default:
			if n := markerLength(rest); n > 0 && IsNumber(rest[:1]) {
				size = n
				break
			}
			var field Field
			field, size = nextField(rest)
			if field.Text == "/" && !field.Quoted {
				afterComma = true
			} else if field.Text != "" {
				field.AfterComma, afterComma = afterComma, false
				fields = append(fields, field)
			}
		}
		rest = rest[size:]
	}
	return fields, nil
}

func nextField(s string) (Field, int) {
	if inner, size := CutQuoted(s); size > 0 {
		return Field{Text: strings.TrimSpace(inner), Quoted: true}, size
	}
	end := strings.IndexAny(s, Spaces+Commas+Opening+Closing)
	if end < 0 {
		end = len(s)
	}
	return Field{Text: strings.TrimSuffix(strings.TrimSuffix(s[:end], "."), "。")}, end
}

// CutQuoted returns the text inside the quotes that s starts with and the
// length of the whole, or 0. A quote before a letter is an apostrophe.
func CutQuoted(s string) (inner string, size int) {
	open, start := utf8.DecodeRuneInString(s)
	if !strings.ContainsRune(Quotes, open) {
		return "", 0
	}
	const single = "'`‘’‚"
	for i, r := range s[start:] {
		end := start + i + utf8.RuneLen(r)
		isFace := s[start+i-1] == '[' && strings.HasPrefix(s[end:], "]")
		if strings.ContainsRune(Quotes, r) && !IsLetter(s[end:]) && !isFace &&
			strings.ContainsRune(single, r) == strings.ContainsRune(single, open) {
			return s[start : start+i], end
		}
	}
	return "", 0
}

// CutMarker removes a leading bullet or item number, and a check box after it.
func CutMarker(line string) (rest string, found bool) {
	n := markerLength(line)
	r, size := utf8.DecodeRuneInString(line)
	// A bullet that could be a letter, such as ●, needs its space.
	if strings.ContainsRune(bullets, r) && (!IsLetter(line) || strings.IndexAny(line, Spaces) == size) {
		n = size
	}
	rest = strings.TrimLeft(line[n:], Spaces)
	for _, box := range []string{"[ ] ", "[x] ", "[X] "} {
		// Before a bracket, it is the first of a list of blocks.
		item, boxed := strings.CutPrefix(rest, box)
		item = strings.TrimLeft(item, Spaces)
		if boxed && item != "" && !strings.HasPrefix(item, "[") {
			return item, true
		}
	}
	return rest, n > 0
}

// markerLength measures a leading "12.", "12)", "(12)" or "a) " that has an item after it.
func markerLength(s string) int {
	body := strings.TrimPrefix(s, "(")
	rest := strings.TrimLeft(body, "0123456789")
	lettered := rest == body
	if lettered {
		if len(body) < 3 || !IsLetter(body[:1]) || !strings.ContainsAny(body[2:3], Spaces) {
			return 0
		}
		rest = body[1:]
	}
	if rest == "" || rest[0] != ')' && (rest[0] != '.' || body != s) {
		return 0
	}
	item := strings.TrimLeft(rest[1:], Spaces)
	decimal := len(rest) > 1 && IsNumber(rest[1:2])
	_, quoted := CutQuoted(item)
	opensItem := strings.IndexAny(item, "[&!#") == 0 || strings.HasPrefix(item, "(") && body == s && !lettered
	if decimal || !IsLetter(item) && quoted == 0 && !opensItem {
		return 0
	}
	if body != s && (lettered || len(item) == len(rest)-1) {
		return 0 // "(A) (B)" is two blocks
	}
	return len(s) - len(rest) + 1
}

// CutComment splits a line at the first # that is outside quotes, and is not the face [#].
func CutComment(line string) (content, comment string) {
	if !strings.Contains(line, "#") {
		return line, ""
	}
	for i := 0; i < len(line); {
		if line[i] == '#' {
			return strings.TrimSpace(line[:i]), line[i:]
		}
		size := len(First(line[i:]))
		if _, face := Bracketed(line[i:]); face > 0 {
			size = face
		} else if IsLetter(line[i:]) {
			// Take an apostrophe along, so that it opens no quote.
			size = len(line) - i - len(strings.TrimLeft(line[i+size:], "'’"))
		} else if _, quoted := CutQuoted(line[i:]); quoted > 0 {
			size = quoted
		}
		i += size
	}
	return line, ""
}

// TrimCells removes a row's empty first and last cells. Excel's "sep=;" line,
// a Markdown code fence and a Markdown table's rule count as empty.
func TrimCells(line string) string {
	isTableRule := strings.Contains(line, "|") && strings.Trim(line, "|-: ") == ""
	namesSeparator := len(line) <= len("sep=;") && strings.HasPrefix(line, "sep=")
	if namesSeparator || strings.HasPrefix(line, "```") || isTableRule {
		return ""
	}
	for {
		trimmed := strings.Trim(line, ",;|"+Spaces)
		if trimmed == `""` {
			return ""
		}
		trimmed = strings.TrimSuffix(strings.TrimSuffix(trimmed, `,""`), `;""`)
		if trimmed == line {
			return line
		}
		line = trimmed
	}
}

// AsCount reads a line that may be the count above a list.
func AsCount(line string) (n int, ok bool) {
	if inner, size := CutQuoted(line); size == len(line) {
		line = inner
	}
	if !IsNumber(line) || len(line) > 1 && line[0] == '0' {
		return 0, false
	}
	n, err := strconv.Atoi(line)
	return n, err == nil
}

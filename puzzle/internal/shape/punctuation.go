package shape

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
)

// The punctuation of typed and pasted lists.
const (
	spaces  = " \t"
	commas  = ",;|、،·•"
	opening = "([{"
	closing = ")]}"
	digits  = "0123456789"
)

func isListPunctuation(r rune) bool {
	return strings.ContainsRune(spaces+commas+text.Quotes+opening+closing, r)
}

var (
	// Excel's "sep=;", and Markdown's code fences and rules.
	decoration = text.Pattern("^(sep=.|```.*|-{3,}|={3,}|[|: -]*\\|[|: -]*)$")
	bold       = text.Pattern(`\*\*(\pL[^*]*)\*\*`)
	emptyCells = text.Pattern(`^(""|[,;|\s])+$|^[,;|\s]+|([,;|\t] *(?:"")?)+$`)
)

// Unwrap removes what a spreadsheet or Markdown puts round a line.
func Unwrap(line string) string {
	if line = strings.TrimSpace(line); !strings.ContainsAny(line, ",;|`\"*-=") {
		return line
	}
	if decoration().MatchString(line) {
		return ""
	}
	line = strings.TrimSpace(emptyCells().ReplaceAllString(bold().ReplaceAllString(line, "$1"), ""))
	if inner, size := cutQuoted(line); size == len(line) && strings.HasPrefix(inner, "# ") {
		return inner
	}
	return line
}

// cutQuoted returns the text inside the quotes that s starts with and the
// length of the whole, or 0. A quote before a letter is an apostrophe.
func cutQuoted(s string) (inner string, size int) {
	const longest = 1 << 12 // bytes, which bounds the search for a closing quote
	const single = "'`‘’‚"
	open, start := utf8.DecodeRuneInString(s)
	if !strings.ContainsRune(text.Quotes, open) {
		return "", 0
	}
	for i, r := range s[start:min(len(s), longest)] {
		end := start + i + utf8.RuneLen(r)
		isFace := s[start+i-1] == '[' && strings.HasPrefix(s[end:], "]")
		if strings.ContainsRune(text.Quotes, r) && !text.IsLetter(s[end:]) && !isFace &&
			strings.ContainsRune(single, r) == strings.ContainsRune(single, open) {
			return s[start : start+i], end
		}
	}
	return "", 0
}

// indexOutside finds the first character for which is holds, outside quotes and the brackets of a face.
// It gives is the text before the character, and the text from it.
func indexOutside(s string, is func(before, rest string) bool) int {
	for i, mayOpen := 0, true; i < len(s); {
		if is(s[:i], s[i:]) {
			return i
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		_, tile := text.Bracketed(s[i:])
		_, picture := text.Picture(s[i:])
		size = max(size, tile, picture)
		if mayOpen {
			_, quoted := cutQuoted(s[i:])
			size = max(size, quoted)
		}
		i, mayOpen = i+size, strings.ContainsRune(spaces+commas+opening, r)
	}
	return -1
}

// split parts s at each character for which is holds, and drops the empty parts.
func split(s string, is func(before, rest string) bool) (parts []string) {
	for s != "" {
		end, next := len(s), len(s)
		if at := indexOutside(s, is); at >= 0 {
			end, next = at, at+len(text.First(s[at:]))
		}
		if part := strings.TrimSpace(s[:end]); part != "" && part != `""` {
			parts = append(parts, part)
		}
		s = s[next:]
	}
	return parts
}

func startsWith(s, characters string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return s != "" && strings.ContainsRune(characters, r)
}

func endsWith(s, characters string) bool {
	r, _ := utf8.DecodeLastRuneInString(s)
	return s != "" && strings.ContainsRune(characters, r)
}

// cells parts a line at its commas, semicolons and tabs. Among letters, the comma of "1,000" is part of its number.
func cells(line string) []string {
	hasLetters := strings.ContainsFunc(line, unicode.IsLetter)
	return split(line, func(before, rest string) bool {
		inNumber := hasLetters && rest[0] == ',' && endsWith(before, digits) && startsWith(rest[1:], digits)
		return startsWith(rest, commas+"\t") && !inNumber || strings.HasPrefix(rest, "/ ") && endsWith(before, " ")
	})
}

// words parts a cell at its spaces.
func words(cell string) []string {
	return split(cell, func(_, rest string) bool { return rest[0] == ' ' })
}

func wordsOf(lines []text.Line) (found []string) {
	for _, line := range lines {
		for _, cell := range cells(line.Text) {
			found = append(found, words(cell)...)
		}
	}
	return found
}

func isOneLength(found []string) bool {
	return all(found, func(word string) bool { return text.Length(word) == text.Length(found[0]) })
}

func isQuoted(s string) bool {
	_, size := cutQuoted(s)
	return size > 0 && size == len(s)
}

// cutComment splits a line at the first # that is outside quotes, and that touches nothing before it.
func cutComment(line string) (content, comment string) {
	if !strings.Contains(line, "#") {
		return line, ""
	}
	at := indexOutside(line, func(before, rest string) bool {
		return rest[0] == '#' && !startsWith(rest[1:], ",;\t") && (before == "" || endsWith(before, spaces+commas))
	})
	if at < 0 {
		return line, ""
	}
	return Unwrap(strings.TrimSpace(line[:at])), line[at:]
}

// isPlain reports whether a line is one word such as cat or cat's, as nearly every line of a long list is.
func isPlain(line string) bool {
	for i := range len(line) {
		if (line[i]|0x20)-'a' >= 26 && (line[i] != '\'' || i == 0) {
			return text.IsWord(line)
		}
	}
	return true
}

func isSingle(s string) bool { return text.First(s) == s }

// A style is how a word is typed.
type style int

const (
	anyStyle style = iota // of one capital, and of a script that has none
	number
	capitals
	small
	capitalised
)

func styleOf(s string) style {
	hasCapital := strings.ContainsFunc(s, unicode.IsUpper)
	switch {
	case isNumeric(s):
		return number
	case text.HasSmallLetter(s) && hasCapital:
		return capitalised
	case text.HasSmallLetter(s):
		return small
	case hasCapital && text.Length(s) > 1:
		return capitals
	}
	return anyStyle
}

func (s style) isLike(other style) bool {
	return s == other || min(s, other) == anyStyle && max(s, other) != number
}

// isNumeric reports whether s is a number in some notation, such as 1,200 or 5e-7 or 3%.
func isNumeric(s string) bool {
	return startsWith(s, digits+".+-") && strings.ContainsAny(s, digits) && strings.Trim(s, digits+".,+-eE%") == ""
}

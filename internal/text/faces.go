package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These are the faces that are no plain letter: a sign, a [Tile] and a (picture).

// Quotes and Dashes are those of any typography.
const (
	Quotes = "\"'`“”„‟‘’‚«»‹›「」"
	Dashes = "-‐‑–—−"
)

// Sign returns the sign that s starts with and its size in s, or 0. Typographic forms count as the plain one.
func Sign(s string) (sign string, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r == utf8.RuneError, IsLetter(s), !unicode.IsPunct(r) && !unicode.IsSymbol(r):
		return "", 0
	case r == '’' || r == '‘':
		return "'", size
	case r == '“' || r == '”':
		return `"`, size
	case strings.ContainsRune(Dashes, r):
		return "-", size
	}
	return s[:size], size
}

// IsWordSign reports whether s starts with a sign that is read out as a word, so that no phrase can do without it.
func IsWordSign(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return strings.ContainsRune("&+@%=", r) || unicode.Is(unicode.Sc, r)
}

// Bracketed returns the Qu of a leading [Qu], or the sign of [#], and the size of the whole, or 0.
func Bracketed(s string) (inner string, size int) {
	const longest = 256 // bytes, which bounds the search for a closing bracket
	if !strings.HasPrefix(s, "[") {
		return "", 0
	}
	if sign, n := Sign(s[1:]); n > 0 && strings.HasPrefix(s[1+n:], "]") {
		return sign, n + len("[]")
	}
	inner, _, closed := strings.Cut(s[1:min(len(s), longest)], "]")
	if !closed || inner == "" || FirstNonLetter(inner) != "" {
		return "", 0
	}
	return inner, len(inner) + len("[]")
}

// Picture returns the picture that s starts with and its size in s, or 0. It is
// in capitals, and the words of its name are joined by hyphens: (TEDDY-BEAR).
func Picture(s string) (picture string, size int) {
	const (
		fewestLetters = 3  // (Qu) is more likely a tile
		mostBytes     = 64 // which bounds the search for a closing bracket
	)
	if !strings.HasPrefix(s, "(") {
		return "", 0
	}
	name, _, closed := strings.Cut(s[1:min(len(s), mostBytes+len("()"))], ")")
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '-' })
	longest := 0
	for _, part := range parts {
		if FirstNonLetter(part) != "" || strings.ContainsFunc(part, unicode.IsDigit) {
			return "", 0
		}
		longest = max(longest, Length(part))
	}
	if !closed || longest < fewestLetters {
		return "", 0
	}
	return "(" + Fold(strings.Join(parts, "-")) + ")", len(name) + len("()")
}

// Length returns the number of letters in s.
func Length(s string) int { return len(AppendLetters(make([]string, 0, 32), s)) }

// CutSymbol returns the face other than a plain letter that a word's text starts with, and its size there, or 0.
func CutSymbol[L ~string](s string, named []L) (symbol L, size int) {
	if inner, size := Bracketed(s); size > 0 {
		return L(Fold(inner)), size
	}
	if picture, size := Picture(s); size > 0 && slices.Contains(named, L(picture)) {
		return L(picture), size
	}
	if sign, size := Sign(s); size > 0 && (IsWordSign(s) || slices.Contains(named, L(sign))) {
		return L(sign), size
	}
	return "", 0
}

// AppendFaces appends the letters of a word, with the faces that [CutSymbol] finds.
func AppendFaces[L ~string](letters []L, word string, named []L) []L {
	before, start := len(letters), 0
	for i := range len(word) { // one pass serves nearly every word of a dictionary
		n := (word[i] | 0x20) - 'a'
		if int(n) >= len(capitals) {
			break
		}
		letters = append(letters, L(capitals[n:n+1]))
	}
	if len(letters)-before == len(word) {
		return letters
	}
	letters = letters[:before]
	for i := 0; i < len(word); i++ {
		if capital, _ := simpleLetter(word[i:]); capital != "" || !utf8.RuneStart(word[i]) {
			continue
		}
		if symbol, size := CutSymbol(word[i:], named); size > 0 {
			letters = append(AppendLetters(letters, word[start:i]), symbol)
			start = i + size
			i = start - 1
		}
	}
	return AppendLetters(letters, word[start:])
}

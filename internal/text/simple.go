package text

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Most letters are one code point that never joins its neighbours. For a word
// made only of those, a table gives what folding, normalising and splitting
// into characters would, some ten times faster.

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// europeanCapitals covers Latin, Greek and Cyrillic. It is empty for what is not a letter.
var europeanCapitals = sync.OnceValue(func() *[0x530]string {
	var table [0x530]string
	for r := range rune(len(table)) {
		if unicode.In(r, unicode.Ll, unicode.Lu, unicode.Nd) {
			table[r] = foldFully(string(r))
		}
	}
	return &table
})

// simpleLetter returns the capital of the letter that s starts with and its size in s,
// or "" if it is not simple.
func simpleLetter(s string) (capital string, size int) {
	if n := (s[0] | 0x20) - 'a'; int(n) < len(capitals) {
		return capitals[n : n+1], 1
	}
	switch r, size := utf8.DecodeRuneInString(s); {
	case '0' <= r && r <= '9', 'ぁ' <= r && r <= 'ゖ', 'ァ' <= r && r <= 'ヺ', '一' <= r && r <= '龥':
		return s[:size], size
	case utf8.RuneSelf <= r && r < 0x530:
		return europeanCapitals()[r], size
	}
	return "", 0
}

func isSimple(s string) bool {
	for s != "" {
		capital, size := simpleLetter(s)
		if capital == "" {
			return false
		}
		s = s[size:]
	}
	return true
}

// AppendLetters appends the letters of s in capitals, one for each character, and skips all else.
func AppendLetters[L ~string](letters []L, s string) []L {
	start := len(letters)
	for rest := s; rest != ""; {
		capital, size := simpleLetter(rest)
		if capital == "" {
			return appendCharacters(letters[:start], s)
		}
		letters, rest = append(letters, L(capital)), rest[size:]
	}
	return letters
}

func appendCharacters[L ~string](letters []L, s string) []L {
	for c := range Characters(foldFully(s)) {
		if IsLetter(c) {
			letters = append(letters, L(strings.TrimRight(c, joiner)))
		}
	}
	return letters
}

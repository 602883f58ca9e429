package puzzle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
)

// Signs and pictures are faces that ordinary text uses as punctuation. So they
// count in a word only where the puzzle's Tiles, or the set, names them.

const (
	signs = "&!#+-"
	// These also start a comment, mark an item or join a range, so files put them in square brackets.
	busySigns = "#+-"

	minPictureName = 3  // letters; (Qu) is more likely a tile
	maxPictureName = 64 // bytes, which bounds the search for a closing bracket
)

// IsPicture reports whether the letter is a picture, such as (HEART). A picture
// takes one face, and never serves as the letters of its name.
func (l Letter) IsPicture() bool { return strings.HasPrefix(string(l), "(") }

func (l Letter) isSign() bool { return len(l) == 1 && strings.Contains(signs, string(l)) }

func (l Letter) isSymbol() bool { return l.isSign() || l.IsPicture() }

// needsNaming reports whether a puzzle must have the letter among its Tiles to use it.
func (l Letter) needsNaming() bool { return l.IsTile() || l.isSymbol() }

// cutPicture returns the picture that s starts with and its size in s, or 0.
// The words of its name are joined by hyphens: (TEDDY-BEAR).
func cutPicture(s string) (picture Letter, size int) {
	if !strings.HasPrefix(s, "(") {
		return "", 0
	}
	name, _, closed := strings.Cut(s[1:min(len(s), maxPictureName+len("()"))], ")")
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '-' })
	longest := 0
	for _, part := range parts {
		if text.FirstNonLetter(part) != "" || strings.ContainsFunc(part, unicode.IsDigit) {
			return "", 0
		}
		longest = max(longest, len(Word(part).Letters()))
	}
	if !closed || longest < minPictureName {
		return "", 0
	}
	return Letter("(" + text.Fold(strings.Join(parts, "-")) + ")"), len(name) + len("()")
}

// cutSymbol returns the sign or picture that s starts with, if it is one of named, and its size in s, or 0.
func cutSymbol(s string, named []Letter) (symbol Letter, size int) {
	symbol, size = cutPicture(s)
	if s != "" && Letter(s[:1]).isSign() {
		symbol, size = Letter(s[:1]), 1
	}
	if size == 0 || !slices.Contains(named, symbol) {
		return "", 0
	}
	return symbol, size
}

func symbolsOf(letters []Letter) []Letter {
	return slices.DeleteFunc(letters, func(l Letter) bool { return !l.isSymbol() })
}

// cutSymbols takes the signs, and the pictures that isPicture accepts as typed,
// out of a list of letters. A dash between two letters is left: it makes a range.
func cutSymbols(list string, isPicture func(typed string) bool) (rest string, symbols []Letter) {
	var kept strings.Builder
	afterLetter := false
	for list != "" {
		symbol, size := cutPicture(list)
		c := text.First(list)
		inRange := c == "-" && afterLetter && text.IsLetter(strings.TrimLeft(list[1:], text.Spaces))
		switch {
		case size > 0 && isPicture(list[:size]):
		case Letter(bracketedLetter(list)).isSign():
			symbol, size = Letter(list[1:2]), len("[#]")
		case Letter(c).isSign() && !inRange:
			symbol, size = Letter(c), 1
		default:
			kept.WriteString(c)
			afterLetter, list = text.IsLetter(c) || afterLetter && c == " ", list[len(c):]
			continue
		}
		kept.WriteString(" ")
		symbols, afterLetter, list = append(symbols, symbol), false, list[size:]
	}
	return kept.String(), symbols
}

// LettersWith is [Word.Letters], but keeps the signs and pictures that are among
// tiles, which are those of a [Puzzle] or of a [Layout]. It does not join letters into tiles.
func (w Word) LettersWith(tiles []Letter) []Letter {
	return w.AppendLettersWith(make([]Letter, 0, utf8.RuneCountInString(string(w))), tiles)
}

// AppendLettersWith is [Word.LettersWith] into a buffer, for loops over many words.
func (w Word) AppendLettersWith(letters, tiles []Letter) []Letter {
	start := 0
	for i := 0; len(tiles) > 0 && i < len(w); i++ {
		if w[i] > '-' { // every sign, and the bracket, sorts before the letters
			continue
		}
		if symbol, size := cutSymbol(string(w[i:]), tiles); size > 0 {
			letters = append(w[start:i].AppendLetters(letters), symbol)
			start = i + size
			i = start - 1
		}
	}
	return w[start:].AppendLetters(letters)
}

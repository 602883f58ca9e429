package puzzle

import (
	"strings"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
)

// A sign that stands for a word, such as &, is always a face. A sentence's punctuation and
// a picture count in a word only where the puzzle's Tiles, or the set, names them.

// IsPicture reports whether the letter is a picture, such as (HEART). A picture
// takes one face, and never serves as the letters of its name.
func (l Letter) IsPicture() bool { return len(l) > 1 && l[0] == '(' }

func (l Letter) isSign() bool {
	sign, _ := text.Sign(string(l))
	return l != "" && sign == string(l)
}

// isBusySign reports whether a sign has other work in a file, and so is written in square brackets.
func (l Letter) isBusySign() bool {
	return l.isSign() && l != "!" && (l == "+" || l == "=" || !text.IsWordSign(string(l)))
}

func (l Letter) isSymbol() bool { return l.isSign() || l.IsPicture() }

// needsNaming reports whether a puzzle lists the letter among its Tiles if it uses it.
func (l Letter) needsNaming() bool { return l.IsTile() || l.isSymbol() }

// LettersWith returns the word's letters, with the signs and pictures that are among tiles, which are
// those of a [Puzzle] or of a [Layout]. It joins letters into a tile only where the word insists: [Sh]E.
func (w Word) LettersWith(tiles []Letter) []Letter {
	return text.AppendFaces(make([]Letter, 0, utf8.RuneCountInString(string(w))), string(w), tiles)
}

// withoutPunctuation puts gap for all but letters, spaces and the faces that [text.CutSymbol] finds.
func withoutPunctuation(s string, named []Letter, gap string) (w Word, dropped string) {
	var kept, lost strings.Builder
	for s != "" {
		c := text.First(s)
		symbol, size := text.CutSymbol(s, named)
		switch {
		case symbol == `"`:
			kept.WriteString(symbol.String())
		case size > 0 || text.IsLetter(c) || c == " " || c == "\t":
			kept.WriteString(s[:max(size, len(c))])
		default:
			kept.WriteString(gap)
			lost.WriteString(c)
		}
		s = s[max(size, len(c)):]
	}
	return Word(strings.Join(strings.Fields(kept.String()), " ")), lost.String()
}

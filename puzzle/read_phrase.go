package puzzle

import (
	"cmp"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// word cleans one item. Only a phrase may hold spaces and punctuation, but any word an apostrophe.
func (rd *reader) word(at text.Place, field text.Field) (Word, error) {
	typed := field.Text
	if rd.FoldAccents {
		typed = text.FoldAccents(typed)
	}
	if typed != "" && text.FirstNonLetter(typed) == "" {
		return Word(typed), nil
	}
	word, dropped := withoutPunctuation(typed, rd.symbols, "")
	switch bad := strings.Trim(dropped, "'’"); {
	case !field.Quoted && (bad != "" || dropped != "" && !text.IsLetter(typed)):
		bad = text.First(cmp.Or(bad, dropped))
		return "", at.Errorf("%w; in a phrase in quotes, punctuation is dropped%s",
			notALetter(bad, field.Text), namingHint(bad))
	case strings.Contains(dropped, "\ufffd"):
		return "", at.Errorf("%s holds a character that was lost when the file was saved", text.Quote(field.Text))
	case word == "":
		return "", at.Errorf("%s has no letters", text.Quote(field.Text))
	case dropped != "":
		rd.note(at, "dropped %s from %s%s", text.Quote(dropped), text.Quote(field.Text), namingHint(dropped))
	}
	// Those of the set become the puzzle's too.
	return word, rd.declare(symbolsOf(word.LettersWith(rd.symbols)))
}

// namingHint is for the punctuation that was most likely meant as a face.
func namingHint(dropped string) string {
	if !strings.ContainsAny(dropped, "&#+(") {
		return ""
	}
	return `; a sign or a (picture) is a face only if "tiles" or the set names it`
}

// withoutPunctuation puts gap for all but letters, spaces and the named symbols.
func withoutPunctuation(s string, named []Letter, gap string) (w Word, dropped string) {
	var kept, lost strings.Builder
	for s != "" {
		c := text.First(s)
		_, size := cutSymbol(s, named)
		if size > 0 || text.IsLetter(c) || c == " " || c == "\t" {
			kept.WriteString(s[:max(size, len(c))])
		} else {
			kept.WriteString(gap)
			lost.WriteString(c)
		}
		s = s[max(size, len(c)):]
	}
	return Word(strings.Join(strings.Fields(kept.String()), " ")), lost.String()
}

// ReadWord cleans one word or phrase, such as a command's argument. If note is
// not nil, it hears of dropped punctuation.
func ReadWord(s string, note func(string)) (Word, error) {
	return ReadOptions{Note: note}.ReadWord(s, nil)
}

// ReadWord is [ReadWord] with the options' Note and FoldAccents. It keeps the signs and pictures that the set has.
func (opts ReadOptions) ReadWord(s string, set Layout) (Word, error) {
	rd := newReader(opts)
	rd.symbols = symbolsOf(set.Tiles())
	s = strings.TrimSpace(strings.ReplaceAll(text.Clean(s), "\n", " "))
	return rd.word(text.Place{Source: "word"}, text.Field{Text: s, Quoted: true})
}

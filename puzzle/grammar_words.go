package puzzle

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

var (
	hashSeed    = maphash.MakeSeed()
	numberRange = text.Pattern(`^(\d{1,7})\.\.(\d{1,7})$`)
	dashedRange = text.Pattern(`^\d+ *[‐‑–—-] *\d+$`)
	// Outside a phrase, only a sentence's punctuation is dropped, and not from the middle of "cat.dog".
	unclearSign = text.Pattern(`[^\pL\pM\pN\p{So}\s.,!?¡¿:;…'’‘"“”„«»‐‑–—-]|[.!?:;…]\pL|[.:;]\pN`)
)

// readLists reads the words of every list.
func (rd *reader) readLists(sections []section) error {
	for i, s := range sections {
		if s.into != "" && !s.into.isList() {
			continue
		}
		list := shape.List{Context: rd.context(), Repeats: rd.puzzle.Repeats, Keyed: s.Key != ""}
		if s.into != "" {
			list.Under = shape.Words
		}
		if s.into == KeyPhrases || s.Key == shape.Phrases {
			list.Under = shape.Phrases
		}
		list.Visit = func(e shape.Entry) error { return rd.addEntry(s.into, s.source(), e) }
		isBelow := func(k section) bool { return k.At.Source == s.source() && k.into.isList() && k.into != KeyNot }
		if s.into == "" && slices.ContainsFunc(sections[i+1:], isBelow) {
			if err := s.CheckAbove(rd.puzzle.Repeats); err != nil {
				return err
			}
		}
		if err := list.Read(shape.Of(s.Lines)); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) forgetWords() {
	rd.puzzle.Words, rd.puzzle.Not, rd.notes = nil, nil, notes{}
	rd.words, rd.not = wordIndex{}, wordIndex{}
}

func (rd *reader) addEntry(key Key, source string, e shape.Entry) error {
	list, seen := &rd.puzzle.Words, rd.words
	if key == KeyNot {
		list, seen = &rd.puzzle.Not, rd.not
	}
	return rd.eachWord(source, e, func(w Word) error {
		*list = seen.appendNew(*list, w)
		return overLimit(len(*list), "words", MaxWords)
	})
}

// eachWord gives an entry's word, or those of a range such as 01..31, each with as many digits as the first has.
func (rd *reader) eachWord(source string, e shape.Entry, take func(Word) error) error {
	at := text.Place{Source: source, Line: e.Line}
	placed := func(w Word) error {
		if err := take(w); err != nil {
			return at.Errorf("%w", err)
		}
		return nil
	}
	first, last, isRange := strings.Cut(e.Text, "..")
	if !isRange || !numberRange().MatchString(e.Text) {
		word, err := rd.word(at, e.Text, e.Phrase)
		if err != nil {
			return err
		}
		return placed(word)
	}
	from, _ := strconv.Atoi(first) // the pattern has only digits
	to, _ := strconv.Atoi(last)
	if from > to {
		return at.Errorf("the range %s runs backwards", e.Text)
	}
	if err := overLimit(to-from+1, "words", MaxWords); err != nil {
		return at.Errorf("%w", err)
	}
	for n := from; n <= to; n++ {
		if err := placed(Word(fmt.Sprintf("%0*d", len(first), n))); err != nil {
			return err
		}
	}
	return nil
}

// A wordIndex finds a list's words by a hash of their letters, in far less memory than a set of strings takes.
type wordIndex map[uint32]int32

func (index wordIndex) appendNew(list []Word, w Word) []Word {
	lettersOf := func(w Word) string { return strings.ReplaceAll(w.String(), " ", "") }
	letters := lettersOf(w)
	for hash := uint32(maphash.String(hashSeed, letters)); ; hash++ {
		at, taken := index[hash]
		if !taken {
			index[hash] = int32(len(list))
			if len(list) == cap(list) {
				list = slices.Grow(list, len(list)) // append's smaller steps leave four times the garbage
			}
			return append(list, w)
		}
		if list[at] == w || lettersOf(list[at]) == letters {
			return list
		}
	}
}

// word drops the punctuation that is no face.
func (rd *reader) word(at text.Place, typed string, isPhrase bool) (Word, error) {
	if rd.puzzle.FoldAccents {
		typed = text.FoldAccents(typed)
	}
	if text.IsWord(typed) {
		return Word(typed), nil
	}
	const hint = `punctuation or a (picture) is a face only if "tiles" or the set names it`
	named := slices.Concat(rd.puzzle.Tiles, rd.named)
	word, dropped := withoutPunctuation(typed, named, "")
	isDropped := func(found string) bool { return strings.ContainsAny(found, dropped) }
	unclear := unclearSign().FindAllString(typed, -1)
	switch bad := slices.IndexFunc(unclear, isDropped); {
	case strings.Contains(dropped, "\ufffd"):
		return "", at.Errorf("%s holds a character that was lost when the file was saved", text.Quote(typed))
	case word == "":
		return "", at.Errorf("%s has no letters", text.Quote(typed))
	case dashedRange().MatchString(typed) && dropped != "":
		return "", at.Errorf("cannot tell if %s is a range; write one as 1..25, or drop the dash", text.Quote(typed))
	case bad >= 0 && !isPhrase:
		sign := text.First(unclear[bad][strings.IndexAny(unclear[bad], dropped):])
		return "", at.Errorf("%s in %s is not a letter; in a phrase in quotes it is dropped, and %s",
			text.Quote(sign), text.Quote(typed), hint)
	case strings.ContainsAny(dropped, "#("):
		rd.note(at, "dropped %s from %s; "+hint, text.Quote(dropped), text.Quote(typed))
	case dropped != "":
		rd.note(at, "dropped %s from %s", text.Quote(dropped), text.Quote(typed))
	}
	// The faces that a word uses become the puzzle's, and so join its alphabet.
	for _, l := range slices.DeleteFunc(word.LettersWith(named), func(l Letter) bool { return !l.needsNaming() }) {
		if _, err := rd.letter(rd.puzzle.Typed(l), false); err != nil {
			return "", at.Errorf("%w", err)
		}
	}
	return word, nil
}

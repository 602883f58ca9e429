package puzzle

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

var (
	hashSeed    = maphash.MakeSeed()
	item        = text.Pattern(`^(?:"((?:\["\]|[^"])*)"|\S+)`)
	numberRange = text.Pattern(`^(\d{1,7})\.\.(\d{1,7})$`)
)

// readWords reads a line of words, ranges such as 01..31, and phrases in quotes.
func (rd *reader) readWords(key Key, line text.Line) error {
	if key == KeyPhrases && line.Text != "" && line.Text[0] != '"' {
		return rd.addWord(key, line.Place, line.Text, true)
	}
	for rest := line.Text; rest != ""; {
		typed, _, _ := strings.Cut(rest, " ")
		size, quoted := len(typed), false
		if rest[0] == '"' {
			m := item().FindStringSubmatch(rest)
			size, quoted = len(m[0]), m[1] != ""
			typed = cmp.Or(m[1], m[0])
		}
		var err error
		if !quoted && strings.Contains(typed, "..") && numberRange().MatchString(typed) {
			err = rd.addRange(key, line.Place, typed)
		} else {
			err = rd.addWord(key, line.Place, typed, quoted)
		}
		if err != nil {
			return err
		}
		rest = strings.TrimSpace(rest[size:])
	}
	return nil
}

// addRange gives each number as many digits as the first has.
func (rd *reader) addRange(key Key, at text.Place, typed string) error {
	first, last, _ := strings.Cut(typed, "..")
	from, _ := strconv.Atoi(first) // the pattern has only digits
	to, _ := strconv.Atoi(last)
	if from > to {
		return at.Errorf("the range %s runs backwards", typed)
	}
	if err := overLimit(to-from+1, "words", MaxWords); err != nil {
		return at.Errorf("%w", err)
	}
	for n := from; n <= to; n++ {
		if err := rd.addWord(key, at, fmt.Sprintf("%0*d", len(first), n), false); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) addWord(key Key, at text.Place, typed string, isPhrase bool) error {
	word, err := rd.word(at, typed, isPhrase)
	if err != nil {
		return err
	}
	list, seen := &rd.puzzle.Words, rd.words
	if key == KeyNot {
		list, seen = &rd.puzzle.Not, rd.not
	}
	*list = seen.appendNew(*list, word)
	if err := overLimit(len(*list), "words", MaxWords); err != nil {
		return at.Errorf("%w", err)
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

// word cleans one item. Only a phrase may hold spaces and punctuation, but any word an apostrophe.
func (rd *reader) word(at text.Place, typed string, isPhrase bool) (Word, error) {
	if rd.FoldAccents {
		typed = text.FoldAccents(typed)
	}
	if typed != "" && text.FirstNonLetter(typed) == "" {
		return Word(typed), nil
	}
	const hint = `punctuation or a (picture) is a face only if "tiles" or the set names it`
	word, dropped := withoutPunctuation(typed, rd.named, "")
	switch bad := strings.Trim(dropped, "'’"); {
	case !isPhrase && (bad != "" || dropped != "" && !text.IsLetter(typed)):
		return "", at.Errorf("%w; in a phrase in quotes it is dropped, and %s",
			notALetter(text.First(cmp.Or(bad, dropped)), typed), hint)
	case strings.Contains(dropped, "\ufffd"):
		return "", at.Errorf("%s holds a character that was lost when the file was saved", text.Quote(typed))
	case word == "":
		return "", at.Errorf("%s has no letters", text.Quote(typed))
	case strings.ContainsAny(dropped, "#("):
		rd.note(at, fmt.Sprintf("dropped %s from %s; %s", text.Quote(dropped), text.Quote(typed), hint))
	case dropped != "":
		rd.note(at, fmt.Sprintf("dropped %s from %s", text.Quote(dropped), text.Quote(typed)))
	}
	// The faces that a word uses become the puzzle's, and so join its alphabet.
	for _, l := range slices.DeleteFunc(word.LettersWith(rd.named), func(l Letter) bool { return !l.needsNaming() }) {
		if _, err := rd.letter(rd.puzzle.Typed(l), false); err != nil {
			return "", at.Errorf("%w", err)
		}
	}
	return word, nil
}

// ReadWord cleans one word or phrase, such as a command's argument. It keeps the named signs and pictures.
func ReadWord(s string, named []Letter, opts ReadOptions) (Word, error) {
	rd := newReader(opts)
	rd.named = named
	return rd.word(text.Place{Source: "word"}, strings.TrimSpace(strings.ReplaceAll(text.Clean(s), "\n", " ")), true)
}

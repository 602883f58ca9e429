package text

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Clean removes the differences that a reader cannot see: odd spaces and line
// separators, invisible marks, a terminal's colour codes, ligatures, full-width
// forms and decomposed accents.
func Clean(s string) string {
	if isClean(s) {
		return s
	}
	if strings.Contains(s, "\x1b") { // spares other text the pattern
		s = colourCode().ReplaceAllString(s, "")
	}
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\u0085', r == '\u2028', r == '\u2029':
			return '\n'
		case r == '\t':
			return r
		case unicode.IsSpace(r):
			return ' '
		case isInvisible(r):
			return -1
		}
		return r
	}, s)
	if isASCII(s) {
		return s
	}
	return norm.NFC.String(width.Fold.String(ligatures().Replace(s)))
}

func isClean(s string) bool { return isSimple(s) && norm.NFC.IsNormalString(s) }

var colourCode = Pattern(`\x1b\[[0-9;]*m`)

var ligatures = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")
})

const joiner = "\u200d"

func isInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '\x1a' // DOS's end-of-file mark
	}
	buildsEmoji := r == '\u200d' || 0xE0020 <= r && r <= 0xE007F
	return unicode.Is(unicode.Cf, r) && !buildsEmoji || r == '\ufe0e' || r == '\ufe0f'
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Characters yields the user-perceived characters of s.
func Characters(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s; rest != ""; {
			c := First(rest)
			if !yield(c) {
				return
			}
			rest = rest[len(c):]
		}
	}
}

// First returns the first user-perceived character of s.
func First(s string) string {
	if len(s) == 1 || len(s) > 1 && s[0]|s[1] < utf8.RuneSelf {
		return s[:1]
	}
	c, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return c
}

// IsLetter reports whether s starts with something that a face can show: a
// letter, a digit, or a symbol such as an emoji.
func IsLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return r != utf8.RuneError && (unicode.In(r, unicode.L, unicode.N, unicode.So) || strings.ContainsRune(oddEmoji, r))
}

// oddEmoji are all the emoji that Unicode classes as punctuation or mathematics.
const oddEmoji = "‼⁉↔⤴⤵◻◼◽◾〰〽"

// FirstNonLetter returns the first character of s that is not a letter, or "".
func FirstNonLetter(s string) string {
	if isSimple(s) {
		return ""
	}
	for c := range Characters(s) {
		if !IsLetter(c) {
			return c
		}
	}
	return ""
}

// IsWord reports whether s has letters, and nothing else.
func IsWord(s string) bool { return s != "" && FirstNonLetter(s) == "" }

// AsCount reads a line that may be the count above a list.
func AsCount(line string) (n int, ok bool) {
	n, err := strconv.Atoi(line)
	return n, err == nil && IsNumber(line) && (line[0] != '0' || line == "0")
}

// IsNumber reports whether s is a run of ASCII digits.
func IsNumber(s string) bool {
	return s != "" && strings.Trim(s, "0123456789") == ""
}

// Fold returns the capitals that stand for every case and composition of s.
// It maps rune by rune, so that ß stays one letter where full case mapping
// would give SS. Dotless ı is kept apart from I, which is the capital of i.
func Fold(s string) string {
	if isASCII(s) {
		return strings.ToUpper(s)
	}
	if isSimple(s) {
		return strings.Join(AppendLetters(make([]string, 0, len(s)), s), "")
	}
	return foldFully(s)
}

// hebrewFinals are the forms that five letters take at the end of a word.
// In Unicode, each comes just before its letter.
const hebrewFinals = "\u05da\u05dd\u05df\u05e3\u05e5"

func foldFully(s string) string {
	return strings.TrimRight(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case isInvisible(r):
			return -1
		case r == 'ı', unicode.IsMark(r):
			return r
		case strings.ContainsRune(hebrewFinals, r):
			return r + 1
		}
		return unicode.ToUpper(unicode.ToLower(r))
	}, norm.NFD.String(s))), joiner)
}

// FoldAccents removes accents and strokes: É becomes E, and Ø becomes O. The
// marks of other scripts, and that of Й, make another sound and stay.
func FoldAccents(s string) string {
	const struck, unstruck = "ØøŁłĐđĦħŦŧ", "OoLlDdHhTt"
	if isASCII(s) {
		return s
	}
	var base rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if isAccent := '\u0300' <= r && r <= '\u036f'; isAccent && unicode.ToUpper(base) != 'И' {
			return -1
		}
		base = r
		if i := slices.Index([]rune(struck), r); i >= 0 {
			return rune(unstruck[i])
		}
		return r
	}, norm.NFD.String(s)))
}

var alphabetical struct {
	sync.Mutex
	collator *collate.Collator
}

// Compare orders folded letters alphabetically: Ä comes after A, not after Z.
func Compare(a, b string) int {
	if a != b && (!isASCII(a) || !isASCII(b)) {
		alphabetical.Lock()
		defer alphabetical.Unlock()
		if alphabetical.collator == nil {
			alphabetical.collator = collate.New(language.Und)
		}
		if order := alphabetical.collator.CompareString(a, b); order != 0 {
			return order
		}
	}
	return strings.Compare(a, b)
}

// HasSmallLetter reports whether s has a letter that is not in capitals. ß serves in both cases.
func HasSmallLetter(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r != 'ß' && unicode.IsLower(r) })
}

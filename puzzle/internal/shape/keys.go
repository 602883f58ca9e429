package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Keys are those of a puzzle file.
var Keys = strings.Fields(
	"tiles turn title blocks faces repeats known alphabet omit words phrases not each some except fold-accents")

// IsList reports whether a key's value is a list of words.
func IsList(key string) bool { return key == Words || key == Phrases || key == "not" }

var keyed = text.Pattern(`^(?:[-*] +)?\**([A-Za-z][A-Za-z-]*)\** *[:=]\**[,; \t]*(.*)$`)

// CutKey splits "key: value" or "key = value". The key, in small letters, is "" for any other line.
func CutKey(line string) (key, value string) {
	if !strings.ContainsAny(line, ":=") {
		return "", ""
	}
	line = Unwrap(line)
	if inner, size := cutQuoted(line); size == len(line) && startsWith(line, `"`) { // a spreadsheet's cell
		if key, value = CutKey(inner); slices.Contains(Keys, key) && strings.Contains(inner, ":") {
			return key, value
		}
	}
	if m := keyed().FindStringSubmatch(line); m != nil {
		return strings.ToLower(m[1]), m[2]
	}
	return "", ""
}

// Misspelt returns an error for a line such as "omitt: Q". Two slips turn a short word into any other.
func Misspelt(line text.Line, key string, keys []string) error {
	nearest := text.Nearest(key, keys)
	if nearest == "" || len(key) < len("word") || !strings.Contains(line.Text, key) {
		return nil
	}
	return line.Errorf("unknown key %s; did you mean %q?", text.Quote(key), nearest)
}

// mayBeRule finds a line such as "omit Q Z" or "faces 6".
func mayBeRule(line string) bool {
	key, value, _ := strings.Cut(line, " ")
	return value != "" && slices.Contains(Keys, key) && !IsList(key) &&
		(all(words(value), isSingle) || text.IsNumber(value) || quotaForm().MatchString(value))
}

// A Section is a key and the lines of its value, the first of which may have stood beside it.
type Section struct {
	Key   string // "" for the lines that are under none
	At    text.Place
	Lines []text.Line
}

// Sections parts a puzzle file at its keys. The first section has the lines that are under no key.
func Sections(lines []text.Line) ([]Section, error) {
	sections := []Section{{}}
	open, list := 0, 0 // the sections that take the next line, and the next word
	for _, line := range lines {
		key, value := CutKey(line.Text)
		if slices.Contains(Keys, key) {
			s := Section{Key: key, At: line.Place}
			if value != "" {
				s.Lines = []text.Line{{Place: line.Place, Text: value}}
			}
			sections = append(sections, s)
			if open = len(sections) - 1; IsList(key) {
				list = open
			}
			continue
		}
		if key != "" {
			if err := Misspelt(line, key, Keys); err != nil {
				return nil, err
			}
		}
		into := open
		if !sections[open].takesLines() {
			if content, _ := cutComment(Unwrap(line.Text)); content == "" {
				continue
			}
			if err := checkResumes(line, sections[open].Key, sections[list].Key); err != nil {
				return nil, err
			}
			open, into = list, list
		}
		sections[into].Lines = append(sections[into].Lines, line)
	}
	return sections, nil
}

func (s Section) takesLines() bool {
	if !slices.Contains([]string{"known", "turn", "tiles", "alphabet"}, s.Key) {
		return s.Key == "" || IsList(s.Key)
	}
	return len(s.Lines) == 0 || s.Lines[0].Place != s.At || strings.HasPrefix(s.Lines[0].Text, "# ")
}

// checkResumes is for a line that follows a rule, and so goes on with the list of words.
func checkResumes(line text.Line, rule, list string) error {
	switch {
	case list != "" && list != Words:
		return doubt(line, "which list this line is in",
			Fix{"its words can be spelled", line.Line, "words:\n"},
			Fix{"it goes on with " + list, line.Line, list + ":\n"})
	case slices.Contains([]string{"known", "turn", "tiles", "alphabet", "omit"}, rule) &&
		all(wordsOf([]text.Line{line}), isSingle):
		return doubt(line, "if this line goes on with "+rule,
			Fix{"it does", line.Line, rule + ": "}, Fix{"it has words", line.Line, "words: "})
	}
	return nil
}

// CheckAbove asks about a lone line that stands above a list's key, as a title would.
func (s Section) CheckAbove(repeats bool) error {
	if head := Of(s.Lines).head(); len(head) == 1 && !isHeading(head[0]) {
		return List{Repeats: repeats}.titleDoubt(head[0])
	}
	return nil
}

// NeedsQuotes reports whether a word reads back as itself only in quotes.
func NeedsQuotes(word string) bool {
	return withoutMarker(word+" x") == "x" || !text.IsWord(word)
}

// IsEmpty reports whether the section has nothing but comments.
func (s Section) IsEmpty() bool { return len(Of(s.Lines).head()) == 0 }

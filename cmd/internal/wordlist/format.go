package wordlist

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// headLines is how many lines tell the format of the rest.
const headLines = 100

var (
	comment      = text.Pattern(`[ \t]#.*`)
	jsonMember   = text.Pattern(`^\s*("[^"]*")\s*:\s*([^,]*),?\s*$`)
	spacedNumber = text.Pattern(`[^,;|\s] +[-+.]?\d[\d.,eE%+-]*$`)
	rankedLine   = text.Pattern(`^\d+ +\S`)
	// A word game's list has "CAT a small pet [n CATS]", which no phrase looks like.
	gameDefinition = text.Pattern(`^(\p{Lu}+) .*\[\p{Ll}.*\]`)
	mayBeDefined   = text.Pattern(`^\p{Lu}{2,} .*\p{Ll}|^[^\s"]+(: | [-–—=] |  +\S| [(\[])`)
)

func count(lines []text.Line, holds func(string) bool) (n int) {
	for _, line := range lines {
		if holds(line.Text) {
			n++
		}
	}
	return n
}

// readAll tells the format from the first lines, and reads the entries.
func (r *reader) readAll() error {
	head := r.peek(headLines)
	if len(head) == 0 {
		return r.readList(nil, strings.TrimSpace)
	}
	first := strings.ToLower(strings.Trim(text.TrimCells(head[0].Text), `"`))
	_, counted := text.AsCount(first)
	counted = counted && count(head, isNumeric) < len(head)
	flagged := count(head, func(line string) bool { return strings.Contains(line, "/") }) > 0
	if counted && (flagged || r.Affixes != nil || strings.HasSuffix(r.at.Source, ".dic")) {
		r.skipPast(head[0])
		return r.readHunspell()
	}
	if len(head) > 1 && (counted || first == "word" || first == "words") {
		r.note("%s on line %d is taken as a heading, and not as an entry", text.Quote(head[0].Text), head[0].Line)
		r.skipPast(head[0])
		head = head[1:]
	}
	tidy := newTidier(head)
	tidied := make([]text.Line, len(head))
	for i, line := range head {
		tidied[i] = text.Line{Place: line.Place, Text: text.TrimCells(tidy(line.Text))}
	}
	if separator := findSeparator(tidied); separator != 0 {
		return r.readTable(head, separator, tidy)
	}
	return r.readList(tidied, tidy)
}

// newTidier returns what takes a line's comment and bullet off, and makes a row of a JSON object's member.
func newTidier(head []text.Line) func(string) string {
	allMarked := len(head) > 1 && len(head) == count(head, func(line string) bool {
		_, marked := text.CutMarker(text.TrimCells(line))
		return marked
	})
	return func(line string) string {
		line = strings.Trim(line, " ")
		if strings.HasPrefix(strings.TrimSpace(line), `"`) {
			line = jsonMember().ReplaceAllString(line, "$1,$2")
		}
		if strings.Contains(line, "#") && !strings.Contains(line, `"`) {
			line = strings.TrimSpace(comment().ReplaceAllString(line, ""))
		}
		// Among plain entries, "T. Rex" has an initial and "-ing" is a suffix.
		first := text.First(line)
		if allMarked || text.IsNumber(first) || strings.HasPrefix(line[len(first):], " ") {
			line, _ = text.CutMarker(line)
		}
		return line
	}
}

// findSeparator returns what parts the columns, or 0 if there is only one.
func findSeparator(head []text.Line) (separator rune) {
	most := 0
	for _, s := range "\t;| ," { // in "cat 1,200", the space wins
		parted := count(head, func(line string) bool { return strings.ContainsRune(line, s) })
		weighted := count(head, func(line string) bool {
			at := strings.LastIndexByte(line, byte(s))
			return at >= 0 && isNumeric(strings.TrimSpace(line[at+1:]))
		})
		if s == ' ' {
			weighted = count(head, spacedNumber().MatchString)
			parted = weighted
			if ranked := count(head, rankedLine().MatchString); ranked >= max(2, len(head)-1) {
				parted = ranked
			}
		}
		// A few numbers among many lines, as in "Route 66", belong to their phrases.
		if parted > most && (2*parted > len(head) || 10*weighted > len(head)) {
			separator, most = s, parted
		}
	}
	return separator
}

func (r *reader) readList(head []text.Line, tidy func(string) string) error {
	defined := 2*count(head, gameDefinition().MatchString) > len(head)
	switch {
	case defined:
		r.note("the first word of each line is taken as the entry, and the rest as its definition")
	case len(head) > 1 && 2*count(head, mayBeDefined().MatchString) > len(head):
		i := slices.IndexFunc(head, func(l text.Line) bool { return mayBeDefined().MatchString(l.Text) })
		return twoTexts(head[i])
	case len(head) == 1 && strings.Count(head[0].Text, " ") > 1 && head[0].Text[0] != '"':
		return twoTexts(head[0])
	}
	wordOf := func(line string) string {
		if isPlain(strings.TrimSuffix(line, "'s")) {
			return line
		}
		line = text.TrimCells(tidy(line))
		if inner, size := text.CutQuoted(line); size == len(line) {
			return strings.TrimSpace(inner)
		}
		if defined {
			line, _, _ = strings.Cut(line, " ")
		}
		return line
	}
	r.findCapitals(wordOf)
	return r.each(func(line string) error {
		if isPlain(line) {
			return r.filter(line, len(line), 1)
		}
		word := wordOf(line)
		if strings.Contains(word, "\t") {
			return twoTexts(text.Line{Place: r.at, Text: line})
		}
		return r.add(word, 1)
	})
}

func twoTexts(line text.Line) error {
	return line.Errorf(`cannot tell if %s is one entry, several, or a word and a remark; write one entry a line, `+
		`a phrase in double quotes, or columns under a header such as "word,note"`, text.Quote(line.Text))
}

// isNumeric reports whether s is a number in some notation, such as 1,200 or 5e-7 or 3%.
func isNumeric(s string) bool {
	const digits = "0123456789"
	return strings.IndexAny(s, digits+".+-") == 0 && strings.ContainsAny(s, digits) &&
		strings.Trim(s, digits+".,+-eE% ") == ""
}

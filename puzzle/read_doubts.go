package puzzle

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Any text is a list of words, so a heading, a remark or a key that lost its
// colon could quietly become part of another puzzle. In a list with no key above
// it, a heading is set aside, an odd line gets a note, and what has two readings
// is refused. "words:" above the list settles all of these.

// A list of fewer words has no pattern for a line to break.
const fewestForPattern = 3

// settleDoubts returns the rows of a list with no key, less any heading.
func (rd *reader) settleDoubts(rows []row) ([]row, error) {
	if len(rows) > 1 {
		differences := rd.differences(rows[0], rows[1:])
		// In a design, a line of several words may as well be a phrase.
		switch {
		case isColumnNames(rows[0]), differences > 1 && (!rd.Design || len(rows[0].fields) == 1):
			rd.note(rows[0].Place, `%s is set aside as a heading; if it is not, put "words:" above it`,
				text.Quote(rows[0].Text))
			rows = rows[1:]
		case differences == 1:
			rows[0].odd = true
		}
	}
	if err := checkReadings(rows, rd.Design); err != nil {
		return nil, err
	}
	isMixed := func(r row) bool { return styleOf(r.Text) == mixedCase }
	mixed := count(rows, isMixed)
	for _, r := range rows {
		if r.odd || isMixed(r) && (mixed == 1 && len(rows) > fewestForPattern || isSentence(r.Line)) {
			rd.note(r.Place, "%s is read as %s; if it is a title or a remark, start it with #",
				text.Quote(r.Text), text.Count(len(r.fields), "word"))
		}
	}
	return rows, nil
}

func hasSmallLetter(line text.Line) bool { return text.HasSmallLetter(line.Text) }

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// differences counts the ways in which the first row is unlike all of the rest. Two make a heading.
func (rd *reader) differences(first row, rest []row) (n int) {
	hasCommas := slices.ContainsFunc(first.fields[1:], func(f text.Field) bool { return f.AfterComma })
	if first.marked || first.fields[0].Quoted {
		return 0
	}
	if count(rest, func(r row) bool { return r.marked }) == len(rest) {
		return 2
	}
	own, others := summarize([]row{first}), summarize(rest)
	if others.words < fewestForPattern {
		return 0
	}
	// A phone gives any list a first capital.
	typed := strings.TrimPrefix(first.Text, text.First(first.Text))
	if others.style == upperCase {
		typed = first.Text
	}
	oneLength := others.shortest == others.longest && others.words > fewestForPattern
	room := max(others.longest, rd.puzzle.Blocks)
	for _, differs := range []bool{
		others.style != mixedCase && styleOf(first.Text) == mixedCase && styleOf(typed) != others.style,
		oneLength && own.longest > room,
		oneLength && own.shortest > room && own.words > 1,
		len(rest) > 1 && count(rest, func(r row) bool { return len(r.fields) == len(rest[0].fields) }) == len(rest) &&
			len(first.fields) != len(rest[0].fields),
		len(rest) > 1 && rest[0].Line.Line > first.Line.Line+1 && rest[1].Line.Line == rest[0].Line.Line+1,
	} {
		if differs {
			n++
		}
	}
	if hasCommas {
		return min(n, 1)
	}
	return n
}

// isColumnNames recognises a spreadsheet's header.
func isColumnNames(r row) bool {
	return !r.marked && !slices.ContainsFunc(r.fields, func(f text.Field) bool {
		name := strings.TrimRight(strings.ToLower(f.Text), "0123456789 _")
		return !slices.Contains([]string{"word", "words", "phrase", "phrases", "column"}, name)
	})
}

// checkReadings refuses spelled-out words, stray numbers and, in a design, lines that may be phrases.
func checkReadings(rows []row, design bool) error {
	const remedy = `put "words:" above the list`
	all := summarize(rows)
	if all.longest == 1 && all.words > len(rows) && len(rows) > 1 {
		return rows[0].Errorf("cannot tell if %s is one word or several; close up its letters, or %s",
			text.Quote(rows[0].Text), remedy)
	}
	for _, r := range rows {
		for i, f := range r.fields {
			if text.IsNumber(f.Text) && !f.Quoted && all.numbers < all.words {
				return r.Errorf("cannot tell if the number %s is a word; delete it, or %s", f.Text, remedy)
			}
			isPhrase := f.Quoted && strings.ContainsAny(r.Text, text.Quotes)
			if design && i > 0 && !f.AfterComma && !isPhrase && !strings.Contains(r.Text, "\t") {
				return r.Errorf(`cannot tell if %s is one phrase or several words; `+
					`put "phrases:" or "words:" above the list`, text.Quote(r.Text))
			}
		}
	}
	return nil
}

// checkLostColons finds lines such as "omit Q Z", "faces 6" and, among capitals, "not HARM".
func checkLostColons(lines []text.Line) error {
	withSmall := count(lines, hasSmallLetter)
	for i, line := range lines {
		end := strings.IndexAny(line.Text+" ", text.Spaces+text.Commas)
		first, rest := line.Text[:end], strings.Trim(line.Text[end:], text.Spaces+text.Commas)
		name := strings.ToLower(first)
		if !mayHaveLostColon(name) {
			continue
		}
		isHeader := i == 0 && rest == "" && Key(name) != KeyNot // the rules for headings take it
		amongCapitals := withSmall == 1 && len(lines) > 1 && text.HasSmallLetter(first) && !text.HasSmallLetter(rest)
		if onlySingleLetters(rest) || text.IsNumber(rest) || amongCapitals && !isHeader {
			return line.Errorf(`%s may be a key; write "%s:", or put the word in quotes`, text.Quote(first), name)
		}
	}
	return nil
}

type caseStyle int

const (
	upperCase caseStyle = iota
	lowerCase
	mixedCase
)

func styleOf(s string) caseStyle {
	switch {
	case !text.HasSmallLetter(s):
		return upperCase
	case s == strings.ToLower(s):
		return lowerCase
	}
	return mixedCase
}

// A summary is what the words of a list have in common.
type summary struct {
	words, numbers    int
	shortest, longest int
	style             caseStyle
}

func summarize(rows []row) (s summary) {
	var letters []Letter
	for _, r := range rows {
		for _, f := range r.fields {
			letters = Word(f.Text).AppendLetters(letters[:0])
			style := styleOf(f.Text)
			if s.words == 0 {
				s.shortest, s.style = len(letters), style
			} else if style != s.style {
				s.style = mixedCase
			}
			s.words++
			s.shortest, s.longest = min(s.shortest, len(letters)), max(s.longest, len(letters))
			if text.IsNumber(f.Text) {
				s.numbers++
			}
		}
	}
	return s
}

package puzzle

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Any text is a list of words, so a title, a column heading or a key that lost
// its colon would quietly become part of another puzzle. These checks refuse a
// line that stands out from its list; "words:" above the list settles the doubt.

func checkDoubts(rows []row, s section, design, sized bool) error {
	if len(rows) == 0 || s.key == KeyPhrases {
		return nil
	}
	if err := checkLostColons(rows); err != nil || !s.bare {
		return err
	}
	if len(rows) > 1 {
		if isHeading(rows[0]) || standsOut(rows[0], rows[1:], sized) {
			return mayBeTitle(rows[0].Line)
		}
		if last := rows[len(rows)-1]; len(rows) > 2 && isProse(last, summarize(rows[:len(rows)-1])) {
			return mayBeRemark(last, last.Text)
		}
	}
	all := summarize(rows)
	if all.longest == 1 && all.widest > 1 && len(rows) > 1 {
		return rows[0].Errorf("cannot tell if %s is one word or several; close up its letters, or put \"words:\" above the list", text.Quote(rows[0].Text))
	}
	if err := checkRemarks(rows, all); err != nil {
		return err
	}
	for _, r := range rows {
		for i, f := range r.fields {
			if text.IsNumber(f.Text) && !f.Quoted && all.numbers < all.words {
				return r.Errorf("cannot tell if the number %s is a word; delete it, or put \"words:\" above the list", f.Text)
			}
			if design && i > 0 && !f.AfterComma && !f.Quoted && !strings.Contains(r.Text, "\t") {
				return r.Errorf("cannot tell if %s is one phrase or several words; put \"phrases:\" or \"words:\" above the list", text.Quote(r.Text))
			}
		}
	}
	return nil
}

func mayBeTitle(line text.Line) error {
	return line.Errorf("%s may be a title; put \"title:\" before it, or \"words:\" if it is part of the list", text.Quote(line.Text))
}

func mayBeRemark(r row, s string) error {
	return r.Errorf("%s may be a remark; start it with #, or put \"words:\" above the list", text.Quote(s))
}

// checkRemarks finds, in a list that is mostly capitals, a longer word that is not, such as a spreadsheet's note.
func checkRemarks(rows []row, all summary) error {
	for _, r := range rows {
		for _, f := range r.fields {
			if 2*all.capitals > all.words && styleOf(f.Text) != upperCase && len(Word(f.Text).Letters()) > all.longestCapitals {
				return mayBeRemark(r, f.Text)
			}
		}
	}
	return nil
}

// checkLostColons finds lines such as "omit Q Z" and "faces 6".
func checkLostColons(rows []row) error {
	keys, examined := keyNames(), map[string]bool{}
	for i, r := range rows {
		first := r.fields[0]
		name := strings.ToLower(first.Text)
		if first.Quoted || r.marked || !slices.Contains(keys, name) || examined[first.Text] {
			continue
		}
		examined[first.Text] = true
		rest := strings.TrimPrefix(r.Text, first.Text)
		others := summarize(slices.Concat(rows[:i], rows[i+1:]))
		hasValue := onlySingleLetters(rest) || len(r.fields) == 2 && text.IsNumber(r.fields[1].Text)
		if hasValue || others.style == upperCase && styleOf(first.Text) != upperCase {
			return r.Errorf("%s may be a key; write \"%s:\", or put the word in quotes", text.Quote(first.Text), name)
		}
	}
	return nil
}

// isHeading recognises a spreadsheet's column names.
func isHeading(r row) bool {
	return !r.marked && !slices.ContainsFunc(r.fields, func(f text.Field) bool {
		name := strings.TrimRight(strings.ToLower(f.Text), "0123456789 _")
		return !slices.Contains([]string{"word", "words", "phrase", "phrases", "column"}, name)
	})
}

type caseStyle int

const (
	upperCase caseStyle = iota
	lowerCase
	mixedCase
)

func styleOf(s string) caseStyle {
	switch strings.ReplaceAll(s, "ß", "") {
	case strings.ReplaceAll(strings.ToUpper(s), "ß", ""):
		return upperCase
	case strings.ReplaceAll(strings.ToLower(s), "ß", ""):
		return lowerCase
	}
	return mixedCase
}

// A summary is what the rows of a list have in common.
type summary struct {
	words, numbers            int
	shortest, longest         int
	capitals, longestCapitals int // of the words in capitals
	widest                    int // most words in a row
	style                     caseStyle
	marked                    bool
}

func summarize(rows []row) summary {
	s := summary{marked: true, style: mixedCase}
	for _, r := range rows {
		s.marked = s.marked && r.marked
		s.widest = max(s.widest, len(r.fields))
		for _, f := range r.fields {
			n, style := len(Word(f.Text).Letters()), styleOf(f.Text)
			if s.words == 0 {
				s.shortest, s.style = n, style
			} else if style != s.style {
				s.style = mixedCase
			}
			s.shortest, s.longest = min(s.shortest, n), max(s.longest, n)
			if s.words++; style == upperCase {
				s.capitals, s.longestCapitals = s.capitals+1, max(s.longestCapitals, n)
			}
			if text.IsNumber(f.Text) {
				s.numbers++
			}
		}
	}
	return s
}

// standsOut reports whether the first row differs from the rest as a title would.
func standsOut(first row, rest []row, sized bool) bool {
	own, others := summarize([]row{first}), summarize(rest)
	fits := others.shortest <= own.shortest && own.longest <= others.longest
	setOff := rest[0].Line.Line > first.Line.Line+1 && len(rest) > 1 && rest[1].Line.Line == rest[0].Line.Line+1
	switch {
	case first.marked, first.fields[0].Quoted && rest[0].fields[0].Quoted && fits:
		return false
	case others.marked:
		return true
	case others.words < 3, fits && own.words > 1 && own.words == len(rest[0].fields):
		return false
	}
	uniform := others.shortest == others.longest && others.words > 3
	return isProse(first, others) && (!fits || own.words == 1 || others.style == upperCase) ||
		uniform && own.longest > others.longest && (!sized || own.words > 1) ||
		own.words > 1 && others.widest == 1 && !first.fields[1].AfterComma ||
		setOff && (!fits || own.words != len(rest[0].fields))
}

// isProse reports whether a row is typed as a sentence among words that are not.
func isProse(r row, others summary) bool {
	return !r.marked && others.words > 2 && others.style != mixedCase && styleOf(r.Text) == mixedCase &&
		styleOf(r.fields[0].Text) == mixedCase
}

package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A row is one line of a word list.
type row struct {
	text.Line
	marked bool // by a bullet or a number
	fields []text.Field
}

func (rd *reader) readList(s section) error {
	rows, err := rd.rows(s)
	if err != nil {
		return err
	}
	if !s.outside || len(rows) > 1 {
		if err := checkDoubts(rows, s, rd.Design, rd.puzzle.Blocks > 0); err != nil {
			return err
		}
	}
	list, seen := &rd.puzzle.Words, rd.seen[KeyWords]
	if s.key == KeyNot {
		list, seen = &rd.puzzle.Not, rd.seen[KeyNot]
	}
	for _, r := range rows {
		for _, field := range r.fields {
			word, err := rd.word(r.Place, field)
			if err != nil {
				return err
			}
			if key := strings.ReplaceAll(word.String(), " ", ""); !seen[key] {
				seen[key] = true
				*list = append(*list, word)
			}
			if err := overLimit(len(*list), "words", MaxWords); err != nil {
				return r.Errorf("%w", err)
			}
		}
	}
	return nil
}

// rows splits a list into its items, less any count line and numbering.
func (rd *reader) rows(s section) ([]row, error) {
	lines := s.lines
	count, counted := 0, false
	if len(lines) > 1 && (s.bare || lines[0].Place != s.at) {
		count, counted = text.AsCount(lines[0].Text)
	}
	if counted {
		lines = lines[1:]
	}
	var rows []row
	items, numeric := 0, false
	for _, line := range text.DropRowNumbers(lines) {
		r, err := splitRow(line, s.key == KeyPhrases)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		if len(r.fields) > 0 {
			rows = append(rows, r)
		}
		items += len(r.fields)
		numeric = numeric || slices.ContainsFunc(r.fields, func(f text.Field) bool { return text.IsNumber(f.Text) })
	}
	items -= rd.dropLastAnd(rows)

	switch {
	case !counted:
	case numeric && count == items && s.bare:
		return nil, s.lines[0].Errorf("cannot tell if %d is a count or a word; delete it, or put \"words:\" before it", count)
	case numeric:
		first, _ := splitRow(s.lines[0], false)
		rows = slices.Insert(rows, 0, first)
	case count != items:
		return nil, s.lines[0].Errorf("the count says %s, but %d follow%s", text.Count(count, "word"), items, text.Plural(items, "s", ""))
	}
	return rows, nil
}

func splitRow(line text.Line, phrase bool) (r row, err error) {
	r.Line = line
	content, marked := text.CutMarker(line.Text)
	r.marked = marked
	r.fields, err = text.Fields(content)
	allQuoted := err == nil && !slices.ContainsFunc(r.fields, func(f text.Field) bool { return !f.Quoted })
	if phrase && !allQuoted {
		r.fields, err = []text.Field{{Text: content, Quoted: true}}, nil
	}
	return r, err
}

// dropLastAnd removes the "and" of "BAKE, ONYX and ECHO", and returns how many words went.
func (rd *reader) dropLastAnd(rows []row) int {
	if len(rows) == 0 {
		return 0
	}
	last := &rows[len(rows)-1]
	n := len(last.fields)
	if n < 3 || last.fields[n-2].Text != "and" || last.fields[n-2].Quoted || last.fields[n-1].AfterComma ||
		!slices.ContainsFunc(last.fields, func(f text.Field) bool { return f.AfterComma }) {
		return 0
	}
	last.fields = slices.Delete(last.fields, n-2, n-1)
	rd.note(last.Place, `"and" is taken as part of the sentence, not as a word`)
	return 1
}

// word cleans one item. Only a phrase may hold spaces and punctuation.
func (rd *reader) word(at text.Place, field text.Field) (Word, error) {
	bad := text.FirstNonLetter(field.Text)
	if bad == "" {
		return Word(field.Text), nil
	}
	if !field.Quoted {
		return "", at.Errorf("%w; in a phrase in quotes, punctuation is dropped", notALetter(bad, field.Text))
	}
	var kept, dropped strings.Builder
	for c := range text.Characters(field.Text) {
		switch {
		case text.IsLetter(c), c == " ", c == "\t":
			kept.WriteString(c)
		case c == "\ufffd":
			return "", at.Errorf("%s holds a character that was lost when the file was saved", text.Quote(field.Text))
		default:
			dropped.WriteString(c)
		}
	}
	word := strings.Join(strings.Fields(kept.String()), " ")
	if word == "" {
		return "", at.Errorf("%s has no letters", text.Quote(field.Text))
	}
	if dropped.Len() > 0 {
		rd.note(at, "dropped %s from %s", text.Quote(dropped.String()), text.Quote(field.Text))
	}
	return Word(word), nil
}

// ReadWord cleans one word or phrase, such as a command's argument. If note is
// not nil, it hears of dropped punctuation.
func ReadWord(s string, note func(string)) (Word, error) {
	rd := reader{ReadOptions: ReadOptions{Note: note}}
	s = strings.TrimSpace(strings.ReplaceAll(text.Clean(s), "\n", " "))
	if s == "" {
		return "", fmt.Errorf("word: %q has no letters", s)
	}
	return rd.word(text.Place{Source: "word"}, text.Field{Text: s, Quoted: true})
}

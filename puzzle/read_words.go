package puzzle

import (
	"fmt"
	"slices"
	"strconv"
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
	if s.key != KeyPhrases {
		lines = text.DropRowNumbers(lines)
	} else if err := rd.checkPhraseNumbers(lines); err != nil {
		return nil, err
	}
	for _, line := range lines {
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
	dropped, err := rd.dropLastAnd(rows, s.bare)
	if items -= dropped; err != nil {
		return nil, err
	}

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

// checkPhraseNumbers guards "1 DAY" and "4. JULI", whose numbers are part of the phrase.
func (rd *reader) checkPhraseNumbers(lines []text.Line) error {
	numbered := 0
	for _, line := range lines {
		rest, _ := text.CutMarker(line.Text)
		number := strings.Trim(strings.TrimSuffix(line.Text, rest), "(.)"+text.Spaces)
		if !text.IsNumber(number) {
			continue
		}
		if numbered++; number != strconv.Itoa(numbered) {
			return line.Errorf("cannot tell if %s numbers the line or is part of the phrase; delete it, or put the phrase in quotes", number)
		}
	}
	if numbered > 0 {
		rd.note(lines[0].Place, "the numbers are taken as numbering; put a phrase in quotes to keep its number")
	} else if len(lines) > 1 && text.DropRowNumbers(lines)[0] != lines[0] {
		rd.note(lines[0].Place, "the numbers are taken as part of the phrases")
	}
	return nil
}

var conjunctions = strings.Fields("and & und et y e en och og i a ja и και")

// dropLastAnd removes the "and" of "BAKE, ONYX and ECHO", and returns how many words went.
func (rd *reader) dropLastAnd(rows []row, bare bool) (int, error) {
	if len(rows) == 0 {
		return 0, nil
	}
	last := &rows[len(rows)-1]
	n := len(last.fields)
	if n < 4 || last.fields[n-2].Quoted || last.fields[n-1].AfterComma || !last.fields[n-3].AfterComma {
		return 0, nil
	}
	switch joiner := last.fields[n-2].Text; {
	case slices.Contains(conjunctions, joiner) || joiner == "AND":
		last.fields = slices.Delete(last.fields, n-2, n-1)
		rd.note(last.Place, "%s is taken as part of the sentence, not as a word", text.Quote(joiner))
		return 1, nil
	case bare && !last.fields[n-2].AfterComma:
		return 0, last.Errorf("cannot tell if %s is a word or means \"and\"; put commas between all of the words", text.Quote(joiner))
	}
	return 0, nil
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

package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A row is one line of a word list.
type row struct {
	text.Line
	marked bool // by a bullet or a number
	odd    bool // it may be a heading
	fields []text.Field
}

func (rd *reader) readList(s section) error {
	rows, err := rd.wordRows(s)
	if err != nil {
		return err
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

// wordRows returns what a section holds of words.
func (rd *reader) wordRows(s section) ([]row, error) {
	if s.key != KeyPhrases && (!s.outside || len(s.lines) > 1) {
		if err := checkLostColons(s.lines); err != nil {
			return nil, err
		}
	}
	if s.key != KeyPhrases || len(s.lines) > 1 {
		s.lines = numberLabels(s.lines)
	}
	// A design's list is more likely to hold greetings than to be a page.
	if s.bare && !rd.Design {
		if isPage(s.lines) && (s.unlessPage == nil || s.hasProse()) {
			return rd.pageRows(s.lines), nil
		}
		if err := checkNoProse(s.lines); err != nil {
			return nil, err
		}
	}
	if s.unlessPage != nil {
		return nil, s.unlessPage
	}
	rows, err := rd.rows(s)
	if err != nil || !s.bare {
		return rows, err
	}
	return rd.settleDoubts(rows)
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
	rows := make([]row, 0, len(lines))
	items, numeric := 0, false
	if s.key != KeyPhrases {
		lines = text.DropRowNumbers(lines)
	} else if err := rd.checkPhraseNumbers(lines); err != nil {
		return nil, err
	}
	for _, line := range lines {
		r, err := rd.splitRow(line, s.key == KeyPhrases)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		if len(r.fields) > 0 {
			rows = append(rows, r)
		}
		items += len(r.fields)
		numeric = numeric || slices.ContainsFunc(r.fields, func(f text.Field) bool { return text.IsNumber(f.Text) })
	}
	dropped, err := rd.dropSentenceEnd(rows, s.bare)
	if err != nil {
		return nil, err
	}
	items -= dropped
	rows = slices.DeleteFunc(rows, func(r row) bool { return len(r.fields) == 0 })

	switch {
	case !counted:
	case numeric && count == items && s.bare:
		return nil, s.lines[0].Errorf(`cannot tell if %d is a count or a word; delete it, or put "words:" before it`,
			count)
	case numeric:
		first, _ := rd.splitRow(s.lines[0], false)
		rows = slices.Insert(rows, 0, first)
	case count != items:
		return nil, s.lines[0].Errorf("the count says %s, but %d follow%s",
			text.Count(count, "word"), items, text.Plural(items, "s", ""))
	}
	return rows, nil
}

func (rd *reader) splitRow(line text.Line, phrase bool) (r row, err error) {
	r.Line = line
	content, marked := text.CutMarker(line.Text)
	if _, size := cutSymbol(line.Text, rd.symbols); size == 1 && text.IsLetter(line.Text[1:]) {
		content, marked = line.Text, false // "+1"
	}
	r.marked = marked
	r.fields, err = text.Fields(rd.quotePictures(content, phrase))
	allQuoted := err == nil && !slices.ContainsFunc(r.fields, func(f text.Field) bool { return !f.Quoted })
	if phrase && !allQuoted {
		r.fields, err = []text.Field{{Text: content, Quoted: true}}, nil
	}
	return r, err
}

var wordWithBrackets = text.Pattern(`[^\s,;()]*(\([^()]*\)[^\s,;()]*)+`)

// quotePictures keeps the brackets of the pictures in a list of words from being taken for the list's own.
func (rd *reader) quotePictures(line string, phrase bool) string {
	if phrase || len(rd.symbols) == 0 || strings.ContainsAny(line, text.Quotes) {
		return line
	}
	return wordWithBrackets().ReplaceAllStringFunc(line, func(word string) string {
		if slices.ContainsFunc(Word(word).LettersWith(rd.symbols), Letter.IsPicture) {
			return `"` + word + `"`
		}
		return word
	})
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
		numbered++
		if number != strconv.Itoa(numbered) {
			return line.Errorf("cannot tell if %s numbers the line or is part of the phrase; "+
				"delete it, or put the phrase in quotes", number)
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

// dropSentenceEnd removes a last "etc.", or the "and" of "BAKE, ONYX and ECHO", and returns how many words went.
func (rd *reader) dropSentenceEnd(rows []row, bare bool) (int, error) {
	if len(rows) == 0 {
		return 0, nil
	}
	last := &rows[len(rows)-1]
	n := len(last.fields)
	const dropped = "%s is taken as part of the sentence, not as a word"
	if strings.HasSuffix(last.Text, "etc.") && last.fields[n-1].Text == "etc" {
		last.fields = last.fields[:n-1]
		rd.note(last.Place, dropped, `"etc."`)
		return 1, nil
	}
	if strings.EqualFold(last.fields[n-1].Text, "etc") && last.fields[n-1].AfterComma {
		rd.note(last.Place, "%s is read as a word", text.Quote(last.fields[n-1].Text))
	}
	if n < 4 || last.fields[n-2].Quoted || last.fields[n-1].AfterComma || !last.fields[n-3].AfterComma {
		return 0, nil
	}
	switch joiner := last.fields[n-2].Text; {
	case slices.Contains(conjunctions, joiner) && !slices.Contains(rd.symbols, Letter(joiner)) || joiner == "AND":
		last.fields = slices.Delete(last.fields, n-2, n-1)
		rd.note(last.Place, dropped, text.Quote(joiner))
		return 1, nil
	case bare && !last.fields[n-2].AfterComma:
		return 0, last.Errorf(`cannot tell if %s is a word or means "and"; put commas between all of the words`,
			text.Quote(joiner))
	}
	return 0, nil
}

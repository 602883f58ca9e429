package shape

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// These say what a line's cells are, and raise a doubt about any that may not be an entry.

var (
	lastOfSentence = text.Pattern(`^(?:(\S+) )?(?:and|AND|und|et|y|e|en|och|og|i|ja|и|και) (\S+)$`)
	joiner         = text.Pattern(`(^| )(and|or|&) `)
	goesOn         = text.Pattern(`(?i)(\betc\.|…|\.\.\.)$`)
	remark         = text.Pattern(`\S(: | [-–—=] |   )|\b\p{Ll}+\. |^\p{Lu}{2,} \p{Ll}| (n|v|adj|adv)\.$`)
	onlyLetters    = text.Pattern(`^(\pL[ ,]+){2,}\pL$`)
)

// row returns the cells of a line. Under "phrases", a lone comma with its space is part of a phrase.
func (r *lineList) row(line text.Line) (row []string, err error) {
	row = cells(line.Text)
	if r.Under != Phrases && line.Line == r.last.Line && (r.hasCells || isOnlyNumbers(line.Text)) {
		row, err = r.endOfSentence(line)
	}
	switch isTable := !r.Keyed && len(r.head) > 1; {
	case err != nil, r.bracketed, all(row, isQuoted) && (!isTable || r.Under == Phrases):
		return row, err
	case r.Under == Phrases && (len(row) == 1 || len(row) == 2 && strings.Contains(line.Text, ", ")):
		return []string{line.Text}, nil
	case r.Under == Phrases && (!isTable || !r.isGrid):
		return nil, doubt(line, "if %s is one phrase or several; put each phrase in quotes, or on a line of its own")
	case r.Under == Words && r.Repeats && len(row) > 1 && slices.ContainsFunc(row, isSpaced):
		return nil, doubt(partOf(line, row[slices.IndexFunc(row, isSpaced)]),
			"if %s is one phrase or several words; put each phrase in quotes, or take out the commas")
	case isTable && r.Under == "" && onlyLetters().MatchString(line.Text):
		return nil, doubt(line, "if %s is one word or several; join the letters of a word", putKey(Words, r.top))
	case isTable && len(row) > 1:
		err = r.checkCells(line, row)
	}
	return row, err
}

// endOfSentence returns the cells of the last line of "bake, onyx and echo.".
func (r *lineList) endOfSentence(line text.Line) ([]string, error) {
	row := cells(strings.TrimRight(line.Text, ".。"))
	if end := goesOn().FindString(line.Text); end != "" {
		return nil, line.Errorf("the list ends in %s; write all its words", text.Quote(end))
	} else if row == nil {
		return nil, nil
	}
	others, last := row[:len(row)-1], row[len(row)-1]
	m, areWords := lastOfSentence().FindStringSubmatch(last), !slices.ContainsFunc(others, isSpaced)
	switch {
	case m != nil && m[1] == "":
		return append(others, m[2]), nil
	case m != nil && areWords && (len(others) > 0 || r.parts()):
		if !r.parts() {
			r.Note(line.Place, "%s is read as two words; put a phrase in quotes", text.Quote(last))
		}
		return append(others, m[1], m[2]), nil
	case len(others) == 0 || isQuoted(last):
	case joiner().MatchString(last) || r.parts() && areWords && len(words(last)) == 3:
		return nil, doubt(partOf(line, last), "if all of %s is to be spelled; put just commas between entries, "+
			"and such a phrase in quotes")
	}
	return row, nil
}

// checkCells asks about a row unless it is part of a grid of like cells.
func (r *lineList) checkCells(line text.Line, row []string) error {
	r.model = cmp.Or(r.model, row[0])
	isLike := func(cell string) bool {
		return styleOf(cell).isLike(styleOf(r.model)) && strings.Contains(cell, " ") == strings.Contains(r.model, " ")
	}
	isTyped := strings.Contains(line.Text, ", ")
	isPair := len(row) == 2 && r.isGrid && !isTyped && len(cells(r.top.Text)) < 3
	if all(row, isLike) && (!isPair || isOneLength(append(row, r.model))) && (r.isGrid || r.parts() || !r.hasSpaces) {
		return nil
	}
	fixes := columnFixes(r.head)
	if len(row) == 2 && isTyped && r.Repeats {
		fixes = append(fixes, putKey(Phrases, r.top))
	}
	return doubt(line, "if every cell of %s is to be spelled", fixes...)
}

// columnFixes offers the headers that would settle which columns are words or, for lines with no cells, a key.
func columnFixes(head []text.Line) []Fix {
	separator, columns := separatorOf(head), 1
	if separator == 0 {
		return []Fix{putKey(Phrases, head[0])}
	}
	for _, line := range head {
		columns = max(columns, len(csvCells(line.Text, separator)))
	}
	names := slices.Repeat([]string{"note"}, columns)
	isText := func(cell string) bool { return !isNumeric(cell) }
	at := max(0, slices.IndexFunc(csvCells(head[len(head)-1].Text, separator), isText))
	names[at] = "word"
	header := func(names []string) string { return strings.Join(names, string(separator)) + "\n" }
	return []Fix{
		{fmt.Sprint("there is no header, and only column ", at+1, " has words"), head[0].Line, header(names)},
		{"the first line is a header, and the words are below its first name", head[0].Line, "word "},
		{"every cell is a word", head[0].Line, header(slices.Repeat([]string{"word"}, columns))},
	}
}

// check asks about an entry of a bare list that may be a remark, a heading or prose.
func (r *lineList) check(line text.Line, typed string) error {
	if r.Keyed || r.Under == Phrases || isQuoted(typed) {
		return nil
	}
	entry, hasBracket := partOf(line, typed), r.hasBracket(typed)
	switch {
	case isHeading(line):
		return doubt(line, "if %s is to be spelled; start each heading with #", comment(line, "a heading"))
	case strings.HasSuffix(typed, ":"):
		return doubt(entry, "if %s is to be spelled; delete a label, and start a remark with #")
	case r.Under == Words:
		return nil
	case mayBeRule(line.Text):
		return doubt(entry, "if %s is a word, or a key that lost its colon", putKey(Words, r.top))
	case r.length > 0 && text.Length(typed) != r.length:
		return r.spaceDoubt(r.top)
	case r.Repeats && (hasBracket || strings.Contains(typed, " ") && remark().MatchString(typed)):
		return doubt(entry, "if %s is one phrase, or has a remark; start a remark with #", putKey(Phrases, r.top))
	case r.Repeats:
		return nil
	case hasBracket || strings.ContainsAny(typed, ".?!:") && !strings.Contains(typed, ".."):
		return doubt(line, "if %s is a remark, or words with punctuation to delete", comment(line, "a remark"))
	case styleOf(typed).isLike(styleOf(r.model)) || r.model == "":
		return nil
	case len(r.head) == 1 && min(styleOf(typed), styleOf(r.model)) == small:
		return nil // a sentence starts with a capital
	}
	return doubt(entry, "if %s is a word, as it is typed unlike "+text.Quote(r.model),
		comment(line, "a remark"), putKey(Words, r.top))
}

// hasBracket looks for a round one that is no named picture's.
func (c Context) hasBracket(typed string) bool {
	_, after, found := strings.Cut(typed, "(")
	picture, _ := text.Picture("(" + after)
	return found && (!c.isNamed(picture) || c.hasBracket(after))
}

package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// These say what a line's cells are, and raise a doubt about any that may not be an entry.

var (
	lastOfSentence = text.Pattern(`^(?:(\S+) )?(?:and|AND|und|et|y|e|en|och|og|i|ja|и|και) (\S+)$`)
	goesOn         = text.Pattern(`(?i)(\betc\.|…|\.\.\.)$`)
	remark         = text.Pattern(`\S(: | [-–—=] |   )|\b\p{Ll}+\. |^\p{Lu}{2,} \p{Ll}| (n|v|adj|adv)\.$|[()]`)
	sentenceMark   = text.Pattern(`[.?!:]`)
	onlyLetters    = text.Pattern(`^(\pL[ ,]+){2,}\pL$`)
)

// row returns the cells of a line.
func (r *lineList) row(line text.Line) ([]string, error) {
	if line.Text == "" {
		return nil, nil
	}
	if r.Under == Phrases {
		return r.phrases(line)
	}
	if r.hasCells && goesOn().MatchString(line.Text) {
		return nil, line.Errorf("the list ends in %s; write all its words", text.Quote(goesOn().FindString(line.Text)))
	}
	if line.Line == r.last && (r.hasCells || isOnlyNumbers(line.Text)) {
		line.Text = strings.TrimRight(line.Text, ".。")
	}
	row, err := r.withoutAnd(line, cells(line.Text))
	isGroup := func(cell string) bool { return len(entries(cell, false)) < len(words(cell)) }
	switch {
	case err != nil:
		return nil, err
	case r.Under == Words && r.Repeats && len(row) > 1 && slices.ContainsFunc(row, isGroup):
		return nil, doubt(line.Place, "if "+text.Quote(row[slices.IndexFunc(row, isGroup)])+
			" is one phrase or several words; put each phrase in quotes, or take out the commas")
	case r.Keyed || r.bracketed || len(r.head) < 2:
		return row, nil
	case r.Under == "" && onlyLetters().MatchString(line.Text):
		return nil, doubt(line.Place, "if "+text.Quote(line.Text)+" is one word or several; join the letters of a word",
			Fix{"each letter is a word", r.top.Line, "words:\n"})
	}
	return row, r.checkCells(line, row)
}

// phrases returns a line as one phrase. A lone comma with its space is part of it.
func (r *lineList) phrases(line text.Line) ([]string, error) {
	row := cells(line.Text)
	switch {
	case all(row, isQuoted) || r.bracketed:
		return row, nil
	case len(row) == 1 || len(row) == 2 && strings.Contains(line.Text, ", "):
		return []string{line.Text}, nil
	case !r.Keyed && r.isGrid && len(r.head) > 1:
		return row, r.checkCells(line, row)
	}
	return nil, doubt(line.Place, "if "+text.Quote(line.Text)+
		" is one phrase or several; put each phrase in quotes, or on a line of its own")
}

// withoutAnd reads the end of "bake, onyx and echo".
func (r *lineList) withoutAnd(line text.Line, row []string) ([]string, error) {
	if len(row) == 0 || !r.hasCells || line.Line != r.last {
		return row, nil
	}
	others, last := row[:len(row)-1], row[len(row)-1]
	m := lastOfSentence().FindStringSubmatch(last)
	areWords := all(others, func(cell string) bool { return len(words(cell)) == 1 })
	switch {
	case m != nil && m[1] == "":
		return append(others, m[2]), nil
	case m != nil && areWords && (len(others) > 0 || r.parts()):
		return append(others, m[1], m[2]), nil
	case len(others) > 0 && !isQuoted(last) && (strings.Contains(last, " and ") || strings.HasPrefix(last, "and ") ||
		r.parts() && areWords && len(words(last)) == 3):
		return nil, doubt(line.Place, "if all of "+text.Quote(last)+" is to be spelled; put just commas between "+
			"entries, and such a phrase in quotes")
	}
	return row, nil
}

// checkCells asks about a row unless it is part of a grid of like cells.
func (r *lineList) checkCells(line text.Line, row []string) error {
	if len(row) < 2 {
		return nil
	}
	if r.model == "" {
		r.model = row[0]
	}
	isLike := func(cell string) bool {
		return styleOf(cell).isLike(styleOf(r.model)) && strings.Contains(cell, " ") == strings.Contains(r.model, " ")
	}
	isPair := len(row) == 2 && r.isGrid && len(cells(r.head[0].Text)) < 3 && !strings.Contains(line.Text, ", ")
	if all(row, isLike) && (!isPair || isOneLength(append(row, r.model))) && (r.isGrid || r.parts() || !r.hasSpaces) {
		return nil
	}
	var fixes []Fix
	if len(row) == 2 && strings.Contains(line.Text, ", ") && r.Repeats {
		fixes = append(fixes, putKey(Phrases, r.top))
	}
	return doubt(line.Place, "if every cell of "+text.Quote(line.Text)+" is to be spelled",
		columnFixes(r.head, fixes...)...)
}

// columnFixes offers the headers that would settle which columns are words or, for lines with no cells, a key.
func columnFixes(head []text.Line, fixes ...Fix) []Fix {
	separator, columns := separatorOf(head), 0
	if separator == 0 {
		return []Fix{putKey(Phrases, head[0].Place)}
	}
	for _, line := range head {
		columns = max(columns, len(csvCells(line.Text, separator)))
	}
	header := func(other string) string { return "word" + strings.Repeat(string(separator)+other, columns-1) + "\n" }
	return append(fixes,
		Fix{"only the first column has words", head[0].Line, header("note")},
		Fix{"every column has", head[0].Line, header("word")})
}

// check asks about an entry of a bare list that may be a remark, a heading or prose.
func (r *lineList) check(line text.Line, typed string) error {
	if r.Under != "" || isQuoted(typed) {
		return nil
	}
	top, unnamed := r.top, r.withoutPictures(typed)
	switch {
	case isHeading(line):
		return headingDoubt(line)
	case mayBeRule(line.Text):
		key, _, _ := strings.Cut(line.Text, " ")
		return doubt(line.Place, "if "+text.Quote(key)+" is a word, or a key that lost its colon",
			Fix{"it is a word", top.Line, "words:\n"})
	case r.length > 0 && text.Length(typed) != r.length:
		return doubt(line.Place, "if the spaces of this list part words", putKey(Words, top), putKey(Phrases, top))
	case r.Repeats && remark().MatchString(unnamed):
		return doubt(line.Place, "if "+text.Quote(typed)+" is one phrase, or has a remark; start a remark with #",
			putKey(Phrases, top))
	case r.Repeats:
		return nil
	case sentenceMark().MatchString(typed) && !strings.Contains(typed, "..") || strings.Contains(unnamed, "("):
		return doubt(line.Place, "if "+text.Quote(line.Text)+" is a list of words", comment(line.Place, "a remark"))
	case r.model == "" || styleOf(typed).isLike(styleOf(r.model)):
		return nil
	case len(r.head) == 1 && min(styleOf(typed), styleOf(r.model)) == small:
		return nil // a sentence starts with a capital
	}
	return doubt(line.Place, "if "+text.Quote(typed)+" is a word, as it is typed unlike "+text.Quote(r.model),
		comment(line.Place, "a remark"), Fix{"all are words", top.Line, "words:\n"})
}

func (c Context) withoutPictures(typed string) string {
	if !strings.Contains(typed, "(") {
		return typed
	}
	return namedPicture().ReplaceAllStringFunc(typed, func(name string) string {
		if picture, _ := text.Picture(name); c.isNamed(picture) {
			return ""
		}
		return name
	})
}

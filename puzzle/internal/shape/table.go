package shape

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// The names of a table's columns. Of several that may hold the words, the first here does.
var (
	wordColumns = strings.Split("word,phrase,lemma,headword,spelling,token,term,entry,first name,given name,"+
		"name,full name,student name,pupil name,student,pupil,column", ",")
	surnameColumn = text.Pattern(`^(last ?name|surname|family name)$`)
	weightColumn  = text.Pattern(`weight|fr[eé]q|count($|[^r])|occurrences|score`)
	otherColumn   = text.Pattern(`rank|^(id|index|no|nr|#|length|note|clue|)$`)
	nameEnd       = text.Pattern(`s?[ _.]*\d*$`)
)

// columnName gives "first name" for "First_Names", and "word" for "Word 2".
func columnName(cell string) string {
	return strings.ReplaceAll(nameEnd().ReplaceAllString(strings.ToLower(cell), ""), "_", " ")
}

// columns say what the cells of a row, or the members of an object, are.
type columns struct {
	names []string
	word  string // the name of those with entries, or ""
}

func newColumns(header []string) (c columns) {
	for _, cell := range header {
		c.names = append(c.names, columnName(cell))
	}
	if at := slices.IndexFunc(wordColumns, func(name string) bool { return slices.Contains(c.names, name) }); at >= 0 {
		c.word = wordColumns[at]
	}
	return c
}

// visitRow gives the entries of a row. A weight that may be any of several cells is given as all of them.
func (l List) visitRow(c columns, at text.Place, row []string) error {
	e := Entry{Line: at.Line}
	var found, weights, numbers []string
	for i, cell := range row {
		switch name := c.names[i]; {
		case cell == "":
		case name == c.word:
			found = append(found, cell)
		case surnameColumn().MatchString(name):
			e.Surname = cell
		case name == "weight":
			e.Weight = cell
		case weightColumn().MatchString(name):
			weights = append(weights, cell)
		case isNumeric(cell) && !otherColumn().MatchString(name):
			numbers = append(numbers, name+" "+cell)
		case l.isPuzzle() && denial().FindString(cell) == cell:
			return doubt(at, "what "+text.Quote(cell)+` says of its row; list the words under "words:" and "not:"`)
		}
	}
	if len(weights) == 0 {
		weights = numbers
	}
	if e.Weight == "" {
		e.Weight = strings.Join(weights, " or ")
	}
	for _, cell := range found {
		for _, typed := range entries(strings.ReplaceAll(cell, "\n", " "), l.parts()) {
			if err := l.visit(typed, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// A table has a header that names its columns.
type table struct {
	List
	columns
	above     []text.Line // its titles, and then its header
	separator rune
}

// separatorOf returns what parts the cells of the first line that has several, or 0.
func separatorOf(lines []text.Line) rune {
	for _, line := range lines {
		if at := indexOutside(line.Text, func(_, rest string) bool { return startsWith(rest, "\t;,|") }); at >= 0 {
			return rune(line.Text[at])
		}
	}
	return 0
}

func newCSV(r io.Reader, separator rune) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
	return rows
}

// csvCells splits one line. A broken one has no cells.
func csvCells(line string, separator rune) []string {
	row, _ := newCSV(strings.NewReader(line), separator).Read()
	return trimmed(row)
}

// trimmed drops the spaces round each cell, and the empty cells at the end.
func trimmed(row []string) []string {
	end := 0
	for i, cell := range row {
		if row[i] = strings.TrimSpace(cell); row[i] != "" {
			end = i + 1
		}
	}
	return row[:end]
}

// findTable looks for a header: in the first line that has several cells or, for one column, in the first line.
// Only a title may stand above it.
func (l List) findTable(in *Stream, head []text.Line) (*table, error) {
	if len(head) < 2 {
		return nil, nil
	}
	for i, line := range head[:min(2, len(head)-1)] {
		t := &table{List: l, above: head[:i+1], separator: separatorOf(head[i : i+1])}
		if t.separator == 0 && l.Weights && first(cutWeight(head[i+1].Text)) != head[i+1].Text && len(words(line.Text)) == len(words(head[i+1].Text)) {
			t.separator = ' '
		}
		if t.separator == 0 {
			continue
		}
		if t.columns = newColumns(csvCells(in.raw(line), t.separator)); t.word == "" {
			return nil, nil
		}
		return t, t.checkHeader(head[i:])
	}
	return nil, nil
}

// checkHeader asks about a line such as "NAME,BAKE", which may be a row of a grid of words.
func (t *table) checkHeader(lines []text.Line) error {
	isKnown := func(name string) bool {
		return name == t.word || otherColumn().MatchString(name) || weightColumn().MatchString(name)
	}
	if all(t.names, isKnown) || !isOneLength(wordsOf(lines)) {
		return nil
	}
	at := lines[0].Place
	return doubt(at, "if "+text.Quote(lines[0].Text)+" is a header; in a header, name each other column note",
		columnFixes(lines)[1])
}

func (t *table) read(in *Stream) error {
	for _, line := range t.above {
		in.drop(line)
	}
	for _, title := range t.above[:len(t.above)-1] {
		t.setAside(title, "a title")
	}
	rows := newCSV(in, t.separator)
	for line, more := in.next(); more; line, more = in.next() {
		if content := Unwrap(line.Text); content == "" || strings.HasPrefix(content, "# ") {
			continue
		}
		in.unread = line.Text + "\n"
		row, err := rows.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			err = line.Errorf("%w; put the whole cell in double quotes, and double any inside it", broken.Err)
			if !errors.Is(broken, csv.ErrBareQuote) {
				return err // a quote that is not closed has swallowed the rows below
			}
		} else if row = trimmed(row); len(row) > len(t.names) {
			return line.Errorf("%s has %d cells, but the header has %d; put a cell that holds %q in double quotes",
				text.Quote(line.Text), len(row), len(t.names), t.separator)
		}
		if err != nil {
			err = t.skip(err)
		} else {
			err = t.visitRow(t.columns, line.Place, row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

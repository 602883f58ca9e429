package shape

import (
	"cmp"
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
		"name,full name,student name,pupil name,child name,your name,student,pupil,column", ",")
	otherColumns = text.Pattern(`^(?:(last ?name|surname|family name)|(weight)|` +
		`(.*(?:weight|fr[eé]q|count(?:$|[^r])|occurrences|score).*)|(.*rank.*|id|index|no|nr|#|length|note|clue))$`)
	longerName = text.Pattern(`^(word) | (word|phrase)$`) // "Spelling word"
	nameEnd    = text.Pattern(`s?[ _.]*\d*$`)
)

// A role is what a column holds. The first four are in the order of otherColumns.
type role int

const (
	surnames role = iota
	weights
	counts // which are the weights if no column has that name
	ignored
	unknown
	ofWords
)

// columnName gives "first name" for "First_Names", and "word" for "Word 2".
func columnName(cell string) string {
	return strings.ReplaceAll(nameEnd().ReplaceAllString(strings.ToLower(cell), ""), "_", " ")
}

// columns say what the cells of a row, or the members of an object, are.
type columns struct {
	names []string
	roles []role
}

func newColumns(header []string) (c columns) {
	for _, cell := range header {
		name, holds := columnName(cell), unknown
		if m := otherColumns().FindStringSubmatch(cmp.Or(name, "#")); m != nil {
			holds = role(slices.Index(m[1:], m[0]))
		} else if m := longerName().FindStringSubmatch(name); m != nil {
			name = cmp.Or(m[1:]...)
		}
		c.names, c.roles = append(c.names, name), append(c.roles, holds)
	}
	best := slices.IndexFunc(wordColumns, func(name string) bool { return slices.Contains(c.names, name) })
	for i, name := range c.names {
		if best >= 0 && name == wordColumns[best] {
			c.roles[i] = ofWords
		}
	}
	return c
}

// visitRow gives the entries of a row. A weight that may be any of several cells is given as all of them.
func (l List) visitRow(c columns, at text.Line, row []string) error {
	var byRole [ofWords + 1][]string
	for i, cell := range row {
		switch holds := c.roles[i]; {
		case cell == "":
		case holds == ofWords:
			byRole[holds] = append(byRole[holds], entries(strings.ReplaceAll(cell, "\n", " "), l.parts())...)
		case l.isPuzzle() && denial().FindString(cell) == cell:
			return doubt(partOf(at, cell), `what %s says of its row; list the words under "words:" and "not:"`)
		case holds != unknown:
			byRole[holds] = append(byRole[holds], cell)
		case isNumeric(cell):
			byRole[holds] = append(byRole[holds], c.names[i]+" "+cell)
		}
	}
	joined := func(holds role) string { return strings.Join(byRole[holds], " or ") }
	weight := cmp.Or(joined(weights), joined(counts), joined(unknown))
	return l.visit(byRole[ofWords], Entry{Line: at.Line, Weight: weight, Surname: joined(surnames)})
}

// A table has a header that names its columns.
type table struct {
	List
	columns
	header    int // its index in the head; only a title may stand above it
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

// findTable looks for a header in the first line that has several cells. Above weights, spaces may part them.
func (l List) findTable(in *Stream, head []text.Line) *table {
	for i := range min(2, len(head)-1) {
		t := &table{List: l, header: i, separator: separatorOf(head[i : i+1])}
		if below := head[i+1].Text; t.separator == 0 && l.Weights && hasWeight(below) &&
			len(words(head[i].Text)) == len(words(below)) {
			t.separator = ' '
		}
		if t.separator != 0 {
			t.columns = newColumns(csvCells(in.ahead[in.index(head[i])].Text, t.separator)) // with its empty cells
			if !slices.Contains(t.roles, ofWords) {
				break
			}
			return t
		}
	}
	return nil
}

func (t *table) read(in *Stream, head []text.Line) error {
	if rows := head[t.header:]; slices.Contains(t.roles, unknown) && isOneLength(wordsOf(rows)) { // "NAME,BAKE"
		fixes := columnFixes(rows)
		return doubt(rows[0], "if %s is a header; in one, name each other column note", fixes[len(fixes)-1])
	}
	for i, name := range t.names {
		switch column := partOf(head[t.header], name); {
		case t.roles[i] != unknown || t.Weights:
		case denial().MatchString(name) || strings.HasSuffix(name, "name"):
			return doubt(column, `what the column %s is; name it "word" to spell it, or "note" to leave it out`)
		default:
			t.Note(column.Place, "the column %s is set aside", text.Quote(name))
		}
	}
	for _, title := range head[:t.header] {
		t.setAside(title)
	}
	in.ahead = in.ahead[in.index(head[t.header])+1:]
	rows := newCSV(in, t.separator)
	for line, more := in.next(); more; line, more = in.next() {
		if !text.IsLetter(line.Text) && (Unwrap(line.Text) == "" || strings.HasPrefix(line.Text, "# ")) {
			continue
		}
		in.unread = line.Text + "\n"
		row, err := rows.Read()
		switch row = trimmed(row); {
		case errors.Is(err, csv.ErrBareQuote):
			err = t.skip(line.Errorf("%w; "+quoteIt, csv.ErrBareQuote))
		case err != nil: // a quote that is not closed has swallowed the rows below
			err = line.Errorf("%w; "+quoteIt, csv.ErrQuote)
		case len(row) > len(t.names):
			err = line.Errorf("%s has %d cells, but the header has %d; put a cell that holds %q in double quotes",
				text.Quote(line.Text), len(row), len(t.names), t.separator)
		default:
			err = t.visitRow(t.columns, line, row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

const quoteIt = "put the whole cell in double quotes, and double any inside it"

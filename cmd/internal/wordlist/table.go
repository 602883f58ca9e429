package wordlist

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

var (
	wordColumns  = strings.Fields("word words phrase lemma headword spelling token term entry name")
	weightColumn = text.Pattern(`weight|fr[eé]q|count($|[^r])|occurrences|score`)
	rankColumn   = text.Pattern(`rank|^(id|index|no|nr|#|length|)$`)
)

type table struct {
	separator    rune
	names        []string // in small letters; nil if there is no header
	columns      int
	word, weight int   // weight is -1 if there is none
	unclear      error // why no column can be taken as the weights
}

func (t *table) newCSV(r io.Reader) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma, rows.FieldsPerRecord, rows.ReuseRecord = t.separator, -1, true
	rows.TrimLeadingSpace = t.separator != '\t'
	return rows
}

// cells splits one line, leniently, for a look ahead.
func (t *table) cells(line string) []string {
	rows := t.newCSV(strings.NewReader(strings.TrimRight(line, " ")))
	rows.LazyQuotes = true
	cells, _ := rows.Read() // a broken row has no cells
	return trimmed(cells)
}

// trimmed drops the spaces round each cell, and the empty cells at the end.
func trimmed(cells []string) []string {
	end := 0
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		if cells[i] != "" {
			end = i + 1
		}
	}
	return cells[:end]
}

func cell(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// findHeader returns the index of the line that names the columns, or -1. A title may
// stand above it, but only the first line can be a header whose names are not known.
func (t *table) findHeader(head []text.Line) int {
	const mostTitleLines = 4
	for i := 0; i <= mostTitleLines && i+1 < len(head); i++ {
		names, below := t.cells(strings.ToLower(head[i].Text)), t.cells(head[i+1].Text)
		if len(names) < 2 || slices.ContainsFunc(names, isNumeric) {
			continue
		}
		known := slices.ContainsFunc(wordColumns, func(name string) bool { return slices.Contains(names, name) })
		opens := i == 0 && t.separator != ' '
		overNumbers := len(names) == len(below) && slices.ContainsFunc(below, isNumeric)
		if known && (opens || overNumbers) || opens && overNumbers {
			t.names, t.columns = names, len(names)
			return i
		}
	}
	return -1
}

// findColumns chooses those of the words and the weights, by their names or else by what the rows hold.
func (t *table) findColumns(top text.Line, rows [][]string) error {
	var texts, numbers []int
	for column := range t.columns {
		balance, filled := 0, false
		for _, row := range rows {
			switch {
			case len(row) != t.columns || row[column] == "":
				continue
			case isNumeric(row[column]):
				balance++
			default:
				balance--
			}
			filled = true
		}
		if balance < 0 {
			texts = append(texts, column)
		} else if filled || weightColumn().MatchString(cell(t.names, column)) {
			numbers = append(numbers, column)
		}
	}
	t.word = -1
	for _, name := range wordColumns {
		if t.word < 0 {
			t.word = slices.Index(t.names, name)
		}
	}
	switch {
	case t.word >= 0:
	case len(texts) > 1 && len(rows) == 1:
		return noEntry(top)
	case len(texts) > 1:
		return twoTexts(top)
	case len(texts) == 1:
		t.word = texts[0]
	default:
		t.word = 0 // the words are numbers
	}
	t.findWeights(top, numbers)
	return nil
}

func (t *table) findWeights(top text.Line, numbers []int) {
	numbers = slices.DeleteFunc(numbers, func(column int) bool {
		return column == t.word || t.names != nil && rankColumn().MatchString(t.names[column])
	})
	named := slices.DeleteFunc(slices.Clone(numbers), func(column int) bool {
		return !weightColumn().MatchString(cell(t.names, column))
	})
	switch t.weight = slices.Index(t.names, "weight"); {
	case t.weight >= 0, len(numbers) == 0:
	case len(named) == 1:
		t.weight = named[0]
	case t.names == nil && len(numbers) == 1 && numbers[0] > t.word: // a number before the word may be a rank
		t.weight = numbers[0]
	default:
		t.unclear = top.Errorf(`cannot tell which column of %s, if any, has the weights; `+
			`in a header, name it "weight", or name each column of numbers "rank"`, text.Quote(top.Text))
	}
}

func (r *reader) readTable(head []text.Line, separator rune, tidy func(string) string) error {
	t, top := &table{separator: separator}, head[0]
	if i := t.findHeader(head); i >= 0 {
		top, head, tidy = head[i], head[i+1:], func(line string) string { return line }
		r.skipPast(top)
	}
	var rows [][]string
	for _, line := range head {
		row := t.cells(tidy(line.Text))
		rows = append(rows, row)
		if t.names == nil && len(row) > 1 && (t.columns == 0 || len(row) < t.columns) {
			t.columns, top = len(row), line
		}
	}
	t.columns = max(1, t.columns)
	if err := t.findColumns(top, rows); err != nil {
		return err
	}
	if t.unclear != nil && r.Weigh {
		return t.unclear
	}
	if t.names != nil && !slices.Contains(wordColumns, t.names[t.word]) {
		r.note("the first line is taken as a header, and column %d as the words", t.word+1)
	}
	r.findCapitals(func(line string) string { return cell(t.cells(tidy(line)), t.word) })
	parser, opensQuote := t.newCSV(r.lines), string(separator)+`"`
	return r.each(func(line string) error {
		row := text.Line{Place: r.at, Text: line}
		r.unread = strings.TrimRight(tidy(line), " ") + "\n"
		// A quote that opens a cell must close it, or it would swallow the rows below.
		parser.LazyQuotes = !strings.Contains(opensQuote[:1]+r.unread, opensQuote) &&
			!strings.Contains(r.unread, opensQuote[:1]+` "`)
		cells, err := parser.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return row.Errorf("%w; put the whole cell in double quotes, and double any inside it", broken.Err)
		}
		return r.addRow(t, row, trimmed(cells))
	})
}

func (r *reader) addRow(t *table, row text.Line, cells []string) error {
	if surplus := len(cells) - t.columns; surplus > 0 && t.separator == ' ' {
		phrase := cells[t.word : t.word+surplus+1]
		cells = slices.Replace(cells, t.word, t.word+len(phrase), strings.Join(phrase, " "))
	}
	if len(cells) > t.columns {
		return row.Errorf("%s has %d cells, but the table has %d; put a cell that holds %q in double quotes",
			text.Quote(row.Text), len(cells), t.columns, t.separator)
	}
	for column, content := range cells {
		if t.names == nil && column != t.word && content != "" && !isNumeric(content) {
			return twoTexts(row)
		}
	}
	weight := 1.0
	if t.weight >= 0 {
		var err error
		weight, err = r.weights.read(row, cell(cells, t.word), cell(cells, t.weight))
		if err != nil && r.Weigh {
			return err
		}
	}
	return r.add(strings.Join(strings.Fields(cell(cells, t.word)), " "), weight)
}

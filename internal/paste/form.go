package paste

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A form is what the first lines of a list say of all.
type form struct {
	count  text.Line // the number above the words, if there is one
	header int       // the last line that holds no words
	column int       // of a table, the only one that has words; else -1

	numbered      bool // a first column counts the rows
	ofNumbers     bool
	inCapitals    bool
	spelledOut    bool // each line is one word, with gaps between its letters
	commasAreRare bool
	hasSpaces     bool // some line has words with no comma between them
	ofPhrases     bool // bullets, punctuation or case show that a line belongs together
	lettered      bool // the items run a, b, c or i, ii, iii
}

var greeting = text.Pattern(`[!?]$| & |^\p{Lu}\p{Ll}* \p{Ll}+\.?$|^I \p{Ll}`)

func (l *listReader) findForm(head []text.Line) {
	l.column = -1
	if len(head) == 0 {
		return
	}
	head = l.cutCount(head)
	first := head[0]
	l.lettered = firstLabels().MatchString(first.Text + " " + head[min(1, len(head)-1)].Text)
	l.hasSpaces = slices.ContainsFunc(head, func(line text.Line) bool {
		content, _ := text.CutMarker(line.Text)
		return isSpaced(content)
	})
	isGreeting := func(line text.Line) bool { return greeting().MatchString(line.Text) }
	l.ofPhrases = len(head) > 1 && (count(head, isMarked) == len(head) || slices.ContainsFunc(head, isGreeting))
	if _, l.numbered = rowNumbers(head); l.numbered && l.key == "phrases" {
		l.numbered = strings.ContainsAny(first.Text, "\t,;|") || l.choose("numbers", first.Place,
			"if the numbers are part of the phrases", "they are", "they number the lines") == 1
	}
	words := summarize(head)
	l.ofNumbers = words.numbers == words.words
	inSmallLetters := count(head, func(line text.Line) bool { return text.HasSmallLetter(line.Text) })
	l.inCapitals = len(head) > 1 && inSmallLetters == 1
	l.commasAreRare = 2*count(head, hasCells) <= len(head)
	if l.bare && len(head) > 1 && words.longest == 1 && words.words > len(head) && !l.numbered {
		l.spelledOut = l.choose("spelled", first.Place, "if "+text.Quote(first.Text)+" is one word or several",
			"each line is one word", "each letter is a word") == 0
	}
	if len(head) > 1 && (l.bare || l.key == "phrases" || l.Key != "") {
		l.findColumn(head)
	}
}

// cutCount takes off the number above the words, if there is one.
func (l *listReader) cutCount(head []text.Line) []text.Line {
	n, counted := text.AsCount(head[0].Text)
	if !counted || len(head) == 1 || head[0].Place == l.at && !l.bare {
		return head
	}
	_, numbered := rowNumbers(head[1:])
	if rest := summarize(head[1:]); rest.numbers > 0 && !numbered {
		if rest.words != n || !l.bare || !l.isCount(head[0], "word") {
			return head
		}
	}
	l.count, l.header = head[0], head[0].Line
	return head[1:]
}

func (im *importer) isCount(line text.Line, other string) bool {
	return im.choose("count", line.Place, "if "+line.Text+" is a count or a "+other,
		"it is a count", "it is a "+other) == 0
}

var columnName = text.Pattern(`(?i)^(words?|phrases?|names?|first names?|column)[ _]*\d*$`)

// findColumn asks which cells of a table are words, unless its header or its likeness says that all are.
func (l *listReader) findColumn(head []text.Line) {
	var table [][]string
	for _, line := range head {
		if l.numbered {
			line.Text = cutRowNumber(line.Text)
		}
		table = append(table, cells(line.Text))
	}
	names, first := table[0], head[0]
	named := slices.IndexFunc(names, columnName().MatchString)
	onlyNames := count(names, columnName().MatchString) == len(names)
	mayBeWord := len(names) == 1 && (!l.bare || !l.Design && text.Length(first.Text) <= summarize(head[1:]).longest)
	if mayBeWord && !l.bare && l.Key == "" {
		return // below a key, only a table has a header
	}
	if named >= 0 && (!mayBeWord || l.choose("header", first.Place,
		"if "+text.Quote(first.Text)+" is a heading", "it is a heading", "it is a word") == 0) {
		l.header = first.Line
		l.note(first.Place, "%s is set aside as a heading", text.Quote(first.Text))
	}
	isRagged := count(table, func(row []string) bool { return len(row) == len(names) }) < max(2, len(table)-1)
	mayBePairs := len(names) == 2 && !strings.Contains(first.Text, ", ")
	if len(names) < 2 || onlyNames || named < 0 && (isRagged || columnsAreAlike(table, mayBePairs)) {
		return
	}
	column := max(0, named)
	if named >= 0 && strings.EqualFold(names[column], "word") ||
		l.choose("column", first.Place, "if every column of "+text.Quote(first.Text)+" holds words",
			fmt.Sprintf("only column %d does", column+1), "they all do") == 0 {
		l.column = column
	}
}

// columnsAreAlike holds for a grid of words: in one case, and of one length if its rows may be pairs.
func columnsAreAlike(table [][]string, mayBePairs bool) bool {
	all := slices.DeleteFunc(slices.Concat(table...), func(cell string) bool { return cell == "" })
	isUnlike := func(cell string) bool {
		return styleOf(cell) != styleOf(all[0]) || text.IsNumber(cell) != text.IsNumber(all[0]) ||
			mayBePairs && text.Length(cell) != text.Length(all[0])
	}
	return !slices.ContainsFunc(all, isUnlike)
}

func hasCells(line text.Line) bool { return len(cells(line.Text)) > 1 }

// cells reads a line as the row of a table.
func cells(line string) []string {
	at := strings.IndexAny(quoted().ReplaceAllStringFunc(line, blank), "\t;,|")
	if at < 0 {
		return []string{strings.Trim(line, `"`)}
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(line[at]), true, line[at] != '\t'
	row, _ := reader.Read() // with lazy quotes, one line cannot fail
	for i, cell := range row {
		row[i] = strings.TrimSpace(cell)
	}
	return row
}

var quoted = text.Pattern(`"[^"]*"|\[.\]`)

func blank(s string) string { return strings.Repeat(" ", len(s)) }

// rowNumbers reports whether a first column counts the rows from 0 or 1, with no other digit that it could go with.
func rowNumbers(lines []text.Line) (first int, numbered bool) {
	for i, line := range lines {
		m := rowNumber().FindStringSubmatch(line.Text)
		if m == nil || len(m[0]) == len(line.Text) || strings.ContainsAny(line.Text[len(m[0]):], digits) {
			return 0, false
		}
		if i == 0 && m[1]+m[2] != "0" {
			first = 1
		}
		if m[1]+m[2] != strconv.Itoa(first+i) {
			return 0, false
		}
	}
	return first, len(lines) > 1
}

var rowNumber = text.Pattern(`^(?:"(\d+)"|(\d+))[:\s,;|–-]+`)

func cutRowNumber(line string) string { return rowNumber().ReplaceAllString(line, "") }

var (
	itemLabel   = text.Pattern(`(?i)(^|[ \t,;])\(?([a-z]|[ivx]+)[.)][ \t]+`)
	firstLabels = text.Pattern(`(?i)^\(?(a[.)]\s.*\bb|i[.)]\s.*\bii)[.)]\s`)
)

// withoutLabels removes a, b, c or i, ii, iii. Inside a phrase, "F." is an initial.
func (l *listReader) withoutLabels(line string) string {
	at := itemLabel().FindStringIndex(line)
	switch {
	case at == nil || at[0] > 0:
		return line
	case l.key == "phrases" || l.Design:
		return line[at[1]:]
	}
	return itemLabel().ReplaceAllString(line, "$1")
}

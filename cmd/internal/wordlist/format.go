package wordlist

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const (
	// Enough lines for a title, a header and two rows.
	headLines = 6
	// A sorted list of mixed case opens with its acronyms, but not with this many.
	mostAcronyms = 10_000
)

// An entry is a word and the text of its weight, which only some commands read.
type entry struct{ word, weight, line string }

// unclearWeight stands for several numbers, or one in the wrong place.
const unclearWeight = "?"

// A format is what the first lines of a dictionary say of the rest.
type format struct {
	table
	phrases  bool
	counted  bool // a count stood above the entries, as in a Hunspell file
	affixes  bool // such a file has had an entry with flags
	marked   bool // the entries have letters or bullets before them
	capitals bool // no entry has a small letter; looked for only if names matter
}

// A table has a header. Its zero value is no table.
type table struct {
	separator    rune
	columns      int
	guessed      bool // no column has a known name for words
	word, weight int  // weight is -1 if there is none, and columns if several could be it
}

// contentOf returns a line without its comment and wrapping, or "" if that is all there is.
func contentOf(line string) string {
	if !strings.HasPrefix(line, "#,") { // which heads a column of row numbers
		line, _ = text.CutComment(line)
	}
	if strings.Trim(text.TrimCells(line), "[]{}") == "" {
		return ""
	}
	return line
}

// readHead finds the format, and keeps the lines that hold entries for Scan.
func (r *Reader) readHead() {
	readLine := func() bool {
		for r.lines.Scan() {
			if line := string(r.lines.Bytes()); contentOf(line) != "" {
				r.head = append(r.head, text.Line{Place: r.lines.Place(), Text: line})
				return true
			}
		}
		return false
	}
	for more := true; more && len(r.head) < headLines; {
		more = readLine()
	}
	r.head = r.head[r.format.detect(r.head):]

	r.format.capitals = r.NoNames
	for i := 0; r.format.capitals && i < mostAcronyms && (i < len(r.head) || readLine()); i++ {
		e, usable := r.format.entry(contentOf(r.head[i].Text))
		r.format.capitals = !usable || !text.HasSmallLetter(e.word)
	}
}

// detect sets the format, and returns how many of the lines stand above the entries.
func (f *format) detect(head []text.Line) int {
	if len(head) < 2 {
		return 0
	}
	lines := make([]string, len(head))
	for i, line := range head {
		lines[i] = contentOf(line.Text)
	}
	for i := range len(lines) - 1 {
		if t, found := findHeader(lines[i], lines[i+1], i == 0); found {
			f.table = t
			return i + 1
		}
	}
	f.marked = !slices.ContainsFunc(lines, func(line string) bool {
		_, marked := text.CutMarker(text.TrimCells(line))
		return !marked
	})
	_, f.counted = text.AsCount(text.TrimCells(lines[0]))
	f.counted = f.counted && slices.ContainsFunc(lines, func(line string) bool { return !isNumeric(line) })
	if f.counted {
		return 1
	}
	return 0
}

var (
	wordColumns   = strings.Fields("word words phrase lemma headword spelling token term entry name")
	weightColumns = strings.Fields("weight frequency freq count occurrences score")
	rankColumns   = append(strings.Fields("rank id index no nr # length"), "")
)

// findHeader reports whether a line names the columns of the row below it. Only
// the first line of a file can do so with names that are not known.
func findHeader(line, below string, first bool) (t table, found bool) {
	t.separator = ' '
	if i := strings.IndexAny(line, "\t;,|"); i >= 0 {
		t.separator = rune(line[i])
	}
	names, row := t.cells(strings.ToLower(line)), t.cells(below)
	if len(names) < 2 || len(names) != len(row) || slices.ContainsFunc(names, isNumeric) {
		return t, false
	}
	t.columns, t.word = len(names), -1
	for _, name := range wordColumns {
		if t.word < 0 {
			t.word = slices.Index(names, name)
		}
	}
	hasNumbers := slices.ContainsFunc(row, isNumeric)
	// A title that a spreadsheet has padded is no header.
	if t.word < 0 && first && hasNumbers && t.separator != ' ' && !slices.Contains(names[1:], "") {
		t.guessed = true
		t.word = slices.IndexFunc(row, func(cell string) bool { return cell != "" && !isNumeric(cell) })
	}
	t.weight = t.findWeight(names, row)
	// With empty cells and no numbers, "word,," is an entry that a spreadsheet has padded.
	named := len(slices.DeleteFunc(names, func(name string) bool { return name == "" }))
	return t, t.word >= 0 && (hasNumbers || first && named > 1 && t.separator != ' ')
}

func (t table) findWeight(names, row []string) int {
	var numeric []int
	for i, name := range names {
		if i != t.word && isNumeric(row[i]) && !slices.Contains(rankColumns, name) && !strings.Contains(name, "rank") {
			numeric = append(numeric, i)
		}
	}
	for _, known := range weightColumns {
		if at := slices.IndexFunc(numeric, func(i int) bool { return strings.Contains(names[i], known) }); at >= 0 {
			return numeric[at]
		}
		// The first row may lack its weight, which is then reported.
		if at := slices.Index(names, known); at >= 0 {
			return at
		}
	}
	switch {
	case len(numeric) == 0:
		return -1
	case len(numeric) == 1 && numeric[0] > t.word: // a number before the word may be a rank
		return numeric[0]
	}
	return t.columns
}

func (t table) cells(line string) (cells []string) {
	switch {
	case t.separator == ' ':
		return strings.Fields(line)
	case strings.Contains(line, `"`):
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = t.separator, true
		cells, _ = reader.Read() // a broken row has no cells
	default:
		cells = strings.Split(line, string(t.separator))
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// isNumeric reports whether s is a number in some notation, such as 1,200 or 5e-7 or 3%.
func isNumeric(s string) bool {
	const digits = "0123456789"
	return strings.IndexAny(s, digits+".+-") == 0 && strings.ContainsAny(s, digits) &&
		strings.Trim(s, digits+".,+-eE% ") == ""
}

func isWord(s string) bool { return s != "" && text.FirstNonLetter(s) == "" }

// entry reads a line's content, and reports whether it holds a word.
func (f *format) entry(line string) (e entry, usable bool) {
	if f.columns > 0 {
		if cells := append(f.cells(line), unclearWeight); len(cells) == f.columns+1 {
			if f.weight >= 0 {
				e.weight = cells[f.weight]
			}
			e.word = cells[f.word]
			return e, isWord(e.word) || f.phrases && hasLetters(e.word)
		}
	}
	line = text.TrimCells(line)
	if stem, _, flagged := strings.Cut(line, "/"); flagged && f.counted {
		f.affixes = true
		return entry{word: stem}, isWord(stem)
	}
	// Among plain entries, "T. Rex" has an initial and "-ing" is a suffix.
	item, _ := text.CutMarker(line)
	if f.marked || !text.IsLetter(line) && strings.IndexAny(line, text.Dashes) != 0 || isBulletOrNumber(line) {
		line = item
	}
	if strings.HasPrefix(line, `"`) && strings.Count(line, `":`) == 1 { // a member of a JSON object
		line = strings.Replace(line, `":`, `",`, 1)
	}
	if fields, err := text.Fields(line); err == nil && len(fields) > 0 {
		e, usable = entryOf(fields)
	}
	if f.phrases && (!usable || e.weight != "" && !isNumeric(e.weight) || strings.Contains(line, "(")) {
		return phraseOf(line)
	}
	return e, usable
}

// A weight needs more than a space before it, since a phrase may end in a number.
var weightedPhrase = text.Pattern(`^(.*?) *[,;\t|] *([0-9.+-][0-9.,eE+-]*)$`)

func phraseOf(line string) (e entry, usable bool) {
	e.word = line
	if m := weightedPhrase().FindStringSubmatch(line); m != nil {
		e.word, e.weight = m[1], m[2]
	}
	if inner, size := text.CutQuoted(e.word); size == len(e.word) {
		e.word = inner
	}
	return e, hasLetters(e.word)
}

func hasLetters(s string) bool { return len(puzzle.Word(s).Letters()) > 0 }

func isBulletOrNumber(line string) bool {
	first := text.First(line)
	return text.IsNumber(first) || strings.IndexAny(line, text.Spaces) == len(first)
}

// entryOf reads a row that no header describes.
func entryOf(fields []text.Field) (e entry, usable bool) {
	e.word = fields[0].Text
	rest := fields[1:]
	switch {
	case len(rest) == 0:
	case text.IsNumber(e.word) && !isNumeric(rest[0].Text):
		// A row's number, or a weight in the wrong column.
		e.word, e.weight, rest = rest[0].Text, unclearWeight, rest[1:]
		if len(rest) > 0 && !isNumeric(rest[0].Text) {
			return e, false
		}
	case strings.IndexAny(rest[0].Text, "0123456789.+-") != 0:
		return e, false // several words, such as "ice cream"
	case text.IsNumber(e.word) && !isNumeric(rest[len(rest)-1].Text):
		return e, false // a chemical's name, such as 2,4,5-t
	case len(rest) > 1:
		e.weight = unclearWeight
	default:
		e.weight = rest[0].Text
	}
	return e, isWord(e.word)
}

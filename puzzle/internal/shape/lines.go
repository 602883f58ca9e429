package shape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A lineList reads a list in which a line end, comma, semicolon or tab ends an entry.
type lineList struct {
	List
	form
	head      []text.Line // without its title and count
	top       text.Place  // of the first of those
	last      int         // the line of the last
	bracketed bool        // the whole is in brackets, as a program has it
	length    int         // of every word, if that is why a space parts them
	hasCells  bool
	hasSpaces bool
	isGrid    bool   // most lines have several cells
	model     string // the entry that the others must be like
	found     int
}

func (l List) readLines(in *Stream, head []text.Line) error {
	r := &lineList{List: l, head: head}
	counted, err := r.settle(in)
	if err != nil {
		return err
	}
	isSimple := r.isPlain() && !r.isPuzzle() && r.length == 0
	for line, more := in.next(); more; line, more = in.next() {
		if isSimple && isPlain(line.Text) {
			r.found++
			err = r.Visit(Entry{Text: line.Text, Line: line.Line, Phrase: r.Under == Phrases})
		} else {
			err = r.readLine(line)
		}
		if err != nil {
			return err
		}
	}
	if n, isCount := text.AsCount(counted.Text); isCount && n != r.found {
		return counted.Miscount(n, "word", r.found)
	}
	return nil
}

// settle finds the list's form, and takes off its title and its count.
func (r *lineList) settle(in *Stream) (counted text.Line, err error) {
	if len(r.head) > 0 && !r.Keyed {
		if counted, err = r.cutTop(in); err != nil {
			return counted, err
		}
	}
	if len(r.head) == 0 {
		return counted, nil
	}
	if r.form, err = r.findForm(r.head); err != nil {
		return counted, err
	}
	if _, _, fits := r.cut(r.head[0].Text); !fits && !r.Keyed && withoutMarker(r.head[0].Text) == r.head[0].Text {
		if err := r.dropTitle(in, "a title"); err != nil {
			return counted, err
		}
	}
	r.top, r.last = r.head[0].Place, r.head[len(r.head)-1].Line
	r.bracketed = r.isPlain() && r.opensBracket(r.head[0].Text)
	return counted, r.settleSpaces()
}

// cutTop takes off a first line that ends in a colon, names the one column, or counts the entries.
func (r *lineList) cutTop(in *Stream) (counted text.Line, _ error) {
	top, rest := r.head[0], r.head[1:]
	top.Text = strings.Trim(top.Text, `"`)
	n, isCount := text.AsCount(top.Text)
	isName := slices.Contains(wordColumns, columnName(top.Text))
	switch hasNumbers := slices.ContainsFunc(rest, func(line text.Line) bool { return isOnlyNumbers(line.Text) }); {
	case isHeading(top) && slices.ContainsFunc(rest, isHeading):
		return counted, headingDoubt(top)
	case len(rest) == 0 && !isHeading(top):
	case isName && len(rest) > 0 && isOneLength(wordsOf(r.head)) && styleOf(top.Text) == styleOf(rest[0].Text),
		isCount && hasNumbers && n == len(wordsOf(rest)):
		return counted, titleDoubt(top, r.Repeats)
	case isHeading(top), isName:
		return counted, r.dropTitle(in, "a heading")
	case isCount && !hasNumbers:
		in.drop(top)
		counted, r.head = top, rest
	}
	return counted, nil
}

// A title above a puzzle's words must not be prose, which may have a rule.
var proseInTitle = text.Pattern(`[.?!]( |$)|\d `)

func (r *lineList) dropTitle(in *Stream, as string) error {
	title := r.head[0]
	if r.isPuzzle() && (denial().MatchString(title.Text) || proseInTitle().MatchString(title.Text)) {
		return doubt(title.Place, "what "+text.Quote(title.Text)+` says of the words; above any that `+
			`cannot be spelled, put "not:"`, comment(title.Place, "only a title"))
	}
	r.setAside(title, as)
	in.drop(title)
	r.head = r.head[1:]
	return nil
}

func isHeading(line text.Line) bool { return strings.HasSuffix(line.Text, ":") }

func headingDoubt(line text.Line) error {
	return doubt(line.Place, "if "+text.Quote(line.Text)+" is to be spelled; start each heading with #",
		comment(line.Place, "a heading"))
}

func (r *lineList) opensBracket(line string) bool {
	_, tile := text.Bracketed(line)
	_, picture := text.Picture(line)
	return startsWith(line, opening) && tile+picture == 0 && endsWith(r.head[len(r.head)-1].Text, closing)
}

func wordsOf(lines []text.Line) (found []string) {
	for _, line := range lines {
		for _, cell := range cells(line.Text) {
			found = append(found, words(cell)...)
		}
	}
	return found
}

// settleSpaces decides what a space does in a bare list whose letters may repeat.
func (r *lineList) settleSpaces() error {
	const fewestOfOneLength = 6
	content := slices.Clone(r.head)
	for i, line := range content {
		if !isPlain(line.Text) {
			content[i].Text, _, _ = r.cut(line.Text)
		}
	}
	hasCells := func(line text.Line) bool { return !isPlain(line.Text) && len(cells(line.Text)) > 1 }
	isSpaced := func(cell string) bool { return len(entries(cell, false)) < len(words(cell)) }
	r.hasCells, r.isGrid = slices.ContainsFunc(content, hasCells), most(content, hasCells)
	r.hasSpaces = slices.ContainsFunc(content, func(line text.Line) bool {
		return strings.Contains(line.Text, " ") && slices.ContainsFunc(cells(line.Text), isSpaced)
	})
	if r.Under != "" {
		return nil
	}
	for _, word := range wordsOf(content[len(content)/2:][:1]) {
		if r.isPuzzle() && text.IsWord(word) && styleOf(word) != anyStyle {
			r.model = word
		}
	}
	if err := r.checkFirstLine(content); err != nil || !r.hasSpaces || !r.Repeats {
		return err
	}
	found, width := wordsOf(content), len(words(content[0].Text))
	isEven := all(content[:len(content)-1], func(line text.Line) bool { return len(words(line.Text)) == width })
	switch areAlike := len(found) >= fewestOfOneLength && isOneLength(found); {
	case areAlike && isEven && !r.hasCells:
		r.length = text.Length(found[0])
	case !areAlike && (len(content) > 1 || r.hasCells || !r.isPlain()):
	case !areAlike && r.OneLine:
		r.Under = Words
	default:
		spaced := content[slices.IndexFunc(content, func(line text.Line) bool { return strings.Contains(line.Text, " ") })]
		return doubt(spaced.Place, "if "+text.Quote(spaced.Text)+" is one phrase or several words",
			putKey(Phrases, r.top), putKey(Words, r.top))
	}
	return nil
}

func isOneLength(found []string) bool {
	return all(found, func(word string) bool { return text.Length(word) == text.Length(found[0]) })
}

// checkFirstLine asks about one that is parted from the others, or lacks the one length that they all have.
func (r *lineList) checkFirstLine(content []text.Line) error {
	const fewestLines = 3
	if len(content) < fewestLines || !r.isPlain() || r.Weights {
		return nil
	}
	first := content[0]
	standsApart := first.Line+1 < content[1].Line && content[1].Line+1 == content[2].Line
	if rest := content[1:]; !standsApart && r.isPuzzle() && isOneLength(wordsOf(rest)) {
		standsApart = !isOneLength(wordsOf(content[:2])) && len(wordsOf(rest)) > fewestLines
	}
	if !standsApart {
		return nil
	}
	return titleDoubt(first, r.Repeats)
}

func titleDoubt(line text.Line, repeats bool) error {
	key := Words
	if repeats {
		key = Phrases
	}
	return doubt(line.Place, "if "+text.Quote(line.Text)+" is a heading",
		comment(line.Place, "a heading"), Fix{"it is to be spelled", line.Line, key + ":\n"})
}

func (r *lineList) readLine(line text.Line) error {
	found, weight, err := r.entriesOf(line)
	if err != nil {
		return r.skip(err)
	}
	for _, typed := range found {
		r.found++
		if err := r.visit(typed, Entry{Line: line.Line, Weight: weight}); err != nil {
			return err
		}
	}
	return nil
}

// entriesOf returns all the entries of a line, or a doubt.
func (r *lineList) entriesOf(line text.Line) (found []string, weight string, err error) {
	if line.Text, err = r.withoutComment(line); err != nil || line.Text == "" {
		return nil, "", err
	}
	content, weight, fits := r.cut(line.Text)
	if !fits || r.marker == nil && withoutMarker(content) != content {
		return nil, "", doubt(line.Place, "if "+text.Quote(line.Text)+" is part of the list, as its form is unlike "+
			"the other lines'; if it is a phrase, put it in quotes", comment(line.Place, "a remark"))
	}
	if r.bracketed {
		content = Unwrap(r.withoutBrackets(line, content))
	}
	row, err := r.row(text.Line{Place: line.Place, Text: content})
	for _, cell := range row {
		found = append(found, entries(cell, r.parts() || r.length > 0)...)
	}
	for _, typed := range found {
		err = cmp.Or(err, r.check(line, typed))
	}
	return found, weight, err
}

// withoutComment asks about a # that touches a word, as in "#1 DAD", unless it is named as a face.
func (r *lineList) withoutComment(line text.Line) (string, error) {
	whole := Unwrap(line.Text)
	content, remark := cutComment(whole)
	after := strings.TrimPrefix(remark, "#")
	switch {
	case line.Line == 0:
		return whole, nil
	case !text.IsLetter(after):
	case r.isNamed("#"):
		content, _, _ = strings.Cut(whole, " # ")
	case startsWith(after, digits) || r.Under == Phrases || r.Under == "" && r.Repeats && !r.Weights:
		return "", doubt(line.Place, "if "+text.Quote(remark)+" is a comment; put a space after the # of a comment, "+
			"and write the face as [#]")
	}
	return content, nil
}

func (r *lineList) withoutBrackets(line text.Line, content string) string {
	if line.Line == r.top.Line {
		content = content[1:]
	}
	if line.Line == r.last && content != "" {
		content = content[:len(content)-1]
	}
	return strings.TrimSpace(content)
}

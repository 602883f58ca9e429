package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A lineList reads a list in which a line end, comma, semicolon or tab ends an entry.
type lineList struct {
	List
	form
	head      []text.Line // without its title and count
	top, last text.Line   // of those
	counted   text.Line
	bracketed bool   // the whole is in brackets, as a program has it
	length    int    // of every word, if that is why a space parts them
	hasCells  bool   // some line has several
	isGrid    bool   // most lines have
	hasSpaces bool   // inside a cell
	model     string // the entry that the others must be like
}

func (l List) readLines(in *Stream, head []text.Line) error {
	r := &lineList{List: l, head: head}
	if err := r.settle(in); err != nil {
		return err
	}
	total, isSimple := 0, r.marker == nil && !r.defined && !r.isPuzzle() && r.length == 0
	for line, more := in.next(); more; line, more = in.next() {
		e := Entry{Text: line.Text, Line: line.Line, Phrase: r.Under == Phrases}
		if r.weighed {
			e.Text, e.Weight = cutWeight(line.Text)
		}
		n, err := 1, error(nil)
		if isSimple && isPlain(e.Text) && r.weighed == (e.Weight != "") {
			err = r.Visit(e)
		} else {
			n, err = r.readLine(line)
		}
		if total += n; err != nil {
			return err
		}
	}
	if n, isCount := text.AsCount(r.counted.Text); isCount && n != total {
		return r.counted.Miscount(n, "word", total)
	}
	return nil
}

// settle finds the list's form, and takes off its title and its count.
func (r *lineList) settle(in *Stream) (err error) {
	if len(r.head) > 0 && !r.Keyed {
		err = r.cutTop(in)
	}
	if err != nil || len(r.head) == 0 {
		return err
	}
	if r.form, err = r.findForm(r.head); err != nil {
		return err
	}
	if _, _, fits := r.cut(r.head[0].Text); !fits && !r.Keyed && withoutMarker(r.head[0].Text) == r.head[0].Text {
		if err := r.dropTitle(in); err != nil {
			return err
		}
	}
	if r.top = r.head[0]; len(in.ahead) < headLines-1 {
		r.last = r.head[len(r.head)-1]
	}
	r.bracketed = startsWith(r.top.Text, opening) && endsWith(r.last.Text, closing) && r.marker == nil &&
		lexer{r.Context, true}.run(r.top.Text).faces == nil
	return r.settleSpaces()
}

// cutTop takes off a first line that ends in a colon, names the one column, or counts the entries.
func (r *lineList) cutTop(in *Stream) error {
	top, rest := partOf(r.head[0], strings.Trim(r.head[0].Text, `"`)), r.head[1:]
	n, isCount := text.AsCount(top.Text)
	isName := slices.Contains(wordColumns, columnName(top.Text))
	switch hasNumbers := slices.ContainsFunc(rest, func(line text.Line) bool { return isOnlyNumbers(line.Text) }); {
	case isHeading(top) && !slices.ContainsFunc(rest, isHeading):
		return r.dropTitle(in)
	case len(rest) == 0:
	case isName && isOneLength(wordsOf(r.head)) && styleOf(top.Text) == styleOf(rest[0].Text),
		isCount && hasNumbers && n == len(wordsOf(rest)):
		return r.titleDoubt(top)
	case isName:
		return r.dropTitle(in)
	case len(cells(top.Text)) == 1 && withoutMarker(rest[0].Text) == rest[0].Text &&
		underline().MatchString(in.ahead[in.index(top)+1].Text):
		return r.titleDoubt(top)
	case isCount && !hasNumbers:
		in.drop(top)
		r.counted, r.head = top, rest
	}
	return nil
}

var (
	underline = text.Pattern(`^[|: ]*(---|===)`)
	// A title above a puzzle's words must not be prose, which may have a rule.
	proseInTitle = text.Pattern(`[.?!]( |$)|\d `)
	laterNumber  = text.Pattern(`[ ,;\t]\(?\d+[.)] `)
)

func (r *lineList) dropTitle(in *Stream) error {
	title := r.head[0]
	if r.isPuzzle() && (denial().MatchString(title.Text) || proseInTitle().MatchString(title.Text)) {
		return doubt(title, `what %s says of the words; above any that cannot be spelled, put "not:"`,
			comment(title, "only a title"))
	}
	r.setAside(title)
	in.drop(title)
	r.head = r.head[1:]
	return nil
}

func (l List) titleDoubt(line text.Line) error {
	key := Words
	if l.Repeats {
		key = Phrases
	}
	asWords := Fix{"it is to be spelled", line.Line, key + ":\n"}
	return doubt(line, "if %s is a heading", comment(line, "a heading"), asWords)
}

func isHeading(line text.Line) bool { return strings.HasSuffix(line.Text, ":") }

// settleSpaces looks at the cells, and decides what a space does in a bare list whose letters may repeat.
func (r *lineList) settleSpaces() error {
	const fewestOfOneLength = 6
	content, parted := slices.Clone(r.head), 0
	for i, line := range content {
		if !isPlain(line.Text) {
			content[i].Text, _, _ = r.cut(line.Text)
			row := cells(content[i].Text)
			parted += min(1, max(0, len(row)-1))
			r.hasSpaces = r.hasSpaces || slices.ContainsFunc(row, isSpaced)
		}
	}
	r.hasCells, r.isGrid = parted > 0, 2*parted > len(content)
	for _, word := range wordsOf(content[len(content)/2:][:1]) {
		if r.isPuzzle() && text.IsWord(word) && styleOf(word) != anyStyle {
			r.model = word
		}
	}
	if !r.Keyed && r.marker == nil && !r.Weights && r.standsApart(content) {
		return r.titleDoubt(r.top)
	}
	if r.Under != "" || !r.hasSpaces || !r.Repeats {
		return nil
	}
	hasSpace := func(line text.Line) bool { return isSpaced(line.Text) }
	found, width := wordsOf(content), len(words(content[0].Text))
	isEven := all(content[:len(content)-1], func(line text.Line) bool { return len(words(line.Text)) == width })
	switch areAlike := len(found) >= fewestOfOneLength && isOneLength(found); {
	case areAlike && isEven && !r.hasCells:
		r.length = text.Length(found[0])
		r.Note(r.top.Place, `all words have one length, so each stands alone; for phrases, put "phrases:" above them`)
	case !areAlike && (len(content) > 1 || r.hasCells || r.marker != nil || r.weighed):
		if !r.Weights && len(content) > 1 && hasSpace(content[0]) && isEven {
			r.Note(r.top.Place, `each line is read as one phrase; for words, put "words:" above them`)
		}
	case !areAlike && r.OneLine:
		r.Under = Words
	default:
		return r.spaceDoubt(content[slices.IndexFunc(content, hasSpace)])
	}
	return nil
}

func (r *lineList) spaceDoubt(line text.Line) error {
	return doubt(line, "if %s is one phrase or several words", putKey(Phrases, r.top), putKey(Words, r.top))
}

// standsApart reports whether a blank line parts just the first, or it lacks the one length that all others have.
func (r *lineList) standsApart(lines []text.Line) bool {
	const fewestWords = 4
	rest := wordsOf(lines[1:])
	return len(lines) > 2 && lines[0].Line+1 < lines[1].Line && lines[1].Line+1 == lines[2].Line ||
		r.isPuzzle() && len(rest) >= fewestWords && isOneLength(rest) && !isOneLength(wordsOf(lines[:2]))
}

// readLine gives all the entries of a line, or none. It returns their number.
func (r *lineList) readLine(line text.Line) (_ int, err error) {
	if line.Text, err = r.withoutComment(line); err != nil || line.Text == "" {
		return 0, r.skip(err)
	}
	content, weight, fits := r.cut(line.Text)
	if r.marker != nil && laterNumber().MatchString(content) && r.bullet == "" {
		return 0, r.skip(doubt(line, "if %s is one item; give each number a line of its own"))
	}
	if !fits || r.marker == nil && withoutMarker(content) != content {
		return 0, r.skip(doubt(line, "if %s is part of the list, as the other lines have another form; "+
			"if it is a phrase, put it in quotes", comment(line, "a remark")))
	}
	if r.bracketed && line.Line == r.last.Line {
		content = content[:len(content)-1]
	}
	if r.bracketed && line.Line == r.top.Line {
		content = content[1:]
	}
	var found []string
	row, err := r.row(partOf(line, Unwrap(content)))
	for _, cell := range row {
		found = append(found, entries(cell, r.parts() || r.length > 0)...)
	}
	for i := 0; i < len(found) && err == nil; i++ {
		err = r.check(line, found[i])
	}
	if err != nil {
		return 0, r.skip(err)
	}
	return len(found), r.visit(found, Entry{Line: line.Line, Weight: weight})
}

// withoutComment asks about a # that touches a word, as in "#1 DAD", unless it is named as a face.
func (r *lineList) withoutComment(line text.Line) (string, error) {
	whole := Unwrap(line.Text)
	content, remark := cutComment(whole)
	switch after := strings.TrimPrefix(remark, "#"); {
	case line.Line == 0:
		return whole, nil
	case !text.IsLetter(after):
	case r.isNamed("#"):
		content, _, _ = strings.Cut(whole, " # ")
	case startsWith(after, digits) || !r.parts() && !r.Weights:
		return "", doubt(partOf(line, remark), "if %s is a comment; put a space after #, or write the face [#]")
	}
	return content, nil
}

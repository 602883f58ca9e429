package puzzle

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

const digits = "0123456789"

// ReadLayout reads a set of blocks, one a line: what [Layout.String] writes,
// plain lines such as ABCDEF or "Die 1: A, B, C", or a pasted array. The Turn
// and Tiles of rules, which may be nil, apply to it, as do such lines in the file.
func ReadLayout(name string, r io.Reader, rules *Puzzle) (Layout, error) {
	return ReadOptions{}.ReadLayout(name, r, rules)
}

// ReadLayout is [ReadLayout], and tells the options' Note what it guessed.
func (opts ReadOptions) ReadLayout(name string, r io.Reader, rules *Puzzle) (Layout, error) {
	rd := layoutReader(opts, rules)
	lines, err := rd.lines(name, r)
	if err != nil {
		return nil, err
	}
	rows, err := rd.blockRows(rd.setContent(lines))
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, text.Place{Source: name, Line: 1}.Errorf("the file has no blocks")
	}
	count, counted := text.AsCount(rows[0].Text)
	hasDigits := slices.ContainsFunc(rows[1:], func(r row) bool { return strings.ContainsAny(r.Text, digits) })
	counted = counted && len(rows) > 1 && !rows[0].marked
	if counted && hasDigits && count == len(rows)-1 {
		return nil, rows[0].Errorf(`cannot tell if %d is a count or a block; delete it, or put "Block:" before it`,
			count)
	}
	first := rows[0]
	// A long run of digits above letters is a block of digits.
	counted = counted && !hasDigits && count <= MaxSetBlocks
	if counted {
		rows = rows[1:]
	}
	layout, err := rd.blocks(rows)
	if err != nil {
		return nil, err
	}
	if counted && count != len(layout) {
		return nil, first.Errorf("the count says %s, but %d follow", text.Count(count, "block"), len(layout))
	}
	return rd.finishLayout(name, layout)
}

// ParseLayout reads a set of blocks from one line, where spaces separate the
// blocks: "BO XK DQ". Otherwise it is like [ReadLayout].
func ParseLayout(s string, rules *Puzzle) (Layout, error) {
	return ReadOptions{}.ParseLayout(s, rules)
}

// ParseLayout is [ParseLayout], and tells the options' Note what it guessed.
func (opts ReadOptions) ParseLayout(s string, rules *Puzzle) (Layout, error) {
	at := text.Place{Source: "set"}
	s = strings.TrimSpace(text.Clean(s))
	if strings.ContainsAny(s, ":\n") {
		return opts.ReadLayout(at.Source, strings.NewReader(s), rules)
	}
	rd := layoutReader(opts, rules)
	if strings.Contains(s, ",") {
		s = strings.ReplaceAll(s, " and ", ", ")
	}
	mode := spacedBlocks
	if item, marked := text.CutMarker(s); marked && !strings.HasPrefix(s, "+") {
		s, mode = item, oneBlock
	}
	layout, err := rd.setParser().parse(s, mode)
	if err != nil {
		return nil, at.Errorf("%w", err)
	}
	rd.noteGuesses(text.Line{Place: at, Text: s}, layout)
	return rd.finishLayout(at.Source, layout)
}

func layoutReader(opts ReadOptions, rules *Puzzle) *reader {
	rd := newReader(opts)
	if rules != nil {
		rd.puzzle.Turn, rd.puzzle.Tiles = slices.Clone(rules.Turn), slices.Clone(rules.Tiles)
	}
	return rd
}

func (rd *reader) setParser() setParser {
	return setParser{tiles: rd.puzzle.Tiles, letter: foldLetter, inSet: true}
}

// setContent strips the comments of a set file.
func (rd *reader) setContent(lines []text.Line) (kept []text.Line) {
	for _, line := range lines {
		content, comment := rd.cutComment(line.Text, "")
		if content == "" {
			continue
		}
		isAttached := strings.Contains(line.Text, content+comment) || strings.Contains(line.Text, ","+comment)
		if comment != "" && (isAttached || onlySingleLetters(comment)) {
			rd.note(line.Place, "%s is a comment; write [#] for a face", text.Quote(comment))
		}
		kept = append(kept, text.Line{Place: line.Place, Text: content})
	}
	return kept
}

// noteGuesses shows what a line was read as, if its punctuation could have meant something else.
func (rd *reader) noteGuesses(line text.Line, blocks Layout) {
	if rd.Note == nil || len(blocks) != 1 && !strings.Contains(line.Text, "(") {
		return
	}
	faces := slices.Concat(blocks...)
	// A line that is just as it would be printed holds no guess.
	if len(blocks) == 1 && faces.String() == line.Text {
		return
	}
	isNew := func(l Letter) bool { return l.IsPicture() && !slices.Contains(rd.puzzle.Tiles, l) }
	turns := slices.ContainsFunc(faces, func(f Face) bool { return len(f) > 1 }) && !strings.Contains(line.Text, "/")
	loneDash := len(blocks) == 1 && len(faces) > 2 && strings.Count(line.Text, "-") == 1 &&
		!strings.Contains(faces.String(), "-")
	saysAnd := strings.Contains(line.Text, ", ") && strings.Contains(line.Text, " & ")
	read := strings.Join(text.Strings(blocks), "; ")
	switch {
	case loneDash:
		rd.note(line.Place, "read as %s; write [-] for a face", read)
	case slices.ContainsFunc(blocks.Tiles(), isNew):
		rd.note(line.Place, "read as %s; a name in round brackets is a picture, on one face", read)
	case turns, saysAnd:
		rd.note(line.Place, "read as %s", read)
	}
}

func (rd *reader) finishLayout(name string, l Layout) (Layout, error) {
	if err := l.Validate(); err != nil {
		return nil, text.Place{Source: name}.Errorf("%w", err)
	}
	return l.turned(newTurning(rd.puzzle.Turn)), nil
}

// blockRows applies the rule lines of a set file and returns the others, without their labels.
func (rd *reader) blockRows(lines []text.Line) ([]row, error) {
	var rows []row
	labels := map[string]int{}
	for _, line := range text.DropRowNumbers(lines) {
		if inner, size := text.CutQuoted(line.Text); size == len(line.Text) && strings.ContainsAny(inner, ":#") {
			line.Text, _ = text.CutComment(inner)
			if line.Text == "" {
				continue
			}
		}
		content, marked := text.CutMarker(line.Text)
		if marked && Letter(line.Text[:1]).isSign() && len(rows) > 0 && !rows[len(rows)-1].marked {
			rd.note(line.Place, "the first %s is taken as a bullet; write [%[1]s] for a face", line.Text[:1])
		}
		if label, value, labelled := strings.Cut(content, ":"); labelled {
			label = strings.ToLower(strings.Trim(label, text.Spaces+text.Quotes))
			content, marked = strings.TrimSpace(value), true
			if isKey(label) && content != "" || isWordList(Key(label)) {
				if err := rd.readSetRule(Key(label), content); err != nil {
					return nil, line.Errorf("%s: %w", label, err)
				}
				continue
			}
			if nearest := text.Nearest(label, []string{"turn", "tiles"}); nearest != "" && label[0] == 't' {
				return nil, line.Errorf("unknown key %s; did you mean %q?", text.Quote(label), nearest)
			}
			if earlier, again := labels[label]; again && strings.ContainsAny(label, digits) {
				return nil, line.Errorf("%s is also on line %d; a set file holds one layout",
					text.Quote(label), earlier)
			}
			labels[label] = line.Line
		}
		if content != "" {
			rows = append(rows, row{Line: text.Line{Place: line.Place, Text: content}, marked: marked})
		}
	}
	return rows, nil
}

func (rd *reader) readSetRule(key Key, value string) error {
	switch key {
	case KeyTitle:
		return nil
	case KeyTurn:
		return rd.readTurn(value)
	case KeyTiles:
		return rd.readTiles(value)
	}
	return fmt.Errorf("this belongs in a puzzle file; a set takes only %s, %s and %s", KeyTitle, KeyTurn, KeyTiles)
}

func (rd *reader) blocks(rows []row) (Layout, error) {
	if len(rows) > 1 && isSetTitle(rows[0], rows[1:]) {
		return nil, rows[0].Errorf(`%s may be a title; start it with #, or with "Block:" if it is a block`,
			text.Quote(rows[0].Text))
	}
	parser := rd.setParser()
	parser.inCapitals = slices.ContainsFunc(rows, func(r row) bool {
		return text.IsLetter(r.Text) && !text.HasSmallLetter(text.First(r.Text))
	})
	var layout Layout
	for i := 0; i < len(rows); i++ {
		r, mode := rows[i], blockLine
		switch {
		case r.marked:
			mode = oneBlock
		case len(rows) == 1:
			mode = onlyLine
		}
		// A pasted array runs on until its brackets close.
		parts := []string{r.Text}
		for depth := bracketDepth(r.Text); depth > 0 && i+1 < len(rows); depth += bracketDepth(rows[i].Text) {
			i++
			parts = append(parts, rows[i].Text)
		}
		blocks, err := parser.parse(strings.Join(parts, ","), mode)
		if err == nil {
			rd.noteGuesses(r.Line, blocks)
			layout = append(layout, blocks...)
			err = overLimit(len(layout), "blocks", MaxSetBlocks)
		}
		if err != nil {
			return nil, r.Errorf("%w", err)
		}
	}
	return layout, nil
}

func bracketDepth(s string) (depth int) {
	for _, r := range s {
		if strings.ContainsRune(text.Opening, r) {
			depth++
		} else if strings.ContainsRune(text.Closing, r) {
			depth--
		}
	}
	return depth
}

// isSetTitle reports whether the first row is typed unlike the blocks below it.
func isSetTitle(first row, rest []row) bool {
	if first.marked || strings.ContainsAny(first.Text, text.Opening) {
		return false
	}
	name := strings.ToLower(strings.Trim(first.Text, text.Quotes))
	isHeading := slices.Contains([]string{"block", "blocks", "cubes", "dice", "faces", "letters"}, name) ||
		strings.ContainsAny(first.Text, ",;\t") && !onlySingleLetters(first.Text) &&
			len(first.Text) > len(rest[0].Text)+len("[Qu]") &&
			!slices.ContainsFunc(rest, func(r row) bool { return !onlySingleLetters(r.Text) })
	// A last small letter is the end of a tile, as in HIMNUQu, and a picture's name says nothing.
	isMixed := func(r row) bool {
		return styleOf(r.Text) == mixedCase && !strings.Contains(r.Text, "Qu") && !strings.Contains(r.Text, "(")
	}
	isProse := styleOf(strings.TrimSuffix(first.Text, "Qu")) == mixedCase && count(rest, isMixed) == 0
	return isHeading || isProse && len(first.Text) > 3 || count(rest, func(r row) bool { return !r.marked }) == 0
}

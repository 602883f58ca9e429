package puzzle

import (
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// sections groups the lines of a file under their keys.
func (rd *reader) sections(lines []text.Line) ([]section, error) {
	var sections []section
	lastList := KeyWords
	open := false // whether the last section takes the lines below it
	for _, raw := range lines {
		line := text.Line{Place: raw.Place, Text: rd.content(raw)}
		if line.Text == "" {
			continue
		}
		key, value, err := cutKey(line)
		switch {
		case err != nil:
			return nil, err
		case key != "":
			if n := len(sections); n > 0 && sections[0].bare && (key == KeyWords || key == KeyPhrases) {
				return nil, mayBeTitle(sections[0].lines[0])
			}
			sections = append(sections, section{key: key, at: line.Place})
			open = isWordList(key) || value == "" && takesLinesBelow(key)
			if isWordList(key) {
				lastList = key
			}
			line.Text = value
		case !open:
			if err := checkBareLine(line, sections, lastList); err != nil {
				return nil, err
			}
			sections, open = append(sections, section{key: KeyWords, at: line.Place, bare: true}), true
		}
		if line.Text != "" {
			last := &sections[len(sections)-1]
			last.lines = append(last.lines, line)
		}
	}
	return sections, nil
}

func takesLinesBelow(k Key) bool {
	return k == KeyKnown || k == KeyTurn || k == KeyTiles || k == KeyAlphabet
}

// content returns a line without its comment and a spreadsheet's wrapping.
func (rd *reader) content(line text.Line) string {
	s := text.TrimCells(line.Text)
	if inner, size := text.CutQuoted(s); size == len(s) {
		name, _, keyed := strings.Cut(inner, ":")
		if keyed && isKey(strings.ToLower(name)) || strings.HasPrefix(inner, "# ") {
			s = inner
		}
	}
	content, comment := text.CutComment(s)
	if content != "" && len(comment) > 1 && text.IsNumber(comment[1:2]) {
		if strings.HasPrefix(strings.ToLower(content), string(KeyTitle)) {
			return s // "Puzzle #3"
		}
		rd.note(line.Place, "%s is a comment; put the phrase in quotes to keep it", text.Quote(comment))
	}
	return text.TrimCells(content)
}

// cutKey splits a "key: value" line. The key is empty for any other line.
func cutKey(line text.Line) (key Key, value string, err error) {
	at := strings.IndexAny(line.Text, ":=")
	if at < 0 {
		return "", "", nil
	}
	typed, _ := text.CutMarker(line.Text[:at])
	name := strings.ToLower(strings.Trim(typed, "{*"+text.Quotes+text.Spaces))
	if isKey(name) {
		return Key(name), strings.TrimLeft(line.Text[at+1:], ",;"+text.Spaces), nil
	}
	if text.IsNumber(name) || strings.ContainsAny(typed, `"“„«`) {
		return "", "", nil // a row number, or a colon inside a quoted phrase
	}
	if nearest := text.Nearest(name, keyNames()); nearest != "" {
		return "", "", line.Errorf("unknown key %s; did you mean %q?", text.Quote(name), nearest)
	}
	return "", "", line.Errorf("unknown key %s; the keys are %s", text.Quote(name), text.And(keyNames()))
}

// checkBareLine refuses a line without a key that need not be words.
func checkBareLine(line text.Line, before []section, lastList Key) error {
	if len(before) == 0 {
		return nil
	}
	last := before[len(before)-1].key
	if lastList != KeyWords {
		return line.Errorf("cannot tell which list this line is in; put \"words:\" or \"%s:\" above it", lastList)
	}
	if (takesLinesBelow(last) || last == KeyOmit) && onlySingleLetters(line.Text) {
		return line.Errorf("cannot tell if this line continues %q; start it with \"%s:\" or \"words:\"", last, last)
	}
	return nil
}

func onlySingleLetters(line string) bool {
	fields, _ := text.Fields(line)
	for _, f := range fields {
		if text.First(f.Text) != f.Text {
			return false
		}
	}
	return len(fields) > 0
}

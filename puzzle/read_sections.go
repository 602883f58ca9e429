package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// sections groups the lines of a file under their keys, and adds the settings.
func (rd *reader) sections(lines []text.Line, settings []section) ([]section, error) {
	// The first holds the comments that stand above every key.
	g := grouping{sections: []section{{}}, lastList: KeyWords}
	for _, raw := range lines {
		above := cmp.Or(g.sections[g.open].key, KeyWords)
		content, comment := rd.cutComment(raw.Text, above)
		if content != "" {
			if err := g.add(text.Line{Place: raw.Place, Text: content}); err != nil {
				return nil, err
			}
		}
		g.sections[g.open].keepIfDoubtful(content, text.Line{Place: raw.Place, Text: comment})
	}
	sections := joinPage(g.sections)
	for _, s := range settings {
		sections = append(sections, rd.withoutComments(s))
	}
	return sections, nil
}

// joinPage makes one list of prose that a key, such as "omit:", was typed into.
func joinPage(sections []section) (joined []section) {
	first := slices.IndexFunc(sections, func(s section) bool { return s.bare })
	if first < 0 {
		return sections
	}
	top := sections[first].lines
	isTitle := len(top) == 1 && remark().MatchString(top[0].Text)
	if !isTitle && !slices.ContainsFunc(sections, section.hasProse) {
		return sections
	}
	for i, s := range sections {
		if i <= first || !s.bare {
			joined = append(joined, s)
			continue
		}
		page := &joined[first]
		page.lines, page.comments = append(page.lines, s.lines...), append(page.comments, s.comments...)
		page.unlessPage = cmp.Or(page.unlessPage, s.unlessPage)
	}
	return joined
}

func (s section) hasProse() bool { return s.bare && slices.ContainsFunc(s.lines, isSentence) }

func (rd *reader) withoutComments(setting section) section {
	if setting.key == KeyTitle {
		return setting
	}
	s := setting
	s.lines = nil
	for _, raw := range setting.lines {
		content, comment := rd.cutComment(raw.Text, s.key)
		if raw.Line == 0 && (s.key == KeyTiles || s.key == KeyAlphabet) {
			content, comment = text.TrimCells(raw.Text), "" // a flag has no use for a comment
		}
		s.add(text.Line{Place: raw.Place, Text: content})
		s.keepIfDoubtful(content, text.Line{Place: raw.Place, Text: comment})
	}
	return s
}

func (s *section) add(line text.Line) {
	if line.Text != "" {
		s.lines = append(s.lines, line)
	}
}

// keepIfDoubtful keeps a comment such as "#1 DAD" or "C#" for a note.
func (s *section) keepIfDoubtful(content string, comment text.Line) {
	after, isComment := strings.CutPrefix(comment.Text, "#")
	numbered := after != "" && text.IsNumber(after[:1])
	if isComment && (numbered || s.key == KeyPhrases && (text.IsLetter(after) || after == "" && content != "")) {
		s.comments = append(s.comments, comment)
	}
}

type grouping struct {
	sections []section
	open     int // the section that takes the lines below it, or 0
	last     Key
	lastList Key
}

func (g *grouping) add(line text.Line) error {
	key, value, unknown := cutKey(line)
	// Below other text, "Words:" may be part of a page.
	top := g.sections[min(1, len(g.sections)-1)]
	if open := g.sections[g.open]; !top.bare && open.bare && key != "" && open.hasProse() {
		top = open
	}
	if top.bare && (key == KeyWords || key == KeyPhrases) {
		above := top.lines[0]
		key, unknown = "", above.Errorf(`%s stands above "%s:"; start it with # or "title:", or move it below`,
			text.Quote(above.Text), key)
	}
	if key != "" {
		g.sections = append(g.sections, section{key: key, at: line.Place})
		g.sections[len(g.sections)-1].add(text.Line{Place: line.Place, Text: value})
		g.open, g.last = 0, key
		if isWordList(key) || value == "" && takesLinesBelow(key) {
			g.open = len(g.sections) - 1
		}
		if isWordList(key) {
			g.lastList = key
		}
		return nil
	}
	if unknown != nil && (g.open != 0 && !g.sections[g.open].bare || looksLikeRule(line.Text)) {
		return unknown
	}
	if g.open == 0 {
		if err := g.openBare(line); err != nil {
			return cmp.Or(unknown, err)
		}
	}
	s := &g.sections[g.open]
	s.add(line)
	s.unlessPage = cmp.Or(s.unlessPage, unknown)
	return nil
}

// openBare refuses a line without a key that need not be words.
func (g *grouping) openBare(line text.Line) error {
	if g.lastList != KeyWords {
		return line.Errorf(`cannot tell which list this line is in; put "words:" or "%s:" above it`, g.lastList)
	}
	if (takesLinesBelow(g.last) || g.last == KeyOmit) && onlySingleLetters(line.Text) {
		return line.Errorf(`cannot tell if this line continues %q; start it with "%s:" or "words:"`, g.last, g.last)
	}
	g.open = len(g.sections)
	g.sections = append(g.sections, section{key: KeyWords, at: line.Place, bare: true})
	return nil
}

func takesLinesBelow(k Key) bool {
	return k == KeyKnown || k == KeyTurn || k == KeyTiles || k == KeyAlphabet
}

// cutComment splits a line that stands below a key, and removes a spreadsheet's wrapping.
func (rd *reader) cutComment(line string, above Key) (content, comment string) {
	s := text.TrimCells(line)
	if !strings.ContainsAny(s, "#:") {
		return s, ""
	}
	if inner, size := text.CutQuoted(s); size == len(s) {
		name, _, keyed := strings.Cut(inner, ":")
		if keyed && isKey(strings.ToLower(name)) || strings.HasPrefix(inner, "# ") {
			s = inner
		}
	}
	content, comment = text.CutComment(s)
	key, _, _ := cutKey(text.Line{Text: content})
	before := strings.TrimSuffix(s, comment)
	if comment != "" && rd.isHashContent(cmp.Or(key, above), before, comment[1:]) {
		content, _, _ = strings.Cut(comment, " # ")
		return text.TrimCells(before + content), ""
	}
	return text.TrimCells(content), comment
}

// isHashContent reports whether a # between two parts of a line starts no comment.
func (rd *reader) isHashContent(key Key, before, after string) bool {
	switch key {
	case KeyTitle:
		return after != "" && text.IsNumber(after[:1]) // "Puzzle #3"
	case KeyTiles, KeyAlphabet:
		rest, _ := cutSymbols(after, func(string) bool { return true })
		return strings.TrimFunc(rest, isListPunctuation) == "" && before != ""
	}
	touchesWord := text.IsLetter(after) || before != "" && strings.TrimRight(before, text.Spaces) == before
	return isWordList(key) && touchesWord && slices.Contains(rd.symbols, "#")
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
	if nearest := text.Nearest(name, keyNames); nearest != "" {
		return "", "", line.Errorf("unknown key %s; did you mean %q?", text.Quote(name), nearest)
	}
	if strings.Contains(name, " ") {
		return "", "", line.Errorf(`%s is not a key; start the line with #, or write "words:" before the words`,
			text.Quote(name))
	}
	return "", "", line.Errorf("unknown key %s; the keys are %s", text.Quote(name), text.And(keyNames))
}

// looksLikeRule tells "omitt: Q" and "not words: HARM" from the prose of a page, such as "Note: no repeats".
func looksLikeRule(line string) bool {
	const longestLabel = 3 // words, as in "number of blocks"
	label, value, _ := strings.Cut(strings.Replace(line, "=", ":", 1), ":")
	names := strings.Fields(strings.ToLower(label))
	namesRule := slices.ContainsFunc(names, func(name string) bool {
		if len(names) == 1 {
			name = text.Nearest(name, keyNames)
		}
		return isKey(name) && Key(name) != KeyWords && Key(name) != KeyPhrases
	})
	return namesRule && len(names) <= longestLabel && value != "" && !sentence().MatchString(value+":")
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

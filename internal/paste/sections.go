package paste

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Keys are those of a puzzle file.
var Keys = strings.Fields(
	"tiles turn title blocks faces repeats known alphabet omit words phrases not each some except")

func isKey(name string) bool { return slices.Contains(Keys, name) }

func isList(key string) bool { return key == "words" || key == "phrases" || key == "not" }

func takesLinesBelow(key string) bool {
	return key == "known" || key == "turn" || key == "tiles" || key == "alphabet"
}

// A section is a key and the lines of its value, the first of which may stand beside it.
type section struct {
	text.File
	key    string
	beside string
	at     text.Place
	bare   bool // words with no key above them
}

// Puzzle imports a puzzle file, or the value of one of its keys.
func Puzzle(in text.File, opts Options) (text.File, error) {
	return settle(in, opts, (*importer).puzzle)
}

func (im *importer) puzzle() error {
	var plan plan
	if im.Only == nil {
		var err error
		if plan, err = im.survey(); err != nil {
			return err
		}
	}
	return im.sections(func(s section) error {
		switch {
		case im.Only != nil && !slices.Contains(im.Only, s.key):
			return nil
		case isList(s.key):
			return im.importList(s, plan)
		}
		return im.importRule(s)
	})
}

// lines yields a section's lines, with their comments.
func (s section) lines(yield func(text.Line) bool) {
	if s.beside == "" || yield(text.Line{Place: s.at, Text: s.beside}) {
		s.Lines()(yield)
	}
}

// sections visits the sections in turn, so that a long file needs no list of them.
func (im *importer) sections(visit func(section) error) error {
	if im.Key != "" {
		return visit(section{File: im.in, key: im.Key, at: text.Place{Source: im.in.Source}})
	}
	open := section{File: im.in, key: "words", bare: true}
	g := grouping{takes: true, lastList: "words", design: im.Design}
	start, end := 0, 0
	at := text.Place{Source: im.in.Source, Line: im.in.First}
	for raw := range strings.Lines(im.in.Text) {
		next, err := g.opens(text.Line{Place: at, Text: unwrap(raw)}, open)
		if err != nil {
			return err
		}
		if next.key != "" {
			open.Text = im.in.Text[start:end]
			if err := visit(open); err != nil {
				return err
			}
			open, start = next, end
			open.File = text.File{Source: at.Source, First: at.Line}
			if !next.bare {
				start += len(raw)
				open.First++
			}
		}
		end += len(raw)
		at.Line++
	}
	open.Text = im.in.Text[start:]
	return visit(open)
}

// A grouping is what the lines so far say of the next.
type grouping struct {
	takes    bool // whether the open section takes the lines below it
	lastList string
	design   bool
	page     bool // whether bare text has had a sentence
}

// opens returns the section that a line starts. It has no key if the line starts none.
func (g *grouping) opens(line text.Line, open section) (section, error) {
	if line.Text == "" || line.Text[0] == '#' {
		return section{}, nil
	}
	// On a page, "Words:" is part of the prose.
	if key, value := cutKey(line.Text); isKey(key) && (!g.page || key != "words") {
		g.takes = isList(key) || takesLinesBelow(key) && (value == "" || strings.HasPrefix(value, "# "))
		if isList(key) {
			g.lastList = key
		}
		return section{key: key, beside: value, at: line.Place}, nil
	}
	if open.bare || !g.takes {
		g.page = g.page || !g.design && isProse(line.Text)
	}
	if g.takes {
		return section{}, nil
	}
	if g.lastList != "words" {
		return section{}, cmp.Or(unknownKey(line),
			line.Errorf(`cannot tell which list this line is in; put "words:" or "%s:" above it`, g.lastList))
	}
	if (takesLinesBelow(open.key) || open.key == "omit") && onlySingleLetters(line.Text) {
		return section{}, line.Errorf(`cannot tell if this line continues %q; start it with "%[1]s:" or "words:"`,
			open.key)
	}
	g.takes = true
	return section{key: "words", at: line.Place, bare: true}, nil
}

var (
	ruledLine = text.Pattern(`^(-{3,}|={3,})$`)
	bold      = text.Pattern(`\*\*(\pL[^*]*)\*\*`)
)

// unwrap removes what a spreadsheet or Markdown puts round a line.
func unwrap(line string) string {
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, ",;|`\"*-=") {
		return line
	}
	if ruledLine().MatchString(line) {
		return ""
	}
	if strings.Contains(line, "**") {
		line = bold().ReplaceAllString(line, "$1")
	}
	line = text.TrimCells(line)
	if inner, size := text.CutQuoted(line); size == len(line) {
		if key, _ := cutKey(inner); isKey(key) && strings.Contains(inner, ":") || strings.HasPrefix(inner, "# ") {
			return inner
		}
	}
	return line
}

// cutKey splits "key: value" or "key = value". The key, in small letters, is "" for any other line.
func cutKey(line string) (key, value string) {
	at := strings.IndexAny(line, ":=")
	if at < 0 || strings.Contains(line[:at], "# ") {
		return "", ""
	}
	typed, _ := text.CutMarker(line[:at])
	key = strings.ToLower(strings.Trim(typed, "{*"+text.Quotes+text.Spaces))
	insideQuotes := strings.Count(typed, `"`) == 1 || strings.ContainsAny(typed, `“„«`) ||
		strings.Contains(typed, `"`) && !isKey(key)
	isFace := line[at] == '=' && !isKey(key) && !strings.HasSuffix(typed, " ") || strings.HasSuffix(typed, "[")
	if insideQuotes || isFace || text.IsNumber(key) {
		return "", ""
	}
	return key, strings.TrimLeft(line[at+1:], ",;"+text.Spaces)
}

// misspelt returns the key that a label may be a slip for, or "". Two slips turn a short word into any other.
func misspelt(label string) string {
	nearest := text.Nearest(label, Keys)
	if len(label) < len("word") && !strings.HasPrefix(nearest, label) {
		return ""
	}
	return nearest
}

// unknownKey returns an error if a line has a label.
func unknownKey(line text.Line) error {
	switch label, _ := cutKey(line.Text); {
	case label == "":
		return nil
	case misspelt(label) != "":
		return line.Errorf("unknown key %s; did you mean %q?", text.Quote(label), misspelt(label))
	case strings.Contains(label, " "):
		return line.Errorf(`%s is not a key; start the line with #, or put it in quotes`, text.Quote(label))
	default:
		return line.Errorf("unknown key %s; the keys are %s", text.Quote(label), text.And(Keys))
	}
}

// looksLikeRule tells "omitt: Q" and "number of blocks: 4" from the prose of a page, such as "Note: no repeats".
func looksLikeRule(line string) bool {
	const longestLabel = 3 // words
	label, value := cutKey(line)
	names := strings.Fields(label)
	if len(names) == 1 {
		names[0] = misspelt(label)
	}
	namesRule := slices.ContainsFunc(names, func(name string) bool { return isKey(name) && !isList(name) })
	return namesRule && len(names) <= longestLabel && value != "" && !isProse("A "+value+".")
}

func onlySingleLetters(line string) bool {
	fields, _ := text.Fields(line)
	return len(fields) > 0 && !slices.ContainsFunc(fields, func(f text.Field) bool { return !isSingle(f.Text) })
}

func isSingle(s string) bool { return text.First(s) == s }

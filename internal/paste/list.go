package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A list's first lines tell its form.
const headLines = 100

// A listReader imports one list of words or phrases.
type listReader struct {
	*importer
	section
	form
	items  int
	phrase int // the number of the last numbered phrase
}

func (im *importer) importList(s section, plan plan) error {
	var head []text.Line
	for line := range s.lines {
		_, planned := plan[line.Line]
		if line.Text, _ = text.CutComment(unwrap(line.Text)); line.Text != "" && (!s.bare || !planned) {
			head = append(head, line)
		}
		if len(head) == headLines {
			break
		}
	}
	l := &listReader{importer: im, section: s}
	l.findForm(head)
	for line := range s.lines {
		if im.givesUp() {
			return nil
		}
		if planned, ok := plan[line.Line]; ok && s.bare {
			im.setAside(line)
			for _, list := range planned {
				im.writeItems(line.Place, list.key, list.items)
			}
		} else if err := l.readLine(line); err != nil {
			return err
		}
	}
	if n, counted := text.AsCount(l.count.Text); counted && n != l.items {
		return l.count.Errorf("the count says %s, but %d follow%s",
			text.Count(n, "word"), l.items, text.Plural(l.items, "s", ""))
	}
	return nil
}

func (im *importer) writeItems(at text.Place, key string, items []string) {
	if len(items) == 0 {
		return
	}
	line := strings.Join(items, " ")
	if key != im.list {
		line = key + ": " + line
	}
	im.write(at, line)
	im.list = key
}

func (l *listReader) readLine(line text.Line) error {
	raw := line
	if l.header > 0 && line.Line <= l.header {
		l.setAside(line)
		return nil
	}
	if text.FirstNonLetter(line.Text) == "" && l.key != "phrases" && !l.doubtsNumber(line.Text) &&
		!isKey(strings.ToLower(line.Text)) { // as nearly every line of a long list is
		l.items++
		l.writeItems(line.Place, l.key, []string{line.Text})
		return nil
	}
	var comment string
	line.Text, comment = l.cutHash(text.Line{Place: line.Place, Text: unwrap(line.Text)})
	if comment != "" {
		l.setAside(text.Line{Place: raw.Place, Text: comment})
	}
	if line.Text == "" {
		return nil
	}
	label, _ := cutKey(line.Text)
	if err := unknownKey(line); err != nil && (l.key != "phrases" || misspelt(label) != "" && line.Line > 0) {
		return err
	}
	if l.lostItsColon(line) {
		key, value := cutWord(line.Text)
		if !isList(key) {
			return l.importRule(section{key: key, beside: value, at: line.Place})
		}
		l.key, line.Text = key, value
	}
	fields, err := l.fields(line)
	if err != nil {
		return line.Errorf("%w", err)
	}
	var items []string
	for _, f := range fields {
		items = append(items, l.item(line, f))
	}
	items = slices.DeleteFunc(items, func(item string) bool { return item == "" })
	l.items += len(items)
	l.writeItems(line.Place, strings.Replace(l.key, "phrases", "words", 1), items)
	return nil
}

// cutHash splits a line at its comment. A # that touches a word may be a face: "#1 DAD", "C#".
func (l *listReader) cutHash(line text.Line) (content, comment string) {
	content, comment = text.CutComment(line.Text)
	if comment == "" {
		return content, ""
	}
	after := comment[1:]
	attached := content != "" && strings.HasPrefix(line.Text, content+"#")
	touches := text.IsLetter(after) || attached
	doubtful := after != "" && text.IsNumber(after[:1]) || touches && (l.key == "phrases" || after == "")
	if touches && l.isNamed("#") || doubtful && l.hashIsFace(line.Place, comment) {
		rest, comment, _ := strings.Cut(comment, " # ")
		if !l.isNamed("#") {
			rest = strings.ReplaceAll(rest, "#", "[#]")
		}
		return strings.TrimSuffix(line.Text, "#"+after) + rest, comment
	}
	return text.TrimCells(content), comment
}

func (im *importer) hashIsFace(at text.Place, comment string) bool {
	return im.choose("#", at, "if "+text.Quote(comment)+" is a comment", "# starts a comment", "# is a face") == 1
}

func cutWord(line string) (word, rest string) {
	end := strings.IndexAny(line+" ", text.Spaces+text.Commas)
	return strings.ToLower(line[:end]), strings.Trim(line[end:], text.Spaces+text.Commas)
}

// MayBeKey finds lines such as "omit Q Z", "faces 6" and, among capitals, "not HARM".
func MayBeKey(line string, amongCapitals bool) bool {
	name, rest := cutWord(line)
	standsOut := amongCapitals && text.HasSmallLetter(line) && !text.HasSmallLetter(rest) &&
		(rest != "" || isList(name) || takesLinesBelow(name))
	return isKey(name) && (standsOut || onlySingleLetters(rest) || text.IsNumber(rest) || quotaForm().MatchString(rest))
}

func (l *listReader) lostItsColon(line text.Line) bool {
	name, _ := cutWord(line.Text)
	return l.key != "phrases" && line.Place != l.at && line.Line > 0 && MayBeKey(line.Text, l.inCapitals) &&
		l.choose("colon", line.Place, "if "+text.Quote(name)+" is a word, or a key that lost its colon",
			"it is a word", "it is a key") == 1
}

// fields splits a line into its words or phrases.
func (l *listReader) fields(line text.Line) ([]text.Field, error) {
	content := l.unnumbered(line)
	fields, err := text.Fields(l.quoteFaces(content))
	allQuoted := err == nil && !slices.ContainsFunc(fields, func(f text.Field) bool { return !f.Quoted })
	switch {
	case l.column >= 0:
		row := append(cells(content), make([]string, l.column+1)...)
		return []text.Field{{Text: row[l.column], Quoted: true}}, nil
	case allQuoted && strings.ContainsAny(content, text.Quotes):
		return fields, nil
	case l.key == "phrases", l.bare && l.Design && l.isPhrase(line.Place, content):
		return l.phrases(text.Line{Place: line.Place, Text: content}), nil
	case l.spelledOut && len(fields) > 1:
		return []text.Field{{Text: strings.Join(strings.FieldsFunc(content, isListPunctuation), "")}}, err
	}
	return l.dropSentenceEnd(line, fields), err
}

// isSpaced reports whether a line has words with only a space between them.
func isSpaced(line string) bool {
	fields, err := text.Fields(line)
	for i := 1; i < len(fields); i++ {
		if !fields[i].AfterComma && (!fields[i].Quoted || !fields[i-1].Quoted) {
			return !strings.Contains(line, "\t")
		}
	}
	return err != nil
}

// isPhrase judges a line of a design's bare list.
func (l *listReader) isPhrase(at text.Place, line string) bool {
	if !isSpaced(line) && (!l.hasSpaces || !strings.Contains(line, ", ")) {
		return false
	}
	return l.Phrases || l.ofPhrases || l.choose("phrases", at, "if "+text.Quote(line)+" is one phrase or several words",
		"each line is a phrase", "each word stands alone") == 0
}

// phrases returns a line as one phrase or, if it may be, as several.
// A lone comma is part of the phrase in a flag, and in a list whose lines mostly have none.
func (l *listReader) phrases(line text.Line) (fields []text.Field) {
	parts := slices.DeleteFunc(cells(line.Text), func(cell string) bool { return cell == "" })
	hasLoneComma := len(parts) == 2 && strings.Contains(line.Text, ",") && (l.commasAreRare || line.Line == 0)
	if len(parts) < 2 || hasLoneComma ||
		l.choose("commas", line.Place, "if "+text.Quote(line.Text)+" is one phrase or several",
			"a line is one phrase", "a line is several phrases") == 0 {
		parts = []string{line.Text}
	}
	for _, part := range parts {
		fields = append(fields, text.Field{Text: part, Quoted: true})
	}
	return fields
}

// unnumbered removes a line's bullet or number. That of a phrase may be part of it, as in "4. JULI".
func (l *listReader) unnumbered(line text.Line) string {
	content := line.Text
	if l.lettered {
		content = l.withoutLabels(content)
	}
	if l.numbered {
		content = cutRowNumber(content)
	}
	rest, _ := text.CutMarker(content)
	marker := strings.Trim(strings.TrimSuffix(content, rest), "(.)"+text.Spaces)
	if l.key == "phrases" && text.IsNumber(marker) {
		l.phrase++
		doubt := "if " + marker + " numbers the line or is part of the phrase"
		if marker != strconv.Itoa(l.phrase) &&
			l.choose("number", line.Place, doubt, "it numbers the line", "it is part of the phrase") == 1 {
			return content
		}
	}
	sign, size := text.Sign(content)
	if size > 0 && text.IsLetter(content[size:]) && (sign == "+" || l.isNamed(sign)) {
		return content // "+1"
	}
	return rest
}

var wordWithBrackets = text.Pattern(`[^\s,;()\[\]]*((\([^()]*\)|\[[^\[\]]*\])[^\s,;()\[\]]*)+`)

// quoteFaces keeps the brackets of pictures and tiles from being taken for a list's own.
func (l *listReader) quoteFaces(line string) string {
	if !strings.ContainsAny(line, "([") || strings.ContainsAny(line, `"“„«`) {
		return line
	}
	return wordWithBrackets().ReplaceAllStringFunc(line, func(word string) string {
		rest := word[strings.IndexAny(word, "(["):]
		picture, _ := text.Picture(rest)
		tile, size := text.Bracketed(rest)
		isFace := size < len(word) || l.isNamed(text.Fold(tile)) || !text.IsLetter(tile)
		if l.isNamed(picture) || size > 0 && isFace {
			return `"` + word + `"`
		}
		return word
	})
}

var conjunctions = strings.Fields("and & und et y e en och og i a ja и και")

// dropSentenceEnd removes a last "etc.", and the "and" of "BAKE, ONYX and ECHO".
func (l *listReader) dropSentenceEnd(line text.Line, fields []text.Field) []text.Field {
	const dropped = "%s is taken as part of the sentence, not as a word"
	n := len(fields)
	if n > 0 && fields[n-1].Text == "etc" && (fields[n-1].AfterComma || strings.HasSuffix(line.Text, ".")) {
		l.note(line.Place, dropped, `"etc."`)
		return fields[:n-1]
	}
	if n < 3 || fields[n-2].Quoted || fields[n-1].AfterComma {
		return fields
	}
	joiner, afterCommas := fields[n-2].Text, fields[n-3].AfterComma || fields[n-2].AfterComma
	switch {
	case afterCommas && (slices.Contains(conjunctions, joiner) && !l.isNamed(joiner) || joiner == "AND"):
		l.note(line.Place, dropped, text.Quote(joiner))
	case l.bare && (fields[n-3].AfterComma && !fields[n-2].AfterComma || joiner == "and" || joiner == "&"):
		if l.choose("and", line.Place, "if "+text.Quote(joiner)+` is a word or means "and"`,
			"it is a word", `it means "and"`) == 0 {
			fields[n-2].Quoted = true
			return fields
		}
	default:
		return fields
	}
	return slices.Delete(fields, n-2, n-1)
}

func (l *listReader) doubtsNumber(word string) bool {
	return l.bare && !l.ofNumbers && text.IsNumber(word)
}

var (
	numberRange    = text.Pattern(`^(\d{1,7}) ?(-|–|\.\.) ?(\d{1,7})$`)
	punctuatedName = text.Pattern(`\pL[-!?]`) // Anne-Marie, Boo!
)

// item returns a field in the grammar, or "" if it is no word.
func (l *listReader) item(line text.Line, f text.Field) string {
	at := line.Place
	if m := numberRange().FindStringSubmatch(f.Text); m != nil && (!f.Quoted || !strings.Contains(line.Text, `"`)) {
		from, _ := strconv.Atoi(m[1])
		to, _ := strconv.Atoi(m[3])
		if m[2] == ".." || from < to && l.choose("range", at, "if "+f.Text+" is a range of numbers",
			"it is each number", "it is one phrase") == 0 {
			return m[1] + ".." + m[3]
		}
		f.Quoted = true
	}
	if !f.Quoted && l.doubtsNumber(f.Text) &&
		l.choose("digits", at, "if the number "+f.Text+" is a word", "it is a word", "it is none") == 1 {
		return ""
	}
	isPlain := text.FirstNonLetter(f.Text) == ""
	isPhrase := f.Quoted || l.bare && l.Design && punctuatedName().MatchString(f.Text)
	if (isPlain || !isPhrase) && !isKey(strings.ToLower(f.Text)) {
		return f.Text
	}
	quote := " "
	if l.isNamed(`"`) {
		quote = `["]`
	}
	return `"` + strings.NewReplacer(`["]`, `["]`, `"`, quote, "“", quote, "”", quote).Replace(f.Text) + `"`
}

package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxBlocks is the most blocks of a set.
const MaxBlocks = 1024

// A blockLine is a line that holds one block or several.
type blockLine struct {
	text.Line
	labelled bool   // by a name, a number or a bullet, and so one block
	starred  string // the whole line, if its bullet is *, which could be a face
	number   string // of its label, if that has one
}

// Set imports a set of blocks. The outer separator parts the blocks, and the inner one their faces.
func Set(in text.File, opts Options) (text.File, error) { return settle(in, opts, (*importer).set) }

func (im *importer) set() error {
	lines, err := im.blockLines()
	if err != nil {
		return err
	}
	if lines, err = im.dropHeading(lines); err != nil {
		return err
	}
	if len(lines) == 0 {
		return text.Place{Source: im.in.Source, Line: im.in.First}.Errorf("the set has no blocks")
	}
	count, lines := im.cutCount(lines)
	im.cutRowNumbers(lines)
	im.settleStars(lines)
	blocks := 0
	for _, line := range lines {
		found, err := im.blocksOf(line, lines)
		if err != nil {
			return line.Errorf("%w", err)
		}
		for _, faces := range found {
			block := strings.Join(faces, " ")
			if slashedLetters().MatchString(block) {
				block = "(" + block + ")"
			}
			im.writeRule(line.Place, strings.TrimSpace("Block "+line.number), block)
		}
		blocks += len(found)
	}
	if n, counted := text.AsCount(count.Text); counted && n != blocks {
		return count.Errorf("the count says %s, but %d follow", text.Count(n, "block"), blocks)
	}
	return nil
}

const blockWord = `(?:block|cube|die|dice)`

var (
	// "Block 1", "Die #2 -", "Red:" or "3.".
	label = text.Pattern(`(?i)^"?(?:` + blockWord + ` *(?:no\.? *|#)?(\d+)"?(?: *[:=.)]|[ \t,;|]|$)|` +
		`([^:\[]*?)(\d*)"? *:|\(?(\d+)[.)](?: |\pL))`)
	dashedLabel = text.Pattern(`^(\pL\p{Ll}{2,}) [-–] (\S[ ,])`) // "Red - A B C"
	laterLabel  = text.Pattern(`(?i)[ ,;|]+(` + blockWord + ` *#?\d+ *:)`)
	word        = text.Pattern(`\p{Ll}{3}`)
	headerNames = text.Pattern(`(?i)^(` + blockWord + `|side|face|letter|no|nr|number|name|column|)s?[ _#.]*\d*$`)
)

// blockLines writes the rules of a set file, and returns its other lines without their labels.
func (im *importer) blockLines() (lines []blockLine, _ error) {
	depth := 0
	for line := range im.in.Lines() {
		line.Text = unwrap(line.Text)
		if inner, size := text.CutQuoted(line.Text); size == len(line.Text) && strings.Contains(inner, ":") {
			line.Text = inner
		}
		key, value := cutKey(line.Text)
		if isRule, err := im.setRule(line, key, value); err != nil {
			return nil, err
		} else if isRule {
			continue
		}
		for part := range strings.SplitSeq(laterLabel().ReplaceAllString(line.Text, "\n$1"), "\n") {
			b := cutLabel(text.Line{Place: line.Place, Text: part})
			b.Text = im.withoutComment(b.Line)
			switch {
			case b.Text == "":
			case depth > 0: // a pasted array runs on until its brackets close
				lines[len(lines)-1].Text += ", " + b.Text
			default:
				lines = append(lines, b)
			}
			depth = max(0, depth+bracketDepth(b.Text))
		}
		if len(lines) > MaxBlocks+2 {
			return nil, line.Errorf("there are more blocks than the limit of %d", MaxBlocks)
		}
		if len(lines) > 0 && len(lines[len(lines)-1].Text) > mostArrayBytes {
			return nil, line.Errorf("a line or array of blocks is longer than the limit of %d KB", mostArrayBytes>>10)
		}
	}
	return lines, nil
}

// An array of the most blocks, each with many faces, is shorter than this.
const mostArrayBytes = 1 << 18

func cutLabel(line text.Line) blockLine {
	b := blockLine{Line: line}
	line.Text = dashedLabel().ReplaceAllString(line.Text, "$1: $2")
	rest, marked := text.CutMarker(line.Text)
	m := label().FindStringSubmatch(line.Text)
	switch {
	case m != nil && m[4] != "" && marked:
		b.Text, b.labelled, b.number = rest, true, m[4]
	case m != nil && m[4] == "" && !strings.Contains(m[2], "# "):
		b.Text, b.labelled, b.number = line.Text[len(m[0]):], !strings.EqualFold(m[2], "blocks"), m[1]+m[3]
		b.Text = strings.TrimLeft(b.Text, separators)
	case marked && (!text.IsWordSign(line.Text) || line.Line > 0 && strings.HasPrefix(line.Text, "+ ")):
		b = cutLabel(text.Line{Place: line.Place, Text: rest})
		b.labelled = true
		if strings.HasPrefix(line.Text, "*") {
			b.starred = line.Text
		}
	}
	return b
}

func bracketDepth(s string) int {
	s = bracketedSign().ReplaceAllString(s, "")
	count := func(brackets string) (n int) {
		for _, bracket := range brackets {
			n += strings.Count(s, string(bracket))
		}
		return n
	}
	return count(text.Opening) - count(text.Closing)
}

var bracketedSign = text.Pattern(`\[[(){}\[\]]\]`)

// withoutComment settles whether a # or a - at the end of a line is a face.
func (im *importer) withoutComment(line text.Line) string {
	content, comment := text.CutComment(line.Text)
	after := strings.TrimPrefix(comment, "#")
	attached := content != "" && strings.HasPrefix(line.Text, content+"#")
	switch {
	case comment == "":
	case attached && strings.TrimLeft(after, " ") != after, attached && after == "", im.isNamed("#") && after == "":
		return line.Text
	case attached || after == "" || onlySingleLetters(after) || content == "":
		if im.hashIsFace(line.Place, comment) {
			return line.Text
		}
	}
	if before, dashed := strings.CutSuffix(content, " -"); dashed &&
		im.choose("-", line.Place, "if the last - is a face", "- is no face", "- is a face") == 1 {
		return before + " [-]"
	}
	return text.TrimCells(content)
}

// dropHeading sets aside the titles and the header above the blocks.
func (im *importer) dropHeading(lines []blockLine) ([]blockLine, error) {
	if len(lines) < 2 {
		return lines, nil
	}
	first, rest := lines[0], lines[1:]
	names := cells(first.Text)
	isHeader := text.Length(first.Text) > len(names) && strings.ContainsFunc(first.Text, unicode.IsLetter) &&
		!onlySingleLetters(first.Text) && // "S 1" is two faces
		!slices.ContainsFunc(names, func(name string) bool { return !headerNames().MatchString(name) })
	isPlain := func(b blockLine) bool { return styleOf(bracketedName().ReplaceAllString(b.Text, "")) != mixedCase }
	tokens := strings.FieldsFunc(bracketedName().ReplaceAllString(first.Text, ""), isListPunctuation)
	isWorded := !isPlain(first) && count(tokens, isSingle) < 2 && slices.ContainsFunc(tokens, word().MatchString)
	mayBeBlock := len(tokens) == 1 && isPlain(first) // DIE
	aboveLabels := count(rest, func(b blockLine) bool { return b.labelled }) == len(rest)
	switch {
	case isHeader && first.number != "" && (!mayBeBlock || label().MatchString(first.Text)):
		return nil, first.Errorf("each column may be a block; write each block on a line of its own")
	case isHeader && !first.labelled && !mayBeBlock:
		if len(names) > 1 && !strings.HasSuffix(names[0], "1") {
			for i := range rest {
				rest[i] = withFirstCellAsLabel(rest[i])
			}
		}
	case first.labelled, !aboveLabels && !isHeader && (!isWorded || 2*count(rest, isPlain) <= len(rest)):
		return lines, nil
	case isWorded && (aboveLabels || len(tokens) > 1 && len(names) == 1):
	case im.choose("title", first.Place, "if "+text.Quote(first.Text)+" is a title",
		"it is a title", "it is a block") == 1:
		return lines, nil
	}
	im.note(first.Place, "%s is set aside as a heading", text.Quote(first.Text))
	im.setAside(first.Line)
	return im.dropHeading(rest)
}

func withFirstCellAsLabel(b blockLine) blockLine {
	if at := strings.IndexAny(b.Text, "\t,;|"); at >= 0 && !b.labelled {
		if name := strings.Trim(b.Text[:at], text.Spaces+text.Quotes); text.IsNumber(name) {
			b.number = name
		}
		b.Text, b.labelled = b.Text[at+1:], true
	}
	return b
}

// cutCount takes off the number above the blocks, if there is one.
func (im *importer) cutCount(lines []blockLine) (count text.Line, rest []blockLine) {
	first := lines[0]
	n, counted := text.AsCount(first.Text)
	if !counted || len(lines) == 1 || first.labelled || n > MaxBlocks {
		return text.Line{}, lines
	}
	hasDigits := slices.ContainsFunc(lines[1:], func(b blockLine) bool { return strings.ContainsAny(b.Text, digits) })
	if hasDigits && (n != len(lines)-1 || !im.isCount(first.Line, "block")) {
		return text.Line{}, lines
	}
	return first.Line, lines[1:]
}

const digits = "0123456789"

// settleStars takes the * of "* AB" in a list as a bullet, and that of a lone "*AB" as a face. It asks about others.
func (im *importer) settleStars(lines []blockLine) {
	isList := len(lines) > 1 && !slices.ContainsFunc(lines, func(b blockLine) bool { return !b.labelled })
	for i, b := range lines {
		isSpaced := strings.HasPrefix(b.starred, "* ")
		if b.starred == "" || isList && isSpaced {
			continue
		}
		if !isList && !isSpaced ||
			im.choose("*", b.Place, "if the first * is a face", "* is a bullet", "* is a face") == 1 {
			lines[i].Text, lines[i].labelled = im.withoutComment(text.Line{Place: b.Place, Text: b.starred}), false
		}
	}
}

// cutRowNumbers makes labels of a first column that counts the rows.
func (im *importer) cutRowNumbers(lines []blockLine) {
	plain := make([]text.Line, len(lines))
	for i, b := range lines {
		plain[i] = b.Line
	}
	first, numbered := rowNumbers(plain)
	if !numbered || lines[0].labelled {
		return
	}
	im.note(lines[0].Place, "the first column is taken to number the blocks")
	for i := range lines {
		lines[i].Text = cutRowNumber(lines[i].Text)
		lines[i].labelled, lines[i].number = true, strconv.Itoa(first+i)
	}
}

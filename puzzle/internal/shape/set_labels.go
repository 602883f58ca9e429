package shape

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A blockLine is a line that holds one block or several.
type blockLine struct {
	text.Line
	raw      string // with its empty cells
	afterGap bool   // a blank line is above it
	labelled bool   // by a name, a number or a bullet, and so one block
	number   string // of its label, if that has one
}

const blockWord = `(?:block|cube|die|dice)`

var (
	// "Block 1", "Die #2 -", "Red:", "3.", "#3", "3 =" or "Red -". It captures the name and the number.
	label = text.Pattern(`^"?(?:(?i:(` + blockWord + `) *(?:no\.? *|#)?)(\d+)"?(?: *[-–:=.)]|[ \t,;|]|$)|` +
		`(\pL[\pL ]+?|\pL )? *#?(\d*)"? *:|(\pL): |(\pL\p{Ll}{2,}) [-–] |\(?(\d+)(?:[.)] | = )|#(\d+) |` +
		`[a-z]\) |\d+\p{Ll}\p{Ll}:)[ \t,;|]*`)
	laterLabel = text.Pattern(`(?i)[ ,;|]+(` + blockWord + ` *#?\d+ *:)`)
	loneLabel  = text.Pattern(`(?i)^` + blockWord + ` *#?\d+ *:$`)
	assigned   = text.Pattern(`^\pL[^\[({]*= *[\[({]`)
)

// blockLines returns the lines that have more than a comment. An array that runs over several is one.
func (l lexer) blockLines(lines []text.Line) (found []blockLine, _ error) {
	for i, line := range lines {
		content, err := l.withoutComment(line)
		switch {
		case err != nil:
			return nil, err
		case assigned().MatchString(content) && !label().MatchString(content):
			return nil, line.Errorf("delete what comes before the bracket, and after its match")
		case content == "":
			continue
		}
		switch last := len(found) - 1; {
		case last == 0 && l.opensArray(found[0].Text):
			found[0].Text += ", " + Unwrap(content)
		case last >= 0 && loneLabel().MatchString(found[last].Text) && !label().MatchString(content):
			found[last].Text += " " + Unwrap(content)
		default:
			for part := range strings.SplitSeq(laterLabel().ReplaceAllString(content, "\n$1"), "\n") {
				b := blockLine{Line: text.Line{Place: line.Place, Text: Unwrap(part)}, raw: part}
				b.afterGap = i > 0 && lines[i-1].Line+1 < line.Line
				found = append(found, b)
			}
		}
		if len(found) > MaxBlocks+1 {
			return nil, line.Errorf("there are more blocks than the limit of %d", MaxBlocks)
		}
		if len(found[len(found)-1].Text) > mostLineBytes {
			return nil, line.Errorf("a line or array of blocks is longer than the limit of %d KB", mostLineBytes>>10)
		}
	}
	return found, nil
}

func (l lexer) opensArray(line string) bool {
	return startsWith(line, opening) && l.run(line).faces == nil && !label().MatchString(line)
}

// withoutComment asks about a # that may be a face.
func (l lexer) withoutComment(line text.Line) (string, error) {
	content, remark := cutComment(line.Text)
	switch after := strings.TrimPrefix(remark, "#"); {
	case Unwrap(line.Text) == "":
		return "", nil
	case remark == "", startsWith(after, digits), content != "" && all(words(after), isSingle) && l.isNamed("#"):
		return line.Text, nil
	case content != "" && all(words(after), isSingle):
		return "", doubt(partOf(line, remark), "if %s is a comment; write the face as [#]")
	}
	return content, nil
}

// areNumbered reports whether the lines start with 1, 2 and so on, and have no other digit that those could go with.
func areNumbered(lines []blockLine) bool {
	var labels []string
	for _, line := range lines {
		label, rest := cutPrefix(rowNumber, line.Text)
		if strings.ContainsAny(rest, digits) {
			return false
		}
		labels = append(labels, label)
	}
	return len(lines) > 1 && countsUp(labels)
}

// cutLabels takes off a title or a count, and the labels or bullets, which every other line must have.
func (l lexer) cutLabels(lines []blockLine) ([]blockLine, error) {
	typed, counts := slices.Clone(lines), areNumbered(lines) && !label().MatchString(lines[0].Text)
	if counts {
		l.Note(lines[0].Place, "the first column is taken to number the blocks")
	}
	last, _ := cutPrefix(bullet, lines[len(lines)-1].Text)
	for i := range lines {
		b := &lines[i]
		if marker, rest := cutPrefix(bullet, b.Text); marker == last && marker != "" && len(lines) > 1 {
			if marker == "*" && strings.Contains(rest, "*") && !label().MatchString(rest) {
				return nil, doubt(b.Line, "if * is a bullet or a wild face; give each block a label")
			}
			b.Text, b.labelled = rest, true
		}
		if m := label().FindStringSubmatch(b.Text); m != nil {
			name := strings.ToLower(strings.TrimSpace(cmp.Or(m[1], m[3], m[6])))
			if name == "side" || name == "face" {
				return nil, doubt(b.Line, "if a line is a block or a side of each; give each block a line")
			}
			b.Text, b.labelled, b.number = b.Text[len(m[0]):], name != "blocks", cmp.Or(m[2], m[4], m[7], m[8])
		} else if counts {
			b.labelled = true
			b.number, b.Text = cutPrefix(rowNumber, b.Text)
		}
	}
	isLabelled := func(b blockLine) bool { return b.labelled }
	hasDigit := func(b blockLine) bool { return strings.ContainsAny(b.Text, digits) }
	n, isCount := text.AsCount(typed[0].Text)
	switch first, rest := typed[0], lines[1:]; {
	case len(rest) == 0:
	case isCount && n == len(rest) && !slices.ContainsFunc(rest, hasDigit):
		lines = rest
	case isCount && (n == len(rest) || !slices.ContainsFunc(rest, hasDigit)):
		return nil, doubt(first.Line, "if %s is a block, or a count of the "+text.Count(len(rest), "line")+" below",
			comment(first.Line, "a count"))
	case lines[0].Text == "" && lines[0].number == "",
		!lines[0].labelled && all(rest, isLabelled) && isWorded(first.Text):
		l.setAside(first.Line)
		lines = rest
	}
	if !slices.ContainsFunc(lines, isLabelled) {
		return lines, checkGaps(lines)
	}
	for _, b := range lines {
		if !b.labelled || strings.HasPrefix(b.raw, "#") != strings.HasPrefix(lines[0].raw, "#") {
			return nil, doubt(b.Line, "if %s is a block, as it has no label like others", comment(b.Line, "a remark"))
		}
	}
	return lines, nil
}

var smallWord = text.Pattern(`\p{Ll}{3}`)

// isWorded tells a title from a first block that lacks its label.
func isWorded(line string) bool { return smallWord().MatchString(line) && styleOf(line) == capitalised }

// checkGaps asks about a blank line that parts two runs of blocks.
func checkGaps(lines []blockLine) error {
	isAfterGap := func(b blockLine) bool { return b.afterGap }
	if at := slices.IndexFunc(lines[1:], isAfterGap); at >= 0 && !all(lines[1:], isAfterGap) {
		return doubt(lines[at+1].Line, "if the blank line above parts two sets; if they are one, delete it")
	}
	return nil
}

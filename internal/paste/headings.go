package paste

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Any text is a list of words, so a title or a remark could quietly become part
// of a puzzle. Bare text is therefore surveyed first. "words:" above it spares it that.

// A plan has, by their numbers, the bare lines that are set aside, with any words that are taken from them.
type plan map[int][]taken

type taken struct {
	key   string
	items []string
}

// A longer text is no page, and has nothing odd at its end.
const mostSurveyed = 1000

func (im *importer) survey() (plan, error) {
	var lines []text.Line
	above := -1 // the bare lines that stand above "words:"
	err := im.sections(func(s section) error {
		if !s.bare && (s.key == "words" || s.key == "phrases") && above < 0 {
			above = len(lines)
		}
		for line := range s.lines {
			if !s.bare || len(lines) > mostSurveyed {
				break
			}
			runsOn := strings.HasSuffix(line.Text, ",") && strings.Contains(line.Text, ", ")
			if line.Text = withoutRemark(unwrap(line.Text)); line.Text != "" && runsOn {
				line.Text += ","
			}
			if line.Text != "" {
				lines = append(lines, line)
			}
		}
		return nil
	})
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	if !im.Design && slices.ContainsFunc(lines, func(line text.Line) bool { return isProse(line.Text) }) {
		return im.page(lines)
	}
	p := plan{}
	if first := lines[0]; above > 0 && unknownKey(first) == nil && im.choose("above", first.Place,
		"if "+text.Quote(first.Text)+", above the list's key, is part of it", "it is not", "it is") == 0 {
		for _, line := range lines[:above] {
			p[line.Line] = nil
		}
		return p, nil
	}
	var aside []text.Line
	label, value := cutKey(lines[0].Text)
	if above < 0 && len(lines) > 1 && label != "" && value == "" && misspelt(label) == "" { // "Family:"
		aside = append(aside, lines[0])
		lines = lines[1:]
	}
	for _, line := range append(aside, im.headings(lines, false)...) {
		p[line.Line] = nil
		im.note(line.Place, `%s is set aside as a heading; if it is not, put "words:" above the list`,
			text.Quote(line.Text))
	}
	return p, nil
}

// withoutRemark cuts a comment. The # of "Puzzle #12: four blocks…" starts none.
func withoutRemark(line string) string {
	content, comment := text.CutComment(line)
	if content != "" && len(comment) > 1 && text.IsNumber(comment[1:2]) && isProse(line) {
		return line
	}
	return content
}

// headings returns the lines of a list that are no part of it. A line that differs from the rest in two ways
// plainly is none, and one that differs in one may be. Only a page has headings below its list.
func (im *importer) headings(lines []text.Line, onPage bool) (aside []text.Line) {
	judge := func(line text.Line, differences int) bool {
		isAside := differences > 1 || differences == 1 && im.choose("odd", line.Place,
			"if "+text.Quote(line.Text)+" belongs to the list", "it is a title or a remark", "it belongs") == 0
		if isAside {
			aside = append(aside, line)
		}
		return isAside
	}
	const mostTitles, fewestToSpareLast = 3, 6
	isWhole := len(lines) <= mostSurveyed
	for i := 0; i < mostTitles && len(lines) > 1; i++ {
		rest := lines[1:]
		if len(lines) > fewestToSpareLast { // an odd last line would hide the pattern
			rest = rest[:len(rest)-1]
		}
		if judge(lines[0], im.differences(lines[0], rest, true)) {
			lines = lines[1:]
		}
		if last := len(lines) - 1; last > 0 && isWhole && !hasCells(lines[last]) {
			n := im.differences(lines[last], lines[:last], false)
			if !onPage {
				n = min(n, 1)
			}
			if judge(lines[last], n) {
				lines = lines[:last]
			}
		}
	}
	isRemark := func(line text.Line) bool {
		return styleOf(line.Text) == mixedCase && wordsOn(line) > 1 && !hasCells(line)
	}
	if at := slices.IndexFunc(lines, isRemark); at > 0 && at < len(lines)-1 && !im.Design &&
		summarize(slices.Delete(slices.Clone(lines), at, at+1)).style != mixedCase {
		judge(lines[at], 1)
	}
	return aside
}

func isMarked(line text.Line) bool {
	_, marked := text.CutMarker(line.Text)
	return marked || itemLabel().MatchString(line.Text)
}

func wordsOn(line text.Line) int { return summarize([]text.Line{line}).words }

// differences counts the ways in which the first or the last line is unlike all of the rest.
func (im *importer) differences(line text.Line, rest []text.Line, isFirst bool) (n int) {
	const fewestForPattern = 3
	own, others := summarize([]text.Line{line}), summarize(rest)
	_, quoted := text.CutQuoted(line.Text)
	switch {
	case isMarked(line), quoted > 0, own.words == own.numbers, MayBeKey(line.Text, true), unknownKey(line) != nil,
		slices.ContainsFunc(cells(line.Text), columnName().MatchString):
		return 0
	case count(rest, isMarked) == len(rest) && isFirst:
		return 2
	case others.words < fewestForPattern:
		return 0
	}
	// A phone gives any line a first capital.
	typed := line.Text
	if others.style == lowerCase && (isFirst || own.words == 1) {
		typed = strings.TrimPrefix(typed, text.First(typed))
	}
	near, next := rest[0], rest[min(1, len(rest)-1)]
	if !isFirst {
		near, next = rest[len(rest)-1], rest[max(0, len(rest)-2)]
	}
	gap := func(a, b text.Line) int { return max(a.Line-b.Line, b.Line-a.Line) }
	// The words of a design are of any length, and its lines may be phrases.
	oneLength := others.shortest == others.longest && others.words > fewestForPattern && !im.Design
	perLine := wordsOn(near)
	isSetOff := len(rest) > 1 && gap(line, near) > 1 && gap(near, next) == 1
	n = count([]bool{
		others.style != mixedCase && styleOf(line.Text) == mixedCase && styleOf(typed) != others.style,
		oneLength && own.longest > others.longest,
		oneLength && own.shortest > others.longest && own.words > 1,
		isSetOff && (isFirst || oneLength && own.longest != others.longest),
	}, func(differs bool) bool { return differs })
	// Lists are often ragged, so the words on a line only add to another sign.
	isGrid := len(rest) > 1 && count(rest, func(other text.Line) bool { return wordsOn(other) == perLine }) == len(rest)
	if n > 0 && isFirst && isGrid && own.words != perLine && !im.Design {
		n++
	}
	switch {
	case !isFirst && own.words == 1 && n == 1:
		return 0 // nobody signs off with a single word
	case hasCells(line), im.Design && own.words > 1:
		return min(n, 1)
	}
	return n
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

type caseStyle int

const (
	upperCase caseStyle = iota
	lowerCase
	mixedCase
)

func styleOf(s string) caseStyle {
	switch {
	case !text.HasSmallLetter(s):
		return upperCase
	case s == strings.ToLower(s):
		return lowerCase
	}
	return mixedCase
}

// A summary is what the words on some lines have in common.
type summary struct {
	words, numbers    int
	shortest, longest int
	style             caseStyle
}

func summarize(lines []text.Line) (s summary) {
	const mostBytes = 1 << 14 // of a line, which may be a whole list
	for _, line := range lines {
		content, _ := text.CutMarker(line.Text[:min(len(line.Text), mostBytes)])
		fields, _ := text.Fields(content) // with an error there are none, and the list's reader reports it
		for _, f := range fields {
			length, style := text.Length(f.Text), styleOf(f.Text)
			if s.words == 0 {
				s.shortest, s.style = length, style
			} else if style != s.style {
				s.style = mixedCase
			}
			s.words++
			s.shortest, s.longest = min(s.shortest, length), max(s.longest, length)
			if text.IsNumber(f.Text) || numberRange().MatchString(f.Text) {
				s.numbers++
			}
		}
	}
	return s
}

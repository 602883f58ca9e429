package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/blocksat/blocksat/internal/text"
)

// A puzzle is often pasted with the page round it. Published puzzles print their
// words in capitals, so those are taken, and the prose is not parsed.

const (
	smallWord = `\p{L}*\p{Ll}[\p{L}'’]*`
	// Commas count towards this, so that "CAT, DOG" is a list and "EXACTLY ONCE" is not.
	shortestList = 3
	// A note stays a few lines long.
	mostShown = 40
)

var (
	// Three words and a stop, or two and a colon.
	sentence = text.Pattern(smallWord + ` +\p{Ll}[\p{Ll}'’]*(:| +` + smallWord + `.*[.?!:])`)
	// "Good luck".
	remark       = text.Pattern(`^\p{Lu}\p{Ll}+ +\p{Ll}+( |$)`)
	quotedPhrase = text.Pattern(`["“„«][\p{L}\p{N}#(][^"“”«»]* [^"“”«»]*["“”»]|^'.*'$`)
	pageToken    = text.Pattern(`[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(['’-][\p{L}\p{N}]+)*:?|[,.?!]`)
)

func isSentence(line text.Line) bool {
	return strings.ContainsAny(line.Text, ".?!:") &&
		sentence().MatchString(quotedPhrase().ReplaceAllString(line.Text, ""))
}

// isCapitals leaves out single letters, which prose has too: I, A, and "Q and Z".
func isCapitals(token string) bool {
	isOther := func(r rune) bool { return !unicode.IsUpper(r) && !unicode.IsMark(r) && r != 'ß' }
	return !strings.ContainsFunc(token, isOther) && text.First(token) != token
}

func isProseWord(token string) bool {
	return text.HasSmallLetter(token) && !slices.Contains(conjunctions, token)
}

func letterCount(s string) int { return len(Word(s).Letters()) }

// isPage reports whether lines have words in capitals, and either a sentence
// or, among mostly capitals, something that cannot pass for one more word.
func isPage(lines []text.Line) bool {
	hasCapitals := func(l text.Line) bool { return strings.ContainsFunc(l.Text, unicode.IsUpper) }
	if !slices.ContainsFunc(lines, hasCapitals) || !slices.ContainsFunc(lines, hasSmallLetter) {
		return false
	}
	var capitals, others, longestCapitals, longestOther int
	hasRemark := false
	for _, line := range lines {
		hasRemark = hasRemark || remark().MatchString(line.Text)
		for _, token := range pageToken().FindAllString(quotedPhrase().ReplaceAllString(line.Text, ""), -1) {
			switch {
			case isCapitals(token):
				capitals, longestCapitals = capitals+1, max(longestCapitals, letterCount(token))
			case isProseWord(token):
				others, longestOther = others+1, max(longestOther, letterCount(token))
			case text.HasSmallLetter(token):
				others++
			}
		}
	}
	return capitals > 1 &&
		(slices.ContainsFunc(lines, isSentence) || capitals > others && (hasRemark || longestOther > longestCapitals))
}

// checkNoProse refuses a page whose words are not in capitals: its sentences would make it impossible.
func checkNoProse(lines []text.Line) error {
	// A line of a list may have a capital and a full stop too, but it is short, has commas or has words of one length.
	const fewestWords, leastSpread = 6, 3
	for _, line := range lines {
		if len(lines) < 2 || !isSentence(line) || styleOf(line.Text) != mixedCase {
			continue
		}
		fields, _ := text.Fields(line.Text) // with an error there are none, and the list's reader reports it
		words := summarize([]row{{fields: fields}})
		if words.words-2*strings.Count(line.Text, ",") >= fewestWords && words.longest-words.shortest >= leastSpread {
			return line.Errorf("%s is a sentence; delete the prose, or write the puzzle's words in capitals",
				text.Quote(line.Text))
		}
	}
	return nil
}

// A pageLine is a line that has words in capitals.
type pageLine struct {
	text.Line
	words      []pageWord
	prose      bool // it has other words too
	listed     bool // by a bullet, a number or commas
	apart      bool // no line of capitals touches it
	aboveProse bool
	continues  bool // the line above it is listed
}

type pageWord struct {
	text string
	run  *int // the length of the stretch of capitals and commas that it is in
}

func scanPage(lines []text.Line) (page []pageLine) {
	run, firstSentence := new(0), slices.IndexFunc(lines, isSentence)
	for i, line := range lines {
		content, marked := text.CutMarker(line.Text)
		tokens := pageToken().FindAllString(content, -1)
		l := pageLine{Line: line, apart: true, aboveProse: i < firstSentence}
		l.prose, l.listed = slices.ContainsFunc(tokens, isProseWord), marked || slices.Contains(tokens, ",")
		if marked {
			run = new(shortestList)
		}
		for _, token := range tokens {
			switch {
			case isCapitals(token):
				l.words = append(l.words, pageWord{token, run})
				*run++
			case isProseWord(token), l.prose && strings.ContainsAny(token, ".?!"):
				run = new(0)
			case *run == 1 && (token == "," || slices.Contains(conjunctions, token)):
				*run++
			}
		}
		if len(l.words) == 0 {
			continue
		}
		if n := len(page); n > 0 && page[n-1].Line.Line+1 == line.Line {
			above := &page[n-1]
			l.continues = above.listed
			if !above.prose && !l.prose {
				above.apart, l.apart = false, false
			}
		}
		page = append(page, l)
	}
	return page
}

// A pageShape is what most of a page's words in capitals have in common.
type pageShape struct {
	words              int
	length, perLine    int
	apart              bool
	aboveProse, strays int
}

func shapeOf(page []pageLine) (s pageShape) {
	var lengths, perLine []int
	apart := 0
	for _, l := range page {
		for _, w := range l.words {
			lengths, perLine = append(lengths, letterCount(w.text)), append(perLine, len(l.words))
			if l.isStray(w) {
				s.strays++
			}
		}
		if l.apart && !l.prose {
			apart += len(l.words)
		}
		if l.aboveProse {
			s.aboveProse += len(l.words)
		}
	}
	s.words, s.length, s.perLine = len(lengths), majority(lengths), majority(perLine)
	s.apart = 2*apart > s.words
	return s
}

// majority returns the number that more than half are, or 0.
func majority(numbers []int) int {
	counts := map[int]int{}
	for _, n := range numbers {
		counts[n]++
		if 2*counts[n] > len(numbers) {
			return n
		}
	}
	return 0
}

// isStray reports whether a word stands in a sentence and in no list, as an emphasis does.
func (l pageLine) isStray(w pageWord) bool { return l.prose && *w.run < shortestList }

func (l pageLine) isHeading(s pageShape) bool {
	if l.listed || 2*len(l.words) > s.words {
		return false
	}
	longer := s.length > 0 &&
		slices.ContainsFunc(l.words, func(w pageWord) bool { return letterCount(w.text) > s.length })
	if l.prose { // a footer, such as "© PUZZLE PRESS LTD. All rights reserved", but not the end of a list
		return longer && len(l.words) >= shortestList && !l.continues
	}
	otherShape := len(l.words) != s.perLine && (l.apart || len(l.words) > 1) || l.apart && !s.apart
	return l.aboveProse && 2*s.aboveProse < s.words || longer && otherShape
}

// pageRows takes the words in capitals, less headings and emphases, and says what it did.
func (rd *reader) pageRows(lines []text.Line) (rows []row) {
	page := scanPage(lines)
	shape, used := shapeOf(page), map[text.Place]bool{}
	var read, passedOver []string
	for _, l := range page {
		r, heading := row{Line: l.Line}, l.isHeading(shape)
		for _, w := range l.words {
			if heading || l.isStray(w) && 2*shape.strays < shape.words {
				passedOver = append(passedOver, w.text)
				continue
			}
			read, used[l.Place] = append(read, w.text), true
			r.fields = append(r.fields, text.Field{Text: w.text})
		}
		rows = append(rows, r)
	}
	var unused []int
	for _, line := range lines {
		if !used[line.Place] {
			unused = append(unused, line.Line)
		}
	}
	aside := "the other text"
	if len(unused) > 0 {
		aside += ", with " + text.Plural(len(unused), "line ", "lines ") + text.And(shortened(text.Strings(unused)))
	}
	if len(passedOver) > 0 {
		aside += ", and the capitals " + text.Spaced(shortened(passedOver))
	}
	whole := text.Place{Source: lines[0].Source}
	rd.note(whole, "read as a page, with %s in capitals: %s",
		text.Count(len(read), "word"), text.Spaced(shortened(read)))
	rd.note(whole, `set aside %s; a rule in the prose needs a line with a key, such as "omit: Q Z"`, aside)
	return rows
}

func shortened(items []string) []string {
	if len(items) > mostShown {
		return append(items[:mostShown:mostShown], "…")
	}
	return items
}

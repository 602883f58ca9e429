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
// It allows one slip among three capitals, as in ECH0 and ECHo.
func isCapitals(token string) bool {
	var capitals, slips int
	for _, r := range token {
		switch {
		case unicode.IsUpper(r) || r == 'ß':
			capitals++
		case unicode.IsLower(r) || unicode.IsDigit(r):
			slips++
		case !unicode.IsMark(r):
			return false
		}
	}
	return slips == 0 && capitals > 1 || slips == 1 && capitals > 2
}

func isProseWord(token string) bool {
	return text.HasSmallLetter(token) && !isCapitals(token) && !slices.Contains(conjunctions, token)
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
	odd        string // the one other word in a row of capitals
	prose      bool   // it has other words too
	listed     bool   // by a bullet, a number or commas
	touches    int    // lines of capitals, above and below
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
		l := pageLine{Line: line, odd: oddWord(tokens), aboveProse: i < firstSentence}
		tokens = slices.DeleteFunc(tokens, func(token string) bool { return token == l.odd })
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
				above.touches++
				l.touches++
			}
		}
		page = append(page, l)
	}
	return page
}

// oddWord returns the word that keeps a list from being all capitals, or "".
func oddWord(tokens []string) string {
	capitals, others := 0, []string{}
	for _, token := range tokens {
		if isCapitals(token) {
			capitals++
		} else if isProseWord(token) {
			others = append(others, token)
		}
	}
	if capitals < shortestList || len(others) != 1 || strings.HasSuffix(others[0], ":") {
		return ""
	}
	return others[0]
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
		if l.touches == 0 && !l.prose {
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
	apart, within := l.touches == 0, l.touches == 2
	otherShape := len(l.words) != s.perLine && (apart || len(l.words) > 1) || apart && !s.apart
	return l.aboveProse && 2*s.aboveProse < s.words || longer && otherShape && !within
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
		if l.odd != "" && len(r.fields) > 0 {
			rd.note(l.Place, "%s is not in capitals, so it is set aside", text.Quote(l.odd))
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
	rd.note(whole, `set aside %s; a rule in the prose needs a line with a key, such as "omit: Q Z" or "not: FOWL"`,
		aside)
	return rows
}

func shortened(items []string) []string {
	if len(items) > mostShown {
		return append(items[:mostShown:mostShown], "…")
	}
	return items
}

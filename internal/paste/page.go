package paste

import (
	"slices"
	"strings"
	"unicode"

	"github.com/blocksat/blocksat/internal/text"
)

// A puzzle is often pasted with the page round it. Published puzzles print their
// words in capitals, so a list of those is taken, and the prose is not parsed.

var (
	quotedPhrase = text.Pattern(`["“„«][\p{L}\p{N}#(][^"“”«»]* [^"“”«»]*["“”»]|^'.*'$`)
	pageToken    = text.Pattern(`["“‘]\p{Ll}+["”’]|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(['’-][\p{L}\p{N}]+)*:?|[,.?!]`)
	gloss        = text.Pattern(`\(\p{Ll}[\p{Ll} ]*\)|^\(?[ivx]+[.)] `)
)

// isProse reports whether a line has words that follow each other as in a sentence, and not as in a list.
func isProse(line string) bool {
	const mostBytes = 1 << 16 // a paragraph is shorter, and a list may not be
	if len(line) > mostBytes || !strings.Contains(line, " ") || !text.HasSmallLetter(line) {
		return false
	}
	content, _ := text.CutMarker(itemLabel().ReplaceAllString(quotedPhrase().ReplaceAllString(line, ""), " "))
	tokens := pageToken().FindAllString(strings.TrimSuffix(content, "etc."), -1)
	pairs, capitals, lengths := 0, 0, map[int]bool{}
	for i, token := range tokens {
		if isCapitals(token) {
			capitals++
		}
		if isProseWord(token) {
			lengths[text.Length(token)] = true
		}
		if i > 0 && isProseWord(token) && (isRunningWord(tokens[i-1]) || tokens[i-1] == "I") {
			pairs++
		}
	}
	label, _ := cutKey(line)
	stopped := strings.Contains(content, ".") && len(lengths) > 1 && styleOf(content) == mixedCase
	return strings.Contains(label, " ") ||
		pairs > 0 && (stopped || strings.ContainsAny(content, "?!:") || capitals > 1 && pairs > 1)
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
	return text.HasSmallLetter(token) && text.IsLetter(token) &&
		!isCapitals(token) && !slices.Contains(conjunctions, token)
}

// isRunningWord leaves out a label, such as "Note:".
func isRunningWord(token string) bool { return isProseWord(token) && !strings.HasSuffix(token, ":") }

// A passage is words that follow each other with no prose between them, line by line.
type passage []text.Line

func (p passage) words() (words []string) {
	for _, line := range p {
		words = append(words, strings.Fields(line.Text)...)
	}
	return words
}

// A clueFinder says whether a token of a line may be a word of the puzzle.
type clueFinder func(tokens []string, i int, inProse bool) bool

// inCapitals also takes a word in quotes, and a lone other word in a row of capitals, each as a passage of its own.
func inCapitals(tokens []string, i int, _ bool) bool {
	const fewestInRow = 2
	isQuoted := !text.IsLetter(tokens[i]) && text.HasSmallLetter(tokens[i])
	isLone := isRunningWord(tokens[i]) && count(tokens, isProseWord) == 1 && count(tokens, isCapitals) >= fewestInRow
	return isCapitals(tokens[i]) || isQuoted || isLone
}

// inLists takes the lines that are no prose, and the words of "cat, dog and hen".
func inLists(tokens []string, i int, inProse bool) bool {
	isComma := func(at int) bool { return at >= 0 && at < len(tokens) && tokens[at] == "," }
	isLast := i > 0 && slices.Contains(conjunctions, tokens[i-1]) && (isComma(i-2) || isComma(i-3))
	return isRunningWord(tokens[i]) && (!inProse || isComma(i+1) || isComma(i-1) || isLast)
}

// passages finds the runs of clues. A clue for which isAlone holds is a passage by itself.
func passages(lines []text.Line, isClue clueFinder, isAlone func(string) bool) (found []passage) {
	open, continues := -1, false
	for _, line := range lines {
		content, _ := text.CutMarker(line.Text)
		tokens, inProse := pageToken().FindAllString(gloss().ReplaceAllString(content, ""), -1), isProse(line.Text)
		if inProse && !continues {
			open = -1
		}
		for i, token := range tokens {
			word := text.Line{Place: line.Place, Text: strings.Trim(token, text.Quotes)}
			if isCapitals(token) {
				word.Text = text.Fold(token)
			}
			switch clue := isClue(tokens, i, inProse); {
			case clue && isAlone(token):
				found = append(found, passage{word})
			case clue && open < 0:
				open, found = len(found), append(found, passage{word})
			case clue && found[open][len(found[open])-1].Place == line.Place:
				found[open][len(found[open])-1].Text += " " + word.Text
			case clue:
				found[open] = append(found[open], word)
			case isProseWord(token), strings.HasSuffix(token, ":"), inProse && strings.ContainsAny(token, ".?!"):
				open = -1
			}
			continues = token == "," || slices.Contains(conjunctions, token)
		}
	}
	return found
}

// mainList returns the index of the first passage that is a fair part of the longest, or -1.
func mainList(all []passage) int {
	most := 0
	for _, p := range all {
		most = max(most, len(p.words()))
	}
	return slices.IndexFunc(all, func(p passage) bool { return 4*len(p.words()) >= 3*most })
}

func (im *importer) page(lines []text.Line) (plan, error) {
	p := plan{}
	for _, line := range lines {
		if looksLikeRule(line.Text) {
			return nil, unknownKey(line)
		}
		if !MayBeKey(line.Text, false) { // which the list's reader asks about
			p[line.Line] = nil
		}
	}
	if len(lines) > mostSurveyed {
		return nil, lines[mostSurveyed].Errorf("a page with prose has at most %d lines; delete the prose", mostSurveyed)
	}
	prose := lines[slices.IndexFunc(lines, func(line text.Line) bool { return isProse(line.Text) })]
	all := passages(lines, inCapitals, func(token string) bool { return !isCapitals(token) })
	never := func(string) bool { return false }
	small := passages(lines, inLists, never)
	main, listed := mainList(all), mainList(small)
	if listed >= 0 && (main < 0 || len(small[listed].words()) > max(2, len(all[main].words()))) {
		found := small[listed]
		switch inSentence := isProse(lineOf(found, lines)); {
		case !inSentence && isTidy(found, lines) && !mayHideClue(found, lines):
			isClause := func(other passage) bool { return len(other.words()) <= 2 && isProse(lineOf(other, lines)) }
			others := slices.DeleteFunc(slices.Delete(small, listed, listed+1), isClause)
			return p, im.takeList(p, found, append(others, all...), lines)
		case inSentence || main < 0 || isTidy(found, lines):
			doubt := "which words of the text round " + text.Quote(prose.Text) + " are the puzzle's"
			if im.choose("prose", prose.Place, doubt, "only "+shortened(found.words())+" are", "all of them are") == 1 {
				isWord := func(tokens []string, i int, _ bool) bool { return text.FirstNonLetter(tokens[i]) == "" }
				found = slices.Concat(passages(lines, isWord, never)...)
			}
			return p.take("words", found), nil
		}
	}
	if main < 0 {
		return nil, prose.Errorf(`%s is a sentence; write the puzzle's words in capitals, or put "words:" above them`,
			text.Quote(prose.Text))
	}
	list := all[main]
	return p, im.takeList(p, list, slices.Delete(all, main, main+1), lines)
}

// lineOf returns the whole line on which a passage starts.
func lineOf(p passage, lines []text.Line) string {
	return lines[slices.IndexFunc(lines, func(line text.Line) bool { return line.Line == p[0].Line })].Text
}

// isTidy tells a list in small letters from a line of prose that has no full stop.
func isTidy(p passage, lines []text.Line) bool {
	s := summarize(p)
	hasCommas := strings.Count(lineOf(p, lines), ",") >= max(1, wordsOn(p[0])-2)
	return s.shortest == s.longest || s.words == len(p) || hasCommas
}

// mayHideClue reports whether the prose speaks of spelling other than to lead in to the list.
func mayHideClue(list passage, lines []text.Line) bool {
	mentions := 0
	for _, line := range lines {
		n := len(spelling().FindAllString(line.Text, 2))
		if mentions += n; mentions > 1 || n > 0 && line.Line > list[0].Line {
			return true
		}
	}
	return false
}

var (
	spelling = text.Pattern(`\b(spel|make|made|form)`)
	denial   = text.Pattern(`(?i)(not|n['’]t|never) (be )?(spel|make|made|form)[^.]*\.?$`)
)

// takeList plans a page's main list, and asks about each other passage that could be a clue.
func (im *importer) takeList(p plan, list passage, others []passage, lines []text.Line) error {
	start := slices.IndexFunc(lines, func(line text.Line) bool { return line.Line == list[0].Line })
	if above := lines[max(0, start-1)]; denial().MatchString(above.Text) {
		return above.Errorf(`the list may be of words that cannot be spelled; put "words:" or "not:" in place of %s`,
			text.Quote(above.Text))
	}
	aside := passage(im.headings(list, true))
	list = slices.DeleteFunc(list, func(line text.Line) bool { return slices.Contains(aside, line) })
	p.take("words", list)
	for _, other := range others {
		if isNoClue(other, list, lines) {
			aside = append(aside, other...)
		} else {
			im.askAbout(p, other)
		}
	}
	found, rest := text.Count(len(list.words()), "word"), "the other text"
	if isCapitals(list.words()[0]) {
		found += " in capitals"
	}
	if len(aside) > 0 {
		rest += ", and the capitals " + shortened(aside.words())
	}
	whole := text.Place{Source: im.in.Source}
	im.note(whole, "read as a page, with %s: %s", found, shortened(list.words()))
	im.note(whole, `set aside %s; a rule in the prose needs a line with a key, such as "omit: Q Z" or "not: FOWL"`,
		rest)
	return nil
}

// isNoClue holds for a title above the prose, and for stressed words that are too long for the blocks.
func isNoClue(other, list passage, lines []text.Line) bool {
	own, main := summarize(other), summarize(list)
	oneLength := main.shortest == main.longest
	if oneLength && own.shortest == main.shortest && own.longest == main.longest {
		return false
	}
	prose := lines[slices.IndexFunc(lines, func(line text.Line) bool { return isProse(line.Text) })]
	isTitle := other[len(other)-1].Line < prose.Line && own.words < main.words
	isSpelled := spelling().MatchString(lineOf(other, lines))
	return isTitle || oneLength && own.longest > main.longest && 2*own.words <= main.words && !isSpelled
}

func (im *importer) askAbout(p plan, other passage) {
	kind, words := topic("word"), shortened(other.words())
	if len(other.words()) > 1 {
		kind = "list"
	}
	switch im.choose(kind, other[0].Place, "what part "+words+" has in the puzzle",
		words+" can be spelled too", words+" cannot be spelled", words+" can be left out") {
	case 0:
		p.take("words", other)
	case 1:
		p.take("not", other)
	}
}

func (p plan) take(key string, from passage) plan {
	for _, line := range from {
		p[line.Line] = append(p[line.Line], taken{key, strings.Fields(line.Text)})
	}
	return p
}

func shortened(words []string) string {
	const mostShown = 40 // so that a note stays a few lines long
	if len(words) > mostShown {
		words = append(words[:mostShown:mostShown], "…")
	}
	return strings.Join(words, " ")
}

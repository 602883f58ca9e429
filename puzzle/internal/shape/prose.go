package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Proposal is the words that a page may be about. Prose is not interpreted, so a person is to see it first.
type Proposal struct {
	Words     []string
	At        text.Place // of the first
	Sentences bool       // whether the page has any
	// Plain says that the words are one run of one length, with no denial on their lines or leading into them.
	Plain bool
}

// A token is a word of a page.
type token struct {
	text.Line
	offset int  // in the page
	listed bool // it is not inside a sentence
}

var (
	pageWord = text.Pattern(`[\pL\pN][\pL\pM\pN]*(?:['’-][\pL\pN]+)*`)
	clause   = text.Pattern(`[^,;:|\t]+:?`)
	and      = text.Pattern(` (and|or) `)
	sentence = text.Pattern(`\p{Ll} \p{Ll}.*[.?!:]|\pL \pL+ \pL+ \pL+[.?!]`)
	stop     = text.Pattern(`[.?!]\s`)
)

// Propose returns the words in capitals of the commonest length or, failing that, the listed ones.
func Propose(lines []text.Line) (p Proposal) {
	const fewestInCapitals, longestPage = 2, 1 << 16
	var page strings.Builder
	var tokens []token
	for _, line := range lines {
		if page.Len()+len(line.Text) > longestPage {
			return Proposal{}
		}
		line.Text, _, _ = strings.Cut(Unwrap(line.Text), "# ")
		_, line.Text = cutPrefix(itemLetter, withoutMarker(line.Text))
		p.Sentences = p.Sentences || sentence().MatchString(line.Text)
		for _, part := range clause().FindAllString(and().ReplaceAllString(line.Text+" ", ", "), -1) {
			found := pageWord().FindAllString(part, -1)
			listed := isOneLength(found) && !strings.HasSuffix(part, ":")
			for _, word := range slices.DeleteFunc(found, text.IsNumber) {
				at := strings.Index(part, word)
				tokens = append(tokens, token{partOf(line, word), page.Len() + at, listed})
			}
			page.WriteString(part + " ")
		}
		page.WriteString("\n")
	}
	length := commonestLength(tokens)
	isClue := func(t token) bool { return styleOf(t.Text) == capitals && text.Length(t.Text) == length }
	if count(tokens, isClue) < fewestInCapitals {
		isClue = func(t token) bool { return t.listed && !isSingle(t.Text) }
	}
	for _, t := range tokens {
		if isClue(t) {
			p.Words = append(p.Words, t.Text)
		}
	}
	if first := slices.IndexFunc(tokens, isClue); first >= 0 {
		p.At = tokens[first].Place
		p.Plain = isOneLength(p.Words) && all(tokens[first:first+len(p.Words)], isClue) &&
			isUndisputed(lines, page.String(), tokens, first, first+len(p.Words)-1)
		// With no sentence, only words that are typed unlike the run can be told from it.
		isUnlike := func(t token) bool { return isClue(t) || !styleOf(t.Text).isLike(styleOf(p.Words[0])) }
		p.Plain = p.Plain && (p.Sentences || all(tokens, isUnlike))
	}
	return p
}

func commonestLength(tokens []token) (commonest int) {
	times := map[int]int{}
	for _, t := range tokens {
		if n := text.Length(t.Text); styleOf(t.Text) == capitals {
			if times[n]++; times[n] > times[commonest] {
				commonest = n
			}
		}
	}
	return commonest
}

// isUndisputed reports whether a run of tokens has no denial, and no word beside it that may belong to it.
func isUndisputed(lines []text.Line, page string, tokens []token, first, last int) bool {
	from, to := tokens[first], tokens[last]
	sentences := stop().Split(strings.TrimRight(page[:from.offset], ".?!: \n"), -1)
	near := sentences[len(sentences)-1]
	for _, line := range lines {
		if from.Line.Line <= line.Line && line.Line <= to.Line.Line {
			near += "\n" + line.Text
		}
	}
	mayBelong := func(at int, beside token) bool {
		if at < 0 || at >= len(tokens) {
			return false
		}
		apart := tokens[at].Line.Line - beside.Line.Line
		return styleOf(tokens[at].Text) == capitals && max(apart, -apart) < 2
	}
	return !denial().MatchString(near) && !mayBelong(first-1, from) && !mayBelong(last+1, to)
}

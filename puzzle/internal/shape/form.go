package shape

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A form is what every line of a list has beside its entries.
type form struct {
	marker  pattern // a bullet, a number or a letter; nil if there is none
	bullet  string  // the one that all have
	defined bool    // a word game's definition follows the word
	weighed bool
}

// Each marker captures its label.
var (
	// A bullet that could be a sign or a letter needs its space.
	bullet = text.Pattern(`^(?:([•·・◦‣⁃∙\x{f0b7}\x{f0a7}])[ \t]*|([-*+>‐‑–—−●○■□▪▫►▶→➢➤❖✓✔✗✘◻◼◽◾])[ \t]+)` +
		`(?:\[[ xX]\] +)?|^(?:\[[ xX]\]|[☐☑])([ \t])+`)
	mayBeBullet = text.Pattern(`^([o\p{So}\p{No}\p{Sm}]|\d\p{Me})[ \t]`)
	itemNumber  = text.Pattern(`^(?:\((\d+)\)|(\d+)[.):]|(\d+) [-–])[ \t]+|^(\d+)(?:[.)]\b|、)`)
	// The A. of "A. Lee" is an initial.
	itemLetter = text.Pattern(`^\(?(?:([a-z]|[ivx]+)[.)]|([A-Z]|[IVX]+)\))[ \t]+`)
	rowNumber  = text.Pattern(`^"?(\d+)"?[ \t,;|]+`)
	definition = text.Pattern(`^(\p{Lu}+)[ \t].*\[\p{Ll}.*\]`)
)

// cutPrefix returns what the pattern captures at the start of a line, and the rest.
func cutPrefix(p pattern, line string) (label, rest string) {
	if isPlain(line) {
		return "", line
	}
	m := p().FindStringSubmatch(line)
	if m == nil || strings.HasSuffix(m[0], ".") && startsWith(line[len(m[0]):], digits) { // 1.5 has none
		return "", line
	}
	return cmp.Or(m[1:]...), line[len(m[0]):]
}

// withoutMarker is for a line that stands alone, where no other can show its form.
func withoutMarker(line string) string {
	for _, marker := range []pattern{bullet, itemNumber} {
		_, line = cutPrefix(marker, line)
	}
	return line
}

func labelsOf(marker pattern, lines []text.Line) (labels []string) {
	for _, line := range lines {
		if label, _ := cutPrefix(marker, line.Text); label != "" {
			labels = append(labels, strings.ToLower(label))
		}
	}
	return labels
}

// countsUp reports whether labels run 1, 2 and so on, or from 0.
func countsUp(labels []string) bool {
	for i, label := range labels {
		if labels[0] != "0" {
			i++
		}
		if label != strconv.Itoa(i) {
			return false
		}
	}
	return labels != nil
}

// cutWeight splits "cat 90", "cat,90" or `"cat": 90`.
func cutWeight(line string) (entry, weight string) {
	for _, separators := range []string{spaces + ";|:", ","} { // in "cat 1,200", the space wins
		at := strings.LastIndexAny(line, separators)
		if at > 0 && isNumeric(line[at+1:]) && !isOnlyNumbers(line[:at]) {
			return strings.TrimRight(line[:at], spaces+commas+":"), line[at+1:]
		}
	}
	return line, ""
}

func isOnlyNumbers(line string) bool { return strings.Trim(line, digits+spaces+commas+`".`) == "" }

// findForm returns what most lines have. The others are then a title or a doubt.
func (l List) findForm(head []text.Line) (f form, _ error) {
	isMost := func(n int) bool { return n > 0 && 2*n >= len(head) }
	have := func(test func(string) bool) bool {
		return isMost(count(head, func(line text.Line) bool { return !isPlain(line.Text) && test(line.Text) }))
	}
	each := func(test func(string) bool) bool {
		return all(head, func(line text.Line) bool { return test(line.Text) })
	}
	bullets, numbers, rows := labelsOf(bullet, head), labelsOf(itemNumber, head), labelsOf(rowNumber, head)
	letters := strings.Join(labelsOf(itemLetter, head[:min(3, len(head))]), " ")
	isLoose := !l.Keyed && len(head) > 1
	switch {
	case isMost(len(bullets)):
		f.marker, f.bullet = bullet, bullets[len(bullets)/2]
	case isMost(len(numbers)) && (l.parts() || numbers[0] == "1" || numbers[0] == "0"):
		f.marker = itemNumber
	case strings.HasPrefix(letters, "a b"), strings.HasPrefix(letters, "i ii"):
		f.marker = itemLetter
	case isLoose && have(mayBeBullet().MatchString):
		return f, doubt(head[len(head)/2], "if %s starts with a bullet; write bullets as -", putKey(Phrases, head[0]))
	case !isLoose || len(rows) < max(2, len(head)-1) || have(isOnlyNumbers):
	case countsUp(rows) && (l.parts() || l.Weights || separatorOf(head) != 0):
		f.marker = rowNumber
	case l.Under != Phrases:
		return f, numberDoubt(head)
	}
	f.defined, f.weighed = have(definition().MatchString), l.Weights && !l.Keyed && have(hasWeight)
	hasColumns := func(line string) bool { return hasWeight(line) && len(cells(line)) == 1 && len(words(line)) > 2 }
	isUnclear := !l.Weights && each(hasWeight) || f.weighed && f.marker == nil && each(hasColumns)
	if isUnclear && isLoose && l.Under != Phrases {
		return f, numberDoubt(head)
	}
	return f, nil
}

func hasWeight(line string) bool {
	_, weight := cutWeight(line)
	return weight != ""
}

func numberDoubt(head []text.Line) error {
	return doubt(head[len(head)/2], `if all of %s is to be spelled; if not, give the columns a header, `+
		`such as "word,weight"`, columnFixes(head)...)
}

// cut returns a line's entries and weight, and reports whether the line has the form.
func (f form) cut(line string) (content, weight string, fits bool) {
	content, fits = line, true
	if f.marker != nil {
		var label string
		label, content = cutPrefix(f.marker, line+" ") // an item may be empty
		content = strings.TrimSpace(content)
		fits = label != "" && (f.bullet == "" || label == f.bullet)
	}
	if f.defined && !text.IsWord(content) {
		content, _ = cutPrefix(definition, content)
		fits = fits && content != ""
	}
	if f.weighed {
		content, weight = cutWeight(content)
		fits = fits && weight != "" && len(cells(content)) == 1
	}
	return content, weight, fits
}

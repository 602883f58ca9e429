package wordlist

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Affixes is what a Hunspell .aff file says of how to read its .dic. See hunspell(5).
type Affixes struct {
	Encoding string // of both files, or ""

	flagType string
	aliases  []string // the sets of flags that entries give by number; the first is their count
	noWord   []string // the flags of entries that never stand alone
	needs    []string // those of entries that need an affix
	idle     map[string][]idleAffix
}

// An idleAffix puts back what it strips, and so makes a word of a stem that needs an affix.
// Most French stems have one.
type idleAffix struct {
	condition *regexp.Regexp
	flags     string
}

// ReadAffixes reads an .aff file, which errors will call name. It finds the encoding even in a file not yet decoded.
func ReadAffixes(name string, r io.Reader) (*Affixes, error) {
	a, lines := &Affixes{idle: map[string][]idleAffix{}}, text.NewScanner(name, r)
	lines.Lenient = true
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		switch value := cell(fields, 1); cell(fields, 0) {
		case "SET":
			a.Encoding = value
		case "FLAG":
			a.flagType = value
		case "AF":
			a.aliases = append(a.aliases, value)
		case "FORBIDDENWORD", "ONLYINCOMPOUND":
			a.noWord = append(a.noWord, value)
		case "NEEDAFFIX", "PSEUDOROOT":
			a.needs = append(a.needs, value)
		case "PFX", "SFX":
			if added, flags, _ := strings.Cut(cell(fields, 3), "/"); added == cell(fields, 2) {
				anchored := map[string]string{"PFX": "^%s", "SFX": "%s$"}[fields[0]]
				condition, err := regexp.Compile(fmt.Sprintf(anchored, strings.ReplaceAll(cell(fields, 4), "-", `\-`)))
				if err != nil {
					return nil, lines.Place().Errorf("cannot read the affix's condition: %w", err)
				}
				a.idle[value] = append(a.idle[value], idleAffix{condition, flags})
			}
		}
	}
	return a, lines.Err()
}

func (a *Affixes) split(flags string) (each []string) {
	if n, err := strconv.Atoi(flags); err == nil && len(a.aliases) > 0 {
		flags = cell(a.aliases, n)
	}
	switch a.flagType {
	case "num":
		return strings.Split(flags, ",")
	case "long":
		for pair := range slices.Chunk([]rune(flags), 2) {
			each = append(each, string(pair))
		}
		return each
	}
	return strings.Split(flags, "")
}

func hasAny(flags, wanted []string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool { return slices.Contains(wanted, flag) })
}

// isWord reports whether a stem with these flags can stand alone.
func (a *Affixes) isWord(stem string, flags []string) bool {
	frees := func(s idleAffix) bool {
		return s.condition.MatchString(stem) && !hasAny(a.split(s.flags), slices.Concat(a.noWord, a.needs))
	}
	return !hasAny(flags, a.noWord) && (!hasAny(flags, a.needs) ||
		slices.ContainsFunc(flags, func(flag string) bool { return slices.ContainsFunc(a.idle[flag], frees) }))
}

// hunspellEntry has a stem, in which \/ is a slash, its flags, and fields after a tab or such as "po:noun".
var hunspellEntry = text.Pattern(`^((?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| +\w\w:.*)?$`)

// hunspellCount is the first line of such a file, which may have a remark.
var hunspellCount = text.Pattern(`^\x{feff}?\s*\d+([ \t]+#.*|\t.*|[ \t]*)\r?\n`)

// isHunspell looks for a count above stems that have flags, or that are in a file of that kind.
func (r *reader) isHunspell(content *bufio.Reader) bool {
	head, _ := content.Peek(content.Size()) // the reader will meet any error again
	hasStems := bytes.ContainsRune(head, '/') || strings.HasSuffix(r.source, ".dic")
	return r.Affixes != nil || hasStems && hunspellCount().Match(head)
}

func (r *reader) readHunspell(content io.Reader) error {
	r.note("read as a Hunspell dictionary; its affixes are not applied, so most inflections are missing")
	if r.Affixes == nil {
		r.note("without its .aff file, stems that are no words cannot be left out")
		r.Affixes = &Affixes{}
	}
	lines, dropped := text.NewScanner(r.source, content), 0
	for lines.Scan() {
		line, at := lines.Text(), lines.Place().Line
		parts := hunspellEntry().FindStringSubmatch(line)
		stem := strings.ReplaceAll(strings.TrimSpace(parts[1]), `\/`, "/")
		switch first, _, _ := strings.Cut(stem, " "); {
		case at == 1 && text.IsNumber(first), stem == "", line[0] == ' ', line[0] == '#': // the count, or a comment
		case !r.Affixes.isWord(parts[1], r.Affixes.split(parts[2])):
			dropped++
		default:
			if err := r.add(puzzle.Entry{Text: stem, Line: at}); err != nil {
				return err
			}
		}
	}
	if dropped > 0 {
		r.note("left out %s that its .aff file does not allow alone", text.Count(dropped, "stem"))
	}
	return lines.Err()
}

func cell(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

package wordlist

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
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
		fields := strings.Fields(string(lines.Bytes()))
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

func (r *reader) readHunspell() error {
	r.note("read as a Hunspell dictionary; its affixes are not applied, so most inflections are missing")
	if r.Affixes == nil {
		r.note("without its .aff file, stems that are no words cannot be left out")
		r.Affixes = &Affixes{}
	}
	r.findCapitals(func(line string) string { return hunspellEntry().FindStringSubmatch(line)[1] })
	dropped := 0
	err := r.each(func(line string) error {
		parts := hunspellEntry().FindStringSubmatch(line)
		if parts[1] == "" || line[0] == ' ' { // an indented line is a comment
			return nil
		}
		if !r.Affixes.isWord(parts[1], r.Affixes.split(parts[2])) {
			dropped++
			return nil
		}
		return r.add(strings.ReplaceAll(strings.TrimSpace(parts[1]), `\/`, "/"), 1)
	})
	if dropped > 0 {
		r.note("left out %s that its .aff file does not allow alone", text.Count(dropped, "stem"))
	}
	return err
}

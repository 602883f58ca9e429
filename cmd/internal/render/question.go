package render

import (
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Question shows how to settle one: a fix for each thing that the text may mean, or a command for the words of a page.
// That starts with args.
func (v View) Question(q *puzzle.Question, args []string) {
	const mostWords = 100 // a puzzle has fewer
	for _, fix := range q.Fixes {
		where := "at the start of"
		put, isLine := strings.CutSuffix(fix.Put, "\n")
		if isLine {
			where = "above"
		}
		v.notef("If %s, put %q %s line %d.", fix.If, put, where, fix.Line)
	}
	if len(q.Words) == 0 || len(q.Words) > mostWords {
		return
	}
	key := ""
	for line := range strings.Lines(q.Rules.String() + "words: " + text.Spaced(q.Words)) {
		if name, value, keyed := strings.Cut(line, ":"); keyed {
			key, line = name, value
		}
		switch value := strings.TrimSpace(line); {
		case key == string(puzzle.KeyFoldAccents):
			args = append(args, "--"+key)
		case value != "":
			args = append(args, "--"+key, value)
		}
	}
	command := "blocksat"
	for _, arg := range args {
		command += " " + shellQuoted(arg)
	}
	v.list("If it is these words, run this, with any that cannot be spelled under --not, and the text's rules as flags:",
		[]string{command})
}

// shellQuoted prefers double quotes, which every shell takes.
func shellQuoted(s string) string {
	switch {
	case text.IsWord(strings.NewReplacer("-", "", ".", "", "/", "", "=", "").Replace(s)):
		return s
	case strings.ContainsAny(s, "\"$`!\\"):
		return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
	}
	return `"` + s + `"`
}

package render

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/explain"
)

//go:embed sheet.css
var sheetStyle string

// BookletOptions say what a booklet has beside its puzzles and answers.
type BookletOptions struct {
	Instructions string // in place of the rules; each line is a paragraph
	Steps        bool
}

// A booklet is an HTML document in the making.
type booklet struct {
	strings.Builder
	BookletOptions
	view     View
	numbered bool
}

// add writes a line of markup. The arguments are text, and are escaped.
func (b *booklet) add(markup string, texts ...any) {
	escaped := make([]any, len(texts))
	for i, t := range texts {
		escaped[i] = html.EscapeString(text.Printable(fmt.Sprint(t)))
	}
	fmt.Fprintf(&b.Builder, markup+"\n", escaped...)
}

// Booklet returns an HTML document to print: a page for each of one or more sheets, and then all the answers.
func (v View) Booklet(sheets []job.Sheet, opts BookletOptions) []byte {
	b := &booklet{BookletOptions: opts, view: v, numbered: len(sheets) > 1}
	b.add("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")
	b.add(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	b.add("<title>%s</title>", commonTitle(sheets))
	b.WriteString("<style>\n" + sheetStyle + "</style>\n")
	for i, s := range sheets {
		b.question(i, s)
	}
	b.add("<section>\n<h1>%s</h1>", text.Plural(len(sheets), "Answer", "Answers"))
	b.add("<p class=\"aside\">The blocks may be in any order.</p>\n<div class=\"answers\">")
	for i, s := range sheets {
		b.answer(i, s)
	}
	b.add("</div>")
	if b.Steps {
		for i, s := range sheets {
			b.steps(i, s)
		}
	}
	b.add("</section>\n</html>")
	return []byte(b.String())
}

const untitled = "Letter Blocks"

func commonTitle(sheets []job.Sheet) string {
	for _, s := range sheets {
		if s.Puzzle.Title != sheets[0].Puzzle.Title {
			return untitled
		}
	}
	return cmp.Or(sheets[0].Puzzle.Title, untitled)
}

// name heads a puzzle, its answer and its steps.
func (b *booklet) name(i int, s job.Sheet) string {
	if b.numbered {
		return fmt.Sprint("Puzzle ", i+1)
	}
	return cmp.Or(s.Puzzle.Title, untitled)
}

func (b *booklet) answer(i int, s job.Sheet) {
	b.add("<div>\n<h2>%s</h2>", b.name(i, s))
	for block, faces := range s.Explanation.Layout {
		b.add(`<p><small>Block %s</small> %s</p>`, b.view.Numbers.Of(block), faces)
	}
	b.add("</div>")
}

func (b *booklet) steps(i int, s job.Sheet) {
	b.add("<div class=\"steps\">\n<h2>%s, step by step</h2>", b.name(i, s))
	if sizes := b.view.sizes(s.Explanation); sizes != "" {
		b.add("<p>%s</p>", sizes)
	}
	for n, step := range s.Explanation.Steps {
		b.view.walk(step, explain.Label("", n), 0, func(label string, depth int, sentence string) {
			b.add(`<p style="--depth: %s"><b>%s.</b> %s</p>`, depth, label, sentence)
		})
	}
	b.add("</div>")
}

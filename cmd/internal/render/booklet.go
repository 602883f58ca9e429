package render

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

//go:embed sheet.css
var sheetStyle string

// BookletOptions say what a booklet has beside its puzzles and answers.
type BookletOptions struct {
	Instructions string // in place of the rules; each line is a paragraph
	Steps        bool
	Only         Part // empty means both
}

// A Part is one half of a booklet.
type Part string

// The pupils have the one, and the teacher the other.
const (
	Puzzles Part = "puzzles"
	Answers Part = "answers"
)

// Generated says which names are not clues, and how to get more puzzles.
func (v View) Generated(r *job.GenerateResult) {
	var names []string
	for _, g := range r.Puzzles {
		if g.NoClue != "" {
			names = append(names, fmt.Sprintf("%s (%s)", g.Name, g.NoClue))
		}
	}
	if names != nil {
		v.list("These names cannot be clues, so each is only in its puzzle's title:", names)
	}
	if len(r.Puzzles) > 1 {
		v.remark(fmt.Sprint("the next booklet starts at seed ", r.NextSeed))
	}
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
// Blocks are numbered from 1, unless the view has numbers for them.
func (v View) Booklet(sheets []job.Sheet, opts BookletOptions) []byte {
	if v.Numbers == nil {
		v.Numbers = puzzle.Numbering{1}
	}
	b := &booklet{BookletOptions: opts, view: v, numbered: len(sheets) > 1}
	b.add("<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")
	b.add(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	b.add("<title>%s</title>", commonTitle(sheets))
	b.WriteString("<style>\n" + sheetStyle + "</style>\n")
	if b.Only != Answers {
		for i, s := range sheets {
			b.question(i, s)
		}
	}
	if b.Only != Puzzles {
		b.answers(sheets)
	}
	b.add("</html>")
	return []byte(b.String())
}

func (b *booklet) answers(sheets []job.Sheet) {
	b.add("<section>\n<h1>%s</h1>", text.Plural(len(sheets), "Answer", "Answers"))
	b.add("<p class=\"aside\">The blocks may be in any order. Any ? is a blank face.</p>\n<div class=\"answers\">")
	for i, s := range sheets {
		b.answer(i, s)
	}
	b.add("</div>")
	if b.Steps {
		for i, s := range sheets {
			b.steps(i, s)
		}
	}
	b.add("</section>")
}

func commonTitle(sheets []job.Sheet) string {
	for _, s := range sheets {
		if s.Puzzle.Title != sheets[0].Puzzle.Title {
			return job.Untitled
		}
	}
	return cmp.Or(sheets[0].PupilsTitle(), job.Untitled)
}

// name heads a puzzle, its answer and its steps.
func (b *booklet) name(i int, title string) string {
	if b.numbered {
		return strings.TrimSuffix(fmt.Sprintf("Puzzle %d: %s", i+1, title), ": ")
	}
	return cmp.Or(title, job.Untitled)
}

func (b *booklet) answer(i int, s job.Sheet) {
	b.add("<div>\n<h2>%s</h2>\n<small>%s</small>", b.name(i, s.Puzzle.Title), Difficulty(s.Explanation))
	for block, faces := range s.Explanation.Layout {
		b.add(`<p><small>Block %s</small> %s</p>`, b.view.Numbers.Of(block), faces)
	}
	b.add("</div>")
}

func (b *booklet) steps(i int, s job.Sheet) {
	b.add("<div class=\"steps\">\n<h2>%s, step by step</h2>", b.name(i, s.PupilsTitle()))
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

package render

import (
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const (
	markup     = `</title><script>alert("&%s")</script>`
	tinyPuzzle = "faces: 2\nalphabet: A B C D\nwords: AB BC\n"
)

func sheetOf(t *testing.T, file string) job.Sheet {
	t.Helper()
	p, err := puzzle.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	e, err := explain.Explain(t.Context(), p, 0, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return job.Sheet{Puzzle: p, Explanation: e}
}

func TestBooklet(t *testing.T) {
	s := sheetOf(t, tinyPuzzle)
	s.Puzzle.Title = markup
	opts := BookletOptions{Instructions: markup, Steps: true}
	page := string(View{Numbers: []int{1}}.Booklet([]job.Sheet{s, s}, opts))
	questions, answers, _ := strings.Cut(page, "<h1>Answers</h1>")
	for _, unwanted := range []string{"<script", "%!", "lock 0", "(0)", "There are 2 blocks"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the booklet has %q", unwanted)
		}
	}
	if strings.Contains(questions, "A C") || strings.Count(answers, "<small>Block 1</small> A C") != 2 {
		t.Errorf("the answers are not together at the back of\n%s", page)
	}
}

func TestSheetStatesEveryRule(t *testing.T) {
	for file, want := range map[string]string{
		tinyPuzzle:                                   "Each of the letters A B C D is on exactly one face. Each word",
		tinyPuzzle + "not: AC":                       "cannot be spelled</h2>\n<ul class=\"words\">\n<li>AC",
		tinyPuzzle + "known: A C":                    "of its own</h2>\n<ul class=\"words\">\n<li>A C",
		"faces: 2\nomit: Q\nwords: AB BC":            "letters A B C is on exactly one face. 1 face is blank.",
		"faces: 2\nturn: 6 9\nwords: A6 B9":          "6/9 A B is on exactly one face. Letters joined by /",
		"faces: 2\ntiles: Qu\nwords: QUA QUB":        "A B [Qu] is on exactly one face. Letters in brackets",
		"faces: 1 2\nalphabet: A B C\nwords: AB AC ": "of 1 and 2 faces.",
	} {
		page := string(View{}.Booklet([]job.Sheet{sheetOf(t, file)}, BookletOptions{}))
		if !strings.Contains(page, want) {
			t.Errorf("%q is not in\n%s", want, page)
		}
	}
}

func TestGrid(t *testing.T) {
	e := sheetOf(t, tinyPuzzle).Explanation
	const want = "             A B C D\n    block 0  # x . .\n    block 1  x # x .\n"
	plain, coloured := View{}.grid(e, 0), View{Colour: true}.grid(e, 0)
	if plain != want || !strings.Contains(coloured, "\x1b[") {
		t.Errorf("got\n%s\n%q", plain, coloured)
	}
}

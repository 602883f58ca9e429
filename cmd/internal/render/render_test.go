package render

import (
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const hostileTitle = `</title><script>alert("&")</script>`

func TestSheetAndGrid(t *testing.T) {
	p := &puzzle.Puzzle{Title: hostileTitle, Faces: []int{2}, Alphabet: puzzle.Word("ABCD").Letters(), Words: []puzzle.Word{"AB", "BC"}}
	e, err := explain.Explain(t.Context(), p, 0, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	question, answer, _ := strings.Cut(string(HTML([]Sheet{{p, e}})), "</section>")
	if strings.Contains(question+answer, "<script") || strings.Contains(question, "<span>A") || !strings.Contains(answer, "<span>A") {
		t.Errorf("got\n%s\n%s", question, answer)
	}
	const want = "             A B C D\n    block 0  # x . .\n    block 1  x # x .\n"
	if plain, coloured := Grid(e, 0, false), Grid(e, 0, true); plain != want || !strings.Contains(coloured, "\x1b[") {
		t.Errorf("got\n%s\n%q", plain, coloured)
	}
}

package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const hostileTitle = `</title><script>alert("&")</script>`

func texts(t *testing.T, svg []byte) (found []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok {
			found = append(found, string(data))
		}
	}
}

func TestPages(t *testing.T) {
	p, err := puzzle.Parse("turn: d p\nwords: pan")
	if err != nil {
		t.Fatal(err)
	}
	p.Title = hostileTitle + "\x00"
	layout, err := puzzle.ParseLayout("PBCEFG AHIJKL N?? MOQRST UVWXYZ 012345", p)
	if err != nil {
		t.Fatal(err)
	}
	paper, _ := PaperNamed("letter")
	pages := Craft{Puzzle: p, Layout: layout, Paper: paper, Edge: 25}.Pages()
	var all []string
	for _, page := range pages {
		if all = append(all, texts(t, page)...); !bytes.Contains(page, []byte(`width="215.9mm" height="279.4mm" viewBox="0 0 215.9 279.4"`)) {
			t.Errorf("the page is not measured in millimetres: %.200s", page)
		}
	}
	for _, want := range []string{hostileTitle + `\x00`, "d", "turns to p", "a", "B", "Block 2, 3 faces", "Block 5"} {
		if !slices.Contains(all, want) || len(pages) != 2 {
			t.Errorf("%q is not on the %d pages", want, len(pages))
		}
	}
}

// Folding glues the outline's sides in pairs, and each pair needs exactly one tab.
func TestEachSeamHasOneTab(t *testing.T) {
	for _, seam := range [][2]int{{0, 7}, {1, 2}, {3, 6}, {4, 5}, {8, 11}, {9, 10}, {12, 13}} {
		if cubeOutline[seam[0]].tab == cubeOutline[seam[1]].tab {
			t.Errorf("sides %v", seam)
		}
	}
}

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

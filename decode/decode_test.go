package decode_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// model makes true the cells that are named as "A0".
func model(e *encode.Encoding, cells ...string) cnf.Model {
	m := make(cnf.Model, e.Formula.Vars()+1)
	for _, cell := range e.Cells {
		m[cell.Lit] = slices.Contains(cells, fmt.Sprint(cell.Face, cell.Block))
	}
	return m
}

func encoded(t *testing.T, text string, opts encode.Options) *encode.Encoding {
	t.Helper()
	e, err := encode.Layout(t.Context(), cases.Parse(t, text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestLayoutPadsBlocksAndJudgesNothing(t *testing.T) {
	e := encoded(t, "faces: 1 3\nturn: 6 9\nwords: A6 B", encode.Options{})
	got := decode.Layout(e, model(e, "A 0", "B 0", "6/9 1")).String()
	if want := "Block 0: A B\nBlock 1: 6/9 ? ?\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpelling(t *testing.T) {
	set, err := puzzle.ParseLayout("[Qu]Q UI IT", nil)
	if err != nil {
		t.Fatal(err)
	}
	e, err := encode.Word(set, "qui")
	if err != nil {
		t.Fatal(err)
	}
	for want, cells := range map[string][]string{
		"Q:0 U:1 I:2": {"Q 0", "U 1", "I 2"}, "[Qu]:0 I:1": {"[Qu] 0", "I 1"}, "": {"Q 0", "I 1"},
	} {
		got, err := decode.Spelling(e, model(e, cells...), e.Word.LettersWith(nil))
		if got.String() != want || (err != nil) != (want == "") {
			t.Errorf("%v: got %q, %v; want %q", cells, got, err, want)
		}
	}
	if layout := decode.Layout(e, nil); layout != nil {
		t.Errorf("a spelling has the layout %v", layout)
	}
}

func TestCoreNamesOnlyRules(t *testing.T) {
	e := encoded(t, "words: AB CD\nnot: AC", encode.Options{Selectors: true})
	last := e.Selectors[e.Selected[len(e.Selected)-1]]
	got := decode.Core(e, []cnf.Lit{e.Cells[0].Lit, last})
	if want := []puzzle.Rule{{Key: puzzle.KeyNot}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

package encode_test

import (
	"testing"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
)

// Each file has just the clauses that its comments name, so only a guard can refuse its claim.
func TestClaimsThatDoNotFollowFromTheirClauses(t *testing.T) {
	const plain, repeating = "faces: 2\nwords: AB CD", "faces: 2\nrepeats: yes\nwords: AB CB"
	for name, test := range map[string]struct {
		source, excluded string
		opts             encode.Options
		faithful         bool
	}{
		"a layout":               {plain, "AC BD", encode.Options{}, true},
		"a full layout":          {repeating, "AC AB", encode.Options{}, true},
		"one that does not fit":  {plain, "AB CD", encode.Options{}, false},
		"one with a blank":       {repeating, "AC B?", encode.Options{}, false},
		"one with a wild face":   {plain, "A* B*", encode.Options{}, false},
		"one order of many":      {plain, "AC BD", encode.Options{Symmetry: encode.AllOrders}, false},
		"no layout":              {repeating + "\neach: at most 1 of A B C", "", encode.Options{}, true},
		"no layout that is full": {repeating + "\neach: at most 1 of A B C", "", encode.Options{Full: true}, false},
	} {
		p := cases.Parse(t, test.source)
		e := mustEncode(t, p, test.opts)
		if test.excluded != "" {
			layout, err := puzzle.ParseLayout(test.excluded, p)
			if err != nil {
				t.Fatal(err)
			}
			e.Exclude(layout)
		}
		e, _ = throughDIMACS(t, e)
		if claim, err := e.Claim(t.Context()); claim.Faithful != test.faithful || claim.Outdated || err != nil {
			t.Errorf("%s: got %+v, %v", name, claim, err)
		}
	}
}

func TestNoFormulaIsFaithfulToAPlainlyImpossiblePuzzle(t *testing.T) {
	e := mustEncode(t, cases.Parse(t, "words: AB"), encode.Options{})
	e.Puzzle = cases.Parse(t, "blocks: 2\nwords: AB AA")
	e, _ = throughDIMACS(t, e)
	if claim, err := e.Claim(t.Context()); claim.Faithful || err != nil {
		t.Errorf("got %+v, %v", claim, err)
	}
}

func TestAFormulaGrowsWithAWordsLengthAndNotItsSplits(t *testing.T) {
	clauses := func(tiles string) int {
		p := cases.Parse(t, "blocks: 20\nwords: ABCDEFGHIJKLMNOPQRST\ntiles: "+tiles)
		return mustEncode(t, p, encode.Options{Symmetry: encode.AnyLayout}).Formula.Len()
	}
	if few, many := clauses("ab cd ef gh ij"), clauses("ab cd ef gh ij kl mn op qr st"); many > 2*few {
		t.Errorf("32 splits take %d clauses, and 1,024 take %d", few, many)
	}
}

package design_test

import (
	"context"
	"errors"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/lists"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// The patience is counted work, and is too little for a SAT solver or a weaker local search.
func TestTightListsAreProved(t *testing.T) {
	for _, test := range []struct {
		list, rules string
		blocks      int
	}{
		{"tight-7", "", 7},
		{"tight-8", "", 8},
		{"refute-7", "", 8},
		{"refute-7", "not: QQ", 8},
		{"refute-7", "known: Q E", 8},
		{"except", "except: 1", 6},
	} {
		words, err := lists.Files.ReadFile(test.list + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		p := read(t, "repeats: yes\n"+string(words)+test.rules)
		r, err := design.Fewest(t.Context(), p, solve.Options{Patience: 3e9}, nil)
		if err != nil || len(r.Layout) != test.blocks || !r.Optimal() {
			t.Errorf("%+v: got %+v, %v", test, r, err)
		}
	}
}

// A context that ends while a dictionary is read leaves no layout to settle for.
func TestFillStopsWhilePreparing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	owned := puzzle.Layout{{{"A"}, nil}, {{"B"}, nil}}
	wishes := []design.Entry{{Word: "CD", Weight: 1}}
	_, err := design.Fill(ctx, &puzzle.Puzzle{Repeats: true}, owned, wishes, solve.Options{}, nil)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

package engine

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// keys lists up to five layouts, and gives the work that took.
func keys(t *testing.T, m method, p *problem.Problem) (list []string, spent int64) {
	t.Helper()
	watched := work.Watched(t.Context(), func(amount int64) { spent += amount })
	err := m(watched, question{Problem: p}, func(layout puzzle.Layout) bool {
		list = append(list, p.Key(p.Placement(layout)))
		return len(list) < 5
	})
	if err != nil {
		t.Fatal(err)
	}
	return list, spent
}

func TestASoleRivalLeavesTheLayoutsOfDirectSearch(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	e, shape := newEngine(Auto, counting), planted.Shape{Blocks: 6, Faces: 6, Shortest: 4, Longest: 4}
	counts := map[int]int{}
	for seed := range uint64(40) {
		hidden := planted.New(shape, shape.WordsAt(1+float64(seed%4)/4), seed)
		p, err := problem.Possible([]*puzzle.Puzzle{hidden.Puzzle, hidden.Puzzle, hidden.WithSlip()}[seed%3])
		if err != nil {
			continue
		}
		runtime.GOMAXPROCS(1 + int(seed%2))
		want, _ := keys(t, e.bySearch, p)
		// The rival runs to its end after the first turn.
		got, _ := keys(t, turns{Engine: e, rival: (*Engine).soleBySAT, headStart: -1e15, mostLayouts: 1}.take, p)
		if !slices.Equal(got, want) {
			t.Errorf("seed %d: got %q, want %q", seed, got, want)
		}
		counts[min(len(want), 2)]++
	}
	if min(counts[0], counts[1], counts[2]) < 3 {
		t.Errorf("the numbers of layouts came up %v times", counts)
	}
}

// refuter says at once that there is no layout.
var refuter = func(*Engine, context.Context, question, Visitor) error { return nil }

func TestTheRivalEndsALongSearchAfterTheHeadStart(t *testing.T) {
	shape := planted.Shape{Blocks: 12, Faces: 10, Shortest: 4, Longest: 4}
	p, err := problem.Possible(planted.New(shape, shape.WordsAt(1), 1).WithSlip())
	if err != nil {
		t.Fatal(err)
	}
	both := turns{Engine: newEngine(Auto, counting), rival: refuter, headStart: rivalAfter, mostLayouts: 1}
	if list, spent := keys(t, both.take, p); !hasRival(p) || list != nil || spent < rivalAfter || spent > 2*rivalAfter {
		t.Errorf("got %q after %d", list, spent)
	}
}

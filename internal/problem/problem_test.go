package problem_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/cases"
)

func numbered(t *testing.T, text string) *problem.Problem {
	t.Helper()
	p, err := problem.New(cases.Parse(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestNumbering(t *testing.T) {
	p := numbered(t, "repeats: yes\ntiles: Qu\nturn: A V\nknown: B\nknown: B V\nwords: QUAV AB\nnot: BB BBBB")
	got := fmt.Sprint(p.Faces, p.Words, p.Not, p.Known, p.Copies())
	if want := "[A/V B [Qu]] [[2 0 0] [0 1]] [[[1 1]] []] [[1] [1 0]] [2 2 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachFeatureIsSeen(t *testing.T) {
	for text, feature := range map[string]problem.Features{
		"repeats: yes": problem.Repeats, "not: AC": problem.NotWords,
		"known: A": problem.KnownBlocks, "faces: 2 3": problem.UnevenBlocks,
	} {
		if p := numbered(t, "words: AB CD\n"+text); !p.Within(feature) || p.Within(^feature) {
			t.Errorf("%q is not just the feature %b", text, feature)
		}
	}
}

func TestKeyIgnoresOnlyTheOrderOfEqualBlocks(t *testing.T) {
	for _, repeats := range []string{"yes", "no"} {
		p := numbered(t, "faces: 2 2 3\nwords: ABC\nrepeats: "+repeats)
		key := p.Key(problem.Placement{1, 2, 4})
		if key != p.Key(problem.Placement{2, 1, 4}) || key == p.Key(problem.Placement{4, 2, 1}) {
			t.Errorf("with repeats: %s", repeats)
		}
	}
}

func TestPlacementUndoesLayout(t *testing.T) {
	p := numbered(t, "faces: 3 2\nrepeats: yes\nwords: AB C")
	on := problem.Placement{3, 2, 1}
	layout := p.Layout(on)
	slices.Reverse(layout)
	if got := p.Placement(layout); !slices.Equal(got, on) {
		t.Errorf("got %v, want %v", got, on)
	}
}

func TestCliques(t *testing.T) {
	p := numbered(t, "words: XYZ AB AC AD BC BD CD DX")
	g := p.Graph()
	if got := slices.Sorted(slices.Values(g.Clique())); fmt.Sprint(got) != "[0 1 2 3]" {
		t.Errorf("the clique is %v", got)
	}
	var triangles []string
	g.Cliques(p.EveryLetter(), 3, 1000, func(clique []problem.Letter) bool {
		triangles = append(triangles, fmt.Sprint(clique))
		return true
	})
	if got := fmt.Sprint(triangles); got != "[[0 1 2] [0 1 3] [0 2 3] [1 2 3] [4 5 6]]" {
		t.Errorf("the triangles are %s", got)
	}
}

// Taken in order, A and B would make a clique, and leave C and D one each.
func TestPartitionImprovesOnItsFirstRound(t *testing.T) {
	p := numbered(t, "words: AB AC BD")
	for rounds, want := range map[int]int{1: 3, 10: 2} {
		if got := p.Graph().Partition(p.EveryLetter(), rounds); len(got) != want || len(slices.Concat(got...)) != 4 {
			t.Errorf("%d rounds give %v", rounds, got)
		}
	}
}

package job

import (
	"testing"

	"github.com/blocksat/blocksat/puzzle"
)

func TestKnownLinesKeepTheirOrder(t *testing.T) {
	p := &puzzle.Puzzle{Known: [][]puzzle.Letter{{"Z"}, {"Z", "A"}, {"M"}}}
	layout := puzzle.Layout{{{"A"}, {"Z"}}, {{"B"}}, {{"M"}}, {{"Y"}, {"Z"}}}
	want := puzzle.Layout{layout[3], layout[0], layout[2], layout[1]}
	if got := inKnownOrder(p, layout); got.String() != want.String() {
		t.Errorf("got\n%s", got)
	}
}

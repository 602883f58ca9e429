package job

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

// A Grid is where a person works a puzzle, with a mark for a letter and a block at a time.
// The blocks have whatever numbers that person gives them, but for those of the known lines.
type Grid struct {
	Letters []puzzle.Face
	Blocks  int
	Given   []explain.Fact // the known lines, on the first blocks

	puzzle *puzzle.Puzzle
}

// Placed letters narrow the search, but letters that are ruled out are only tried on layout after
// layout. This many take about a second, and a puzzle that is set to be solved has just one.
const mostLayoutsTried = 20_000

var errTooOpen = errors.New("the puzzle has too many layouts to check these marks; place some more letters")

// NewGrid returns the empty grid of a puzzle.
func NewGrid(p *puzzle.Puzzle) (*Grid, error) {
	if p.Repeats {
		return nil, errors.New("the grid puts each letter on one block, so it cannot hold a puzzle with repeats")
	}
	for w, choice := range p.Choices() {
		if choice.Splits != nil && p.Except == 0 {
			return nil, fmt.Errorf("the grid needs one way to spell %s; write [Qu] in a word to insist on a tile",
				p.Words[w])
		}
	}
	g := &Grid{Letters: p.Required(), Blocks: len(p.Sizes()), Given: []explain.Fact{}, puzzle: p}
	for block, line := range p.Known {
		for _, l := range line {
			g.Given = append(g.Given, explain.Fact{Letter: g.Row(l), Block: block, On: true})
		}
	}
	return g, nil
}

// Row returns what marks call the face that shows a letter.
func (g *Grid) Row(l puzzle.Letter) string { return faceWith(g.Letters, l).String() }

// faceWith returns the face that shows a letter, or else one with just that letter.
func faceWith(faces []puzzle.Face, l puzzle.Letter) puzzle.Face {
	for _, face := range faces {
		if slices.Contains(face, l) {
			return face
		}
	}
	return puzzle.Face{l}
}

// indexOfRow returns the place of the face that marks call so, or -1.
func indexOfRow(faces []puzzle.Face, row string) int {
	return slices.IndexFunc(faces, func(face puzzle.Face) bool { return face.String() == row })
}

// A Marking is the verdict on some marks.
type Marking struct {
	Wrong []explain.Fact // marks that cannot all be right, of which none can be left out
	Left  int            // letters still to place

	marks  []explain.Fact
	layout puzzle.Layout // one that agrees with the marks, in the grid's order
}

// Check judges the marks. If the puzzle itself has no layout, that is the error.
func (g *Grid) Check(ctx context.Context, env Env, marks []explain.Fact) (*Marking, error) {
	marks = slices.DeleteFunc(slices.Clone(marks), func(m explain.Fact) bool { return slices.Contains(g.Given, m) })
	layout, err := g.fit(ctx, env, marks)
	if !errors.Is(err, puzzle.ErrNoSolution) {
		m := &Marking{Left: len(g.Letters), marks: slices.Concat(g.Given, marks), layout: layout}
		for _, mark := range m.marks {
			if mark.On {
				m.Left--
			}
		}
		return m, err
	}
	if _, err := g.fit(ctx, env, nil); err != nil {
		return nil, err
	}
	wrong, err := minimal.Subset(marks, func(marks []explain.Fact) ([]explain.Fact, bool, error) {
		_, err := g.fit(ctx, env, marks)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return marks, true, nil
		}
		if errors.Is(err, errTooOpen) {
			return nil, false, nil // a mark stays unless it is proved to be spare
		}
		return nil, false, err
	})
	return &Marking{Wrong: wrong}, err
}

// withKnown returns the puzzle with the placed letters as its known lines.
func (g *Grid) withKnown(marks []explain.Fact) (*puzzle.Puzzle, error) {
	lines := make([][]puzzle.Letter, g.Blocks)
	for _, m := range marks {
		row := indexOfRow(g.Letters, m.Letter)
		if row < 0 || m.Block < 0 || m.Block >= g.Blocks {
			return nil, errors.New("a mark is outside the grid")
		}
		if m.On {
			lines[m.Block] = append(lines[m.Block], g.Letters[row][0])
		}
	}
	p := *g.puzzle
	p.Known = slices.DeleteFunc(lines, func(line []puzzle.Letter) bool { return len(line) == 0 })
	return &p, nil
}

// fit returns a layout that agrees with the given marks and these, in the grid's order.
func (g *Grid) fit(ctx context.Context, env Env, marks []explain.Fact) (puzzle.Layout, error) {
	marks = slices.Concat(g.Given, marks)
	p, err := g.withKnown(marks)
	if err != nil {
		return nil, err
	}
	tried := 0
	for layout, err := range solve.All(ctx, p, env.Options) {
		if err != nil {
			return nil, err
		}
		if numbered := numberBlocks(layout, marks); numbered != nil {
			return numbered, nil
		}
		tried++
		if tried == mostLayoutsTried {
			return nil, errTooOpen
		}
	}
	return nil, &puzzle.NoSolutionError{Searched: true}
}

// numberBlocks returns the layout in an order that agrees with the marks, or nil.
func numberBlocks(layout puzzle.Layout, marks []explain.Fact) puzzle.Layout {
	return layout.Ordered(len(layout), func(n int, block puzzle.Block) bool {
		forbids := func(m explain.Fact) bool { return m.Block == n && (indexOfRow(block, m.Letter) >= 0) != m.On }
		return !slices.ContainsFunc(marks, forbids)
	})
}

// Help gives the steps to one more letter or, as a nudge, only where to look, in the grid's numbers.
// The marks must be right. They do not say which block has which size, so the steps take an order that fits them.
func (g *Grid) Help(ctx context.Context, env Env, m *Marking, nudge bool) (*explain.Explanation, error) {
	goal := explain.Goal{Letters: 1, Nudge: nudge, Marks: m.marks, Layout: m.layout}
	if len(m.marks) == 0 {
		goal.Layout = nil
	}
	return explain.Reach(ctx, g.puzzle, goal, env.Options)
}

package engine

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// A Gate checks the layouts of one puzzle on their way to a caller, and puts them in the standard order.
type Gate struct {
	*problem.Problem
	checker *puzzle.Checker
}

// NewGate fails as [problem.Possible] does.
func NewGate(source *puzzle.Puzzle) (*Gate, error) {
	p, err := problem.Possible(source)
	if err != nil {
		return nil, err
	}
	checker, err := puzzle.NewChecker(source)
	return &Gate{p, checker}, err
}

// Check returns an error if the layout breaks a rule.
func (g *Gate) Check(layout puzzle.Layout) error {
	if violations := g.checker.Check(layout); len(violations) > 0 {
		return fmt.Errorf("the checker refuses the solver's layout: %w", violations[0].Reason)
	}
	return nil
}

// Arrange returns a checked layout in standard order, without the letters outside its core that no quota needs.
func (g *Gate) Arrange(layout puzzle.Layout) puzzle.Layout {
	if len(g.Elective) > 0 {
		on := g.Placement(layout)
		core := g.Core(on)
		isInCore := func(l problem.Letter) bool { return core[l] != 0 }
		layout = g.trimByChecker(on, slices.DeleteFunc(slices.Clone(g.Elective), isInCore))
	}
	return g.checker.Arrange(layout)
}

// Pass checks a layout and arranges it.
func (g *Gate) Pass(layout puzzle.Layout) (puzzle.Layout, error) {
	if err := g.Check(layout); err != nil {
		return nil, err
	}
	return g.Arrange(layout), nil
}

// PassTrimmed is Pass, but it blanks all the faces that nothing needs.
func (g *Gate) PassTrimmed(layout puzzle.Layout) (puzzle.Layout, error) {
	layout, err := g.Pass(layout)
	if err != nil || !g.Repeats && len(g.Elective) == 0 {
		return layout, err
	}
	on, letters := g.Placement(layout), g.Elective
	if g.Repeats {
		if search.Trim(g.Problem, on) { // by matching, which is quicker than the checker
			return g.Pass(g.Layout(on))
		}
		letters = g.EveryLetter()
	}
	return g.Pass(g.trimByChecker(on, letters))
}

// trimByChecker is slow, but right for any rule. Under a quota, one face that goes can free another.
func (g *Gate) trimByChecker(on problem.Placement, letters []problem.Letter) puzzle.Layout {
	for trimmed := true; trimmed; {
		trimmed = false
		for _, l := range slices.Backward(letters) {
			for b := range on[l].All() {
				on[l] &^= problem.Block(b)
				if g.Check(g.Layout(on)) == nil {
					trimmed = true
				} else {
					on[l] |= problem.Block(b)
				}
			}
		}
	}
	return g.Layout(on)
}

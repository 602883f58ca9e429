package job

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A CheckResult says whether a proposed layout fits a puzzle.
type CheckResult struct {
	Fits       bool        `json:"fits"`
	Violations []Violation `json:"violations"`
	Shown                  // its Answer has the blank faces, and is nil unless the layout fits

	Redrawn bool `json:"-"` // the puzzle has no rules, so the set is just shown
}

// A Violation is one way in which the layout breaks the puzzle.
type Violation struct {
	Key    puzzle.Key      `json:"key"`
	Rule   string          `json:"rule"`
	Reason puzzle.Sentence `json:"reason"`
}

// redrawn returns a set as the answer to a puzzle with no words, and so with those of its own record.
func redrawn(p *puzzle.Puzzle, set puzzle.Set) *CheckResult {
	a := &Answer{Puzzle: p.After(set.Record), Layout: set.Layout}
	if set.Record != nil {
		a.Puzzle.Repeats = a.Puzzle.Repeats && set.Record.Repeats
	}
	if len(a.Puzzle.Faces) == 1 {
		a.Layout = Padded(a.Layout, a.Puzzle.Faces)
	}
	return &CheckResult{Fits: true, Violations: []Violation{}, Shown: Shown{Answer: a}, Redrawn: true}
}

// Check tests a layout, and with why adds the cheat sheet. With no words, the set's own size is the default.
func Check(p *puzzle.Puzzle, set puzzle.Set, why bool) (*CheckResult, error) {
	if len(p.Words) > 0 {
		return check(p, set, why)
	}
	largest, sized := slices.Max(Sizes(set.Layout)), *p
	if len(p.Faces) == 0 {
		sized.Faces = []int{largest}
	}
	if !isSized(p) {
		sized.Blocks = len(set.Layout)
	}
	isJustShown := len(p.Rules()) == 0 && !isSized(p)
	if isJustShown && p.Repeats && largest <= sized.Faces[0] {
		return redrawn(p, set), nil // it may be past the limits of a puzzle
	}
	r, err := check(&sized, set, why)
	if err == nil && r.Fits && isJustShown {
		return redrawn(p, set), nil
	}
	return r, err
}

func check(p *puzzle.Puzzle, set puzzle.Set, why bool) (*CheckResult, error) {
	layout := set.Layout
	if set.Record != nil {
		p = p.After(&puzzle.Puzzle{Faces: set.Record.Faces, Turn: set.Record.Turn, Tiles: set.Record.Tiles})
	}
	if set.Record != nil && len(set.Record.Words) > 0 && !isSized(p) {
		p.Blocks = len(layout) // the record shows that the set is whole
	}
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		return nil, err
	}
	r := &CheckResult{Violations: []Violation{}}
	for _, v := range checker.Check(layout) {
		r.Violations = append(r.Violations, Violation{v.Rule.Key, p.Describe(v.Rule), v.Reason})
	}
	if r.Fits = len(r.Violations) == 0; r.Fits {
		r.Shown = (&Answer{Puzzle: p, Layout: withBlanks(layout, p.Sizes())}).shown(why)
	} else if why {
		r.Words = (&Answer{Puzzle: p, Layout: layout}).CheatSheet()
	}
	return r, nil
}

// withBlanks gives back the blank faces that a fitting layout was typed without.
func withBlanks(layout puzzle.Layout, sizes []int) puzzle.Layout {
	slices.Sort(sizes)
	order := make([]int, len(layout))
	for b := range order {
		order[b] = b
	}
	slices.SortStableFunc(order, func(x, y int) int { return len(layout[x]) - len(layout[y]) })
	whole := make(puzzle.Layout, len(layout))
	for rank, b := range order {
		whole[b] = padded(layout[b], sizes[rank])
	}
	return whole
}

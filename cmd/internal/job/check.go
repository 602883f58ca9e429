package job

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A CheckResult says whether a proposed layout fits a puzzle.
type CheckResult struct {
	Fits       bool        `json:"fits"`
	Violations []Violation `json:"violations"`
	Words      []Word      `json:"words,omitempty"`
	Exceptions

	Answer *Answer `json:"-"` // with its blank faces; nil unless it fits
}

// A Violation is one way in which the layout breaks the puzzle.
type Violation struct {
	Key    puzzle.Key `json:"key"`
	Rule   string     `json:"rule"`
	Reason string     `json:"reason"`
}

// Check tests a layout, and with why adds the cheat sheet.
// Any set fits a puzzle that has no rules, and keeps its own numbers of blocks and faces.
func Check(p *puzzle.Puzzle, layout puzzle.Layout, why bool) (*CheckResult, error) {
	if len(p.Rules()) == 0 && !isSized(p) {
		whole := slices.Clone(layout)
		for b := 0; b < len(whole) && len(p.Faces) == 1; b++ {
			whole[b] = padded(whole[b], min(p.Faces[0], puzzle.MaxFaces))
		}
		return &CheckResult{Fits: true, Violations: []Violation{}, Answer: &Answer{p, whole}}, nil
	}
	checker, err := puzzle.NewChecker(p)
	if err != nil {
		return nil, err
	}
	r := &CheckResult{Violations: []Violation{}, Words: (&Answer{p, layout}).cheatSheetIf(why)}
	for _, v := range checker.Check(layout) {
		r.Violations = append(r.Violations, Violation{v.Rule.Key, p.Describe(v.Rule), v.Reason})
	}
	if len(r.Violations) == 0 {
		r.Fits = true
		r.Answer = &Answer{p, withBlanks(layout, p.Sizes())}
		r.add(r.Answer)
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

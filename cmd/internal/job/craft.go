package job

import "github.com/blocksat/blocksat/cmd/internal/render/craft"

// Craft returns the answer as something to draw, with [craft.New].
func (a *Answer) Craft() craft.Set { return craft.Set{Puzzle: a.Puzzle, Layout: a.Layout} }

// Craft returns the design as something to draw. What an owned set has already is not made again.
func (r *DesignResult) Craft() craft.Set {
	set := r.Answer.Craft()
	if r.Additions != nil {
		set.Owned = r.Owned
	}
	return set
}

package job

import "github.com/blocksat/blocksat/cmd/internal/render/craft"

// Craft returns the answer as something to draw, with [craft.New].
func (a *Answer) Craft() craft.Set { return craft.Set{Puzzle: a.Puzzle, Layout: a.Layout} }

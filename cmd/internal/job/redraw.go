package job

import (
	"fmt"

	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Redraw returns an earlier answer to a request as something to draw, if it still spells the words.
func Redraw(req DesignRequest, layout puzzle.Layout) (craft.Set, error) {
	req, err := req.withRecord()
	if err != nil {
		return craft.Set{}, err
	}
	if missed := (&Answer{req.Puzzle, layout}).missed(); len(missed) > req.Puzzle.Except {
		return craft.Set{}, fmt.Errorf("the blocks do not spell %s", text.Or(missed))
	}
	return craft.Set{Puzzle: req.Puzzle, Layout: layout, Owned: req.Owned.Layout}, nil
}

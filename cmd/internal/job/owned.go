package job

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/design"
)

// Additions are what a design asks of an owned set.
type Additions struct {
	Changes   []Change `json:"changes"`
	NewBlocks int      `json:"new_blocks"`
	NewFaces  int      `json:"new_faces"`
	// AtLeastFaces is how many new faces are proved to be needed on these blocks.
	AtLeastFaces int `json:"at_least_faces,omitempty"`
}

// A Change is the faces to paint on one block.
type Change struct {
	Block int      `json:"block"`
	New   bool     `json:"new"` // whether the block is to be added
	Add   []string `json:"add"` // as they print
}

func newAdditions(owned, layout puzzle.Layout) *Additions {
	a := &Additions{Changes: []Change{}, NewBlocks: len(layout) - len(owned)}
	for b, block := range layout {
		change := Change{Block: b, New: b >= len(owned), Add: []string{}}
		for f, face := range block {
			if !isBlank(face) && (change.New || isBlank(owned[b][f])) {
				change.Add = append(change.Add, face.String())
			}
		}
		if change.New || len(change.Add) > 0 {
			a.Changes = append(a.Changes, change)
			a.NewFaces += len(change.Add)
		}
	}
	return a
}

func isBlank(face puzzle.Face) bool { return len(face) == 0 }

// padded gives a block back the blank faces that it was typed without.
func padded(block puzzle.Block, faces int) puzzle.Block {
	return slices.Concat(block, make(puzzle.Block, max(0, faces-len(block))))
}

func designExtension(ctx context.Context, env Env, req DesignRequest) (*DesignResult, error) {
	best, err := design.Extend(ctx, req.Puzzle, req.Owned.Layout, env.Options, func(best design.Extension) {
		env.progress(Progress{Layout: best.Layout, AtLeast: best.AtLeast})
	})
	if err != nil {
		return nil, err
	}
	r := req.result(req.Puzzle, best.Layout)
	r.Optimal = new(best.Optimal() && best.NewFaces == best.AtLeastFaces)
	r.AtLeastFaces = best.AtLeastFaces
	if !isSized(req.Puzzle) {
		r.AtLeast, r.Proof = best.AtLeast, best.Proof
	}
	r.Stopped = env.Message(best.Stopped)
	return r, nil
}

package job

import (
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Claim is a verdict that no checker of layouts can confirm: that a puzzle has no layout, or no second one.
type Claim struct {
	Puzzle *puzzle.Puzzle
	Unique bool
}

func (c Claim) String() string {
	switch {
	case c.Unique && c.Puzzle.Repeats:
		return "the puzzle has no other full layout"
	case c.Unique:
		return "the puzzle has no other layout"
	}
	return "the puzzle has no layout on " + text.Count(len(c.Puzzle.Sizes()), "block")
}

// Claim returns what the result claims, or nil.
func (r *SolveResult) Claim() *Claim {
	if r != nil && (r.Unique || r.Status == Impossible) {
		return &Claim{r.Request.Puzzle, r.Unique}
	}
	return nil
}

// FewerBlocks returns the claim that one block fewer cannot do, or nil if the design does not make it.
// It is for a design of every word, with no owned set, as is [DesignRequest.Refusal].
func (r *DesignResult) FewerBlocks() *Claim {
	if r.Optimal == nil || !*r.Optimal || r.Blocks == 1 {
		return nil
	}
	fewer := *r.Answer.Puzzle
	fewer.Blocks = r.Blocks - 1
	return &Claim{Puzzle: &fewer}
}

// Refusal returns the claim behind a design's verdict of "no layout" on its given blocks, or nil.
func (req DesignRequest) Refusal(verdict error) *Claim {
	if StatusOf(verdict) == Impossible && isSized(req.Puzzle) {
		return &Claim{Puzzle: req.Puzzle}
	}
	return nil
}

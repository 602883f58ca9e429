package job

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// An ExplainResult has the steps of a puzzle or, if it has no layout, the words to blame.
type ExplainResult struct {
	Verdict
	*explain.Explanation
	*Blame
	// Wrong has, for each known line that is to blame, its letters that cannot all be right.
	Wrong [][]puzzle.Letter `json:"wrong,omitempty"`
}

// Explain solves a puzzle in steps, as far as the goal. After a time-out the result has the steps so far.
func Explain(ctx context.Context, env Env, p *puzzle.Puzzle, goal explain.Goal) (*ExplainResult, error) {
	e, err := explain.Reach(ctx, p, goal, env.Options)
	if StatusOf(err) == "" {
		return nil, err
	}
	r := &ExplainResult{Verdict: env.Verdict(err), Explanation: e}
	if known, isKnown := errors.AsType[*explain.KnownError](err); isKnown {
		r.Wrong = known.Wrong
	} else if e == nil {
		r.Blame = blame(ctx, env, p, err)
	}
	return r, err
}

package job

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// An ExplainResult has the steps of a puzzle or, if it has no layout, the words to blame.
type ExplainResult struct {
	Verdict
	*Reasoning
	*Blame
	// Wrong has, for each known line that is to blame, its letters that cannot all be right.
	Wrong [][]string `json:"wrong,omitempty"`
}

// Reasoning is the steps, and where they lead.
type Reasoning struct {
	Unique   bool             `json:"unique"`
	Grade    explain.Grade    `json:"grade"`
	Score    int              `json:"score,omitempty"`
	Steps    []explain.Step   `json:"steps"`
	Nudge    *explain.Pointer `json:"nudge,omitempty"`
	Advice   string           `json:"advice,omitempty"`
	Layout   Layout           `json:"layout"`
	Open     []Fact           `json:"open"`
	Together Layout           `json:"together,omitempty"`

	Explanation *explain.Explanation `json:"-"`
}

// A Fact says that a letter is, or is not, on a block.
type Fact = explain.Fact

// Explain solves a puzzle in steps, as far as the goal. After a time-out the result has the steps so far.
func Explain(ctx context.Context, env Env, p *puzzle.Puzzle, goal explain.Goal) (*ExplainResult, error) {
	e, err := explain.Reach(ctx, p, goal, env.Options)
	if StatusOf(err) == "" {
		return nil, err
	}
	r := &ExplainResult{Verdict: env.Verdict(err)}
	known, isKnown := errors.AsType[*explain.KnownError](err)
	switch {
	case isKnown:
		for _, letters := range known.Wrong {
			r.Wrong = append(r.Wrong, text.Strings(letters))
		}
	case e == nil:
		r.Blame = blame(ctx, env, p, err)
	default:
		r.Reasoning = &Reasoning{
			Unique: e.Unique, Grade: e.Grade, Score: e.Score, Steps: e.Steps, Nudge: e.Next, Advice: e.Advice,
			Layout: Layout(e.Layout), Open: e.Open, Together: e.Together, Explanation: e,
		}
	}
	return r, err
}

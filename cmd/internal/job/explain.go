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
	Unique   bool          `json:"unique"`
	Grade    explain.Grade `json:"grade"`
	Score    int           `json:"score,omitempty"`
	Steps    []Step        `json:"steps"`
	Nudge    *Pointer      `json:"nudge,omitempty"`
	Advice   string        `json:"advice,omitempty"`
	Layout   Layout        `json:"layout"`
	Open     []Fact        `json:"open"`
	Together Layout        `json:"together,omitempty"`

	Explanation *explain.Explanation `json:"-"`
}

// A Step is an [explain.Step] in words.
type Step struct {
	Rule  string          `json:"rule"`
	Text  puzzle.Sentence `json:"text"`
	Cites []string        `json:"cites"`
	Given []Fact          `json:"given"`
	Shows []Fact          `json:"shows"`
	Chain []Step          `json:"chain,omitempty"`
}

// A Pointer says where to look for the next step.
type Pointer struct {
	Text    puzzle.Sentence `json:"text"`
	Letters []string        `json:"letters"`
	Cites   []string        `json:"cites"`
}

// A Fact says that a letter is, or is not, on a block.
type Fact struct {
	Letter string `json:"letter"`
	Block  int    `json:"block"`
	On     bool   `json:"on"`
}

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
		r.Reasoning = newReasoning(p, e)
	}
	return r, err
}

func newReasoning(p *puzzle.Puzzle, e *explain.Explanation) *Reasoning {
	r := &Reasoning{
		Unique: e.Unique, Grade: e.Grade, Score: e.Score, Steps: newSteps(p, e.Steps), Advice: e.Advice,
		Layout: Layout(e.Layout), Open: newFacts(e.Open), Together: e.Together, Explanation: e,
	}
	if e.Next != nil {
		r.Nudge = &Pointer{e.Next.Text, text.Strings(e.Next.Letters), describeAll(p, e.Next.Cites)}
	}
	return r
}

func describeAll(p *puzzle.Puzzle, rules []puzzle.Rule) []string {
	list := make([]string, len(rules))
	for i, r := range rules {
		list[i] = p.Describe(r)
	}
	return list
}

func newSteps(p *puzzle.Puzzle, steps []explain.Step) []Step {
	list := make([]Step, len(steps))
	for i, s := range steps {
		list[i] = Step{
			s.Rule, s.Text, describeAll(p, s.Cites), newFacts(s.Given), newFacts(s.Shows), newSteps(p, s.Chain),
		}
	}
	return list
}

func newFacts(facts []explain.Fact) []Fact {
	list := make([]Fact, len(facts))
	for i, f := range facts {
		list[i] = Fact{f.Face.String(), f.Block, f.On}
	}
	return list
}

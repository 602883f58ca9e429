package job

import (
	"context"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// An ExplainResult has the steps of a puzzle or, if it has no layout, the words to blame.
type ExplainResult struct {
	Verdict
	*Reasoning
	*Blame
}

// Reasoning is the steps, and where they lead.
type Reasoning struct {
	Unique   bool          `json:"unique"`
	Grade    explain.Grade `json:"grade"`
	Steps    []Step        `json:"steps"`
	Layout   Layout        `json:"layout"`
	Open     []Fact        `json:"open"`
	Together Layout        `json:"together,omitempty"`

	Explanation *explain.Explanation `json:"-"`
}

// A Step is an [explain.Step] in words.
type Step struct {
	Rule  string   `json:"rule"`
	Text  string   `json:"text"`
	Cites []string `json:"cites"`
	Given []Fact   `json:"given"`
	Shows []Fact   `json:"shows"`
	Chain []Step   `json:"chain,omitempty"`
}

// A Fact says that a letter is, or is not, on a block.
type Fact struct {
	Letter string `json:"letter"`
	Block  int    `json:"block"`
	On     bool   `json:"on"`
}

// Explain solves a puzzle in steps. If hint is above 0, it stops after placing that many letters.
func Explain(ctx context.Context, env Env, p *puzzle.Puzzle, hint int) (*ExplainResult, error) {
	e, err := explain.Explain(ctx, p, hint, env.Options)
	if StatusOf(err) == "" {
		return nil, err
	}
	r := &ExplainResult{Verdict: env.Verdict(err), Blame: blame(ctx, env, p, err)}
	if err == nil {
		r.Reasoning = &Reasoning{
			Unique: e.Unique, Grade: e.Grade, Steps: newSteps(p, e.Steps),
			Layout: Layout(e.Layout), Open: newFacts(e.Open), Together: e.Together, Explanation: e,
		}
	}
	return r, err
}

func newSteps(p *puzzle.Puzzle, steps []explain.Step) []Step {
	list := make([]Step, len(steps))
	for i, s := range steps {
		list[i] = Step{s.Rule, s.Text, []string{}, newFacts(s.Given), newFacts(s.Shows), newSteps(p, s.Chain)}
		for _, r := range s.Cites {
			list[i].Cites = append(list[i].Cites, p.Describe(r))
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

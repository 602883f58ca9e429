package job

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

// A ReviewResult is what a setter wants to know of a puzzle.
type ReviewResult struct {
	Verdict
	Unique bool `json:"unique"`
	LayoutCount
	Grade explain.Grade `json:"grade,omitempty"`
	Spare []Spare       `json:"spare"`
	*Blame

	Answer *Answer `json:"-"` // the first layout, or nil
}

// A Spare is a word that could be dropped, and the letters that would go with it.
type Spare struct {
	Word   string   `json:"word"`
	Unseen []string `json:"unseen"`
}

// Review counts the layouts, and if there is just one, grades the puzzle and finds its spare words.
func Review(ctx context.Context, env Env, p *puzzle.Puzzle) (*ReviewResult, error) {
	s, err := Solve(ctx, env, SolveRequest{Puzzle: p})
	if StatusOf(err) == "" {
		return nil, err
	}
	r := &ReviewResult{Unique: s.Unique, LayoutCount: s.LayoutCount, Spare: []Spare{}, Blame: s.Blame, Answer: s.Answer}
	if r.Unique {
		if err = r.rate(ctx, env, p); StatusOf(err) == "" {
			return nil, err
		}
	}
	r.Verdict = env.Verdict(err)
	return r, err
}

func (r *ReviewResult) rate(ctx context.Context, env Env, p *puzzle.Puzzle) (err error) {
	r.Grade, err = explain.Rate(ctx, p, env.Options)
	if err != nil && !errors.Is(err, explain.ErrUnsupported) {
		return err
	}
	spares, err := solve.Spares(ctx, p, env.Options)
	for _, s := range spares {
		r.Spare = append(r.Spare, Spare{s.Word.String(), text.Strings(s.Unseen)})
	}
	return err
}

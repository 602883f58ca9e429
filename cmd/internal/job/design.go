package job

import (
	"cmp"
	"context"
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/design"
)

// A DesignRequest asks for the letters of some blocks.
type DesignRequest struct {
	Puzzle *puzzle.Puzzle
	Why    bool // add the cheat sheet
	// Most, if given, has words of which to spell as many as can be.
	Most Dictionary
}

// A DesignResult is a layout, and what is proved of it.
type DesignResult struct {
	Verdict
	Layouts []Layout `json:"layouts"`
	Blocks  int      `json:"blocks"`
	Optimal *bool    `json:"optimal,omitempty"` // nil if any layout would do
	AtLeast int      `json:"at_least,omitempty"`
	Spelled *int     `json:"spelled,omitempty"`
	Weight  *float64 `json:"weight,omitempty"`
	Words   []Word   `json:"words,omitempty"`

	Answer   *Answer `json:"-"`
	Proof    string  `json:"-"` // of AtLeast
	Weighted bool    `json:"-"` // whether the dictionary has weights
	Stopped  string  `json:"-"` // why the search ended early, if it did
}

func newDesign(answer *Answer, why bool) *DesignResult {
	return &DesignResult{
		Verdict: solved, Answer: answer, Words: answer.cheatSheetIf(why),
		Layouts: []Layout{Layout(answer.Layout)}, Blocks: len(answer.Layout),
	}
}

func isSized(p *puzzle.Puzzle) bool { return p.Blocks > 0 || len(p.Faces) > 1 }

// Design finds a layout on the puzzle's blocks or, if it gives no number, on the fewest.
func Design(ctx context.Context, env Env, req DesignRequest) (*DesignResult, error) {
	p := req.Puzzle
	if req.Most.Given() {
		return designMost(ctx, env, req)
	}
	if !isSized(p) {
		r, _, err := designFewest(ctx, env, req)
		return r, err
	}
	layout, err := design.Layout(ctx, p, env.Options)
	if err != nil {
		return nil, err
	}
	return newDesign(&Answer{p, layout}, req.Why), nil
}

func designFewest(ctx context.Context, env Env, req DesignRequest) (r *DesignResult, stopped, err error) {
	best, err := design.Fewest(ctx, req.Puzzle, env.Options, func(best design.Result) {
		env.progress(Progress{Layout: best.Layout, AtLeast: best.AtLeast})
	})
	if err != nil {
		return nil, nil, err
	}
	r = newDesign(&Answer{req.Puzzle, best.Layout}, req.Why)
	r.Optimal = new(best.Optimal())
	r.AtLeast, r.Proof = best.AtLeast, best.Proof
	r.Stopped = env.Message(best.Stopped)
	return r, best.Stopped, nil
}

// DesignAll is [Solve] on the fewest blocks, unless the puzzle gives their
// number. It first tells sized of that design, and goes on only if it is optimal.
func DesignAll(ctx context.Context, env Env, req SolveRequest, sized func(*DesignResult)) (*SolveResult, error) {
	if !isSized(req.Puzzle) {
		fewest, stopped, err := designFewest(ctx, env, DesignRequest{Puzzle: req.Puzzle})
		if err != nil {
			return nil, err
		}
		sized(fewest)
		if !*fewest.Optimal {
			return nil, stopped
		}
		p := *req.Puzzle
		p.Blocks = fewest.Blocks
		req.Puzzle = &p
	}
	return Solve(ctx, env, req)
}

func designMost(ctx context.Context, env Env, req DesignRequest) (*DesignResult, error) {
	p := req.Puzzle
	if !isSized(p) {
		return nil, puzzle.Remedy("blocks").Errorf("--most needs a number of blocks")
	}
	var entries []design.Entry
	weighted := false
	blocks := len(p.Sizes())
	err := req.Most.each(env, func(entry *wordlist.Reader) error {
		weight, err := entry.Weight()
		weighted = weighted || weight != 1
		if len(p.Split(entry.Word())) <= blocks {
			entries = append(entries, design.Entry{Word: entry.Word(), Weight: weight})
		}
		return cmp.Or(err, req.Most.checkKept(len(entries)))
	})
	if err != nil {
		return nil, err
	}
	score, err := design.Most(ctx, p, entries, env.Options, func(weight float64) {
		env.progress(Progress{Weight: weight, Weighted: weighted})
	})
	if err != nil {
		return nil, err
	}
	withSpelled := *p
	withSpelled.Words = slices.Concat(p.Words, score.Spelled)
	r := newDesign(&Answer{&withSpelled, score.Layout}, req.Why)
	r.Optimal = &score.Optimal
	r.Spelled = new(len(score.Spelled))
	r.Weight, r.Weighted = &score.Weight, weighted
	r.Stopped = env.Message(score.Stopped)
	return r, nil
}

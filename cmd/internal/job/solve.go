package job

import (
	"context"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Scope says how far to look.
type Scope int

// The scopes.
const (
	Survey Scope = iota // one layout, the number of others, and what all agree on
	First               // one layout
	All                 // every layout
	Count               // only their number
)

// A SolveRequest asks for the layouts of a puzzle.
type SolveRequest struct {
	Puzzle *puzzle.Puzzle
	Scope  Scope
	Limit  int  // stop looking at this many layouts, if above 0
	Why    bool // add the cheat sheet
	// Dictionary is where to look for a mistyped word. If not given, it is the built-in one.
	Dictionary Dictionary
	// Each takes the layouts of the scope All, which the result then does not hold.
	Each func(*Answer) error
	// Early may be given the layout of a survey before the others are counted. The result holds it too.
	Early func(*Answer)
}

// A SolveResult is what is known of a puzzle's layouts.
type SolveResult struct {
	Verdict
	Layouts []Layout `json:"layouts,omitzero"`
	LayoutCount
	Unique   bool   `json:"unique"`
	Together Layout `json:"together,omitempty"`
	*Blame
	Exceptions
	Words []Word `json:"words,omitempty"`

	Request SolveRequest `json:"-"`
	Answer  *Answer      `json:"-"` // the first layout, or nil
}

// Solve looks for layouts, and if there are none, for the words to blame.
func Solve(ctx context.Context, env Env, req SolveRequest) (*SolveResult, error) {
	p := req.Puzzle
	dictionary, err := req.Dictionary.with(p.Tiles).wordsUpTo(env, longestWord(p))
	if err != nil {
		return nil, err
	}
	r, each := &SolveResult{Request: req}, req.Each
	req.Each = func(a *Answer) error {
		r.add(a)
		return each(a)
	}
	found, err := findLayouts(ctx, env, req)
	if StatusOf(err) == "" && found.Count == 0 {
		return nil, err
	}
	r.Verdict, r.Unique = env.Verdict(err), found.Unique()
	r.LayoutCount = newLayoutCount(found, r.Status)
	r.Together = found.Together
	if found.Layout != nil && req.Scope != Count {
		r.Answer = &Answer{Puzzle: p, Layout: found.Layout}
		r.Words = r.Answer.cheatSheetIf(req.Why)
	}
	if r.Answer == nil {
		r.Layouts = []Layout{}
	} else if req.Scope != All {
		r.Layouts = []Layout{Layout(found.Layout)}
		r.add(r.Answer)
	}
	if req.Scope != Count && req.Limit == 0 {
		r.Blame = blame(ctx, env, p, err, dictionary...)
	}
	return r, err
}

func findLayouts(ctx context.Context, env Env, req SolveRequest) (solve.Result, error) {
	switch p := req.Puzzle; {
	case req.Scope == All:
		return listLayouts(ctx, env, req)
	case req.Scope == First:
		return solve.Solve(ctx, p, 1, env.Options)
	case req.Scope == Count && !problem.Countable(p):
		return solve.Result{}, solve.ErrUncountable
	case req.Scope == Count && req.Limit == 0:
		return solve.Count(ctx, p, env.Options, func(atLeast int) { env.progress(Progress{Counted: atLeast}) })
	case req.Limit > 0:
		return solve.Solve(ctx, p, req.Limit, env.Options)
	}
	return solve.SurveyFrom(ctx, req.Puzzle, env.Options, func(layout puzzle.Layout) {
		if req.Early != nil {
			req.Early(&Answer{Puzzle: req.Puzzle, Layout: layout})
		}
	})
}

func listLayouts(ctx context.Context, env Env, req SolveRequest) (r solve.Result, _ error) {
	for layout, err := range solve.All(ctx, req.Puzzle, env.Options) {
		if err != nil {
			return r, err
		}
		if r.Layout == nil {
			r.Layout = layout
		}
		r.Count++
		if err := req.Each(&Answer{Puzzle: req.Puzzle, Layout: layout}); err != nil || r.Count == req.Limit {
			return r, err
		}
	}
	r.Complete = true
	return r, nil
}

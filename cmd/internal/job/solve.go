package job

import (
	"cmp"
	"context"
	"math/big"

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
	// Sized takes the design on the fewest blocks, for [DesignAll].
	Sized func(*DesignResult)
}

// A SolveResult is what is known of a puzzle's layouts.
type SolveResult struct {
	Verdict
	Layouts []puzzle.Layout `json:"layouts,omitzero"`
	LayoutCount
	Unique   bool           `json:"unique"`
	Together []puzzle.Block `json:"together,omitempty"`
	*Blame
	Shown

	Request SolveRequest `json:"-"`
}

// A LayoutCount is a number of layouts.
type LayoutCount struct {
	Count *big.Int `json:"count"`
	// Exact is the count again if it is complete, for readers of JSON that round large numbers.
	Exact string `json:"exact_count,omitempty"`
	// Complete says that there are proved to be no more.
	Complete bool `json:"complete"`
}

// Is reports whether the count is n.
func (c LayoutCount) Is(n int64) bool { return c.Count.Cmp(big.NewInt(n)) == 0 }

// Solve looks for layouts, and if there are none, for the words to blame.
func Solve(ctx context.Context, env Env, req SolveRequest) (*SolveResult, error) {
	p := req.Puzzle
	dictionary, err := req.Dictionary.with(p.Tiles).wordsUpTo(env, longestWord(p))
	if err != nil {
		return nil, err
	}
	r := &SolveResult{Request: req}
	found, err := r.find(ctx, env)
	if StatusOf(err) == "" && found.Count == 0 {
		return nil, err
	}
	r.Verdict, r.Unique = env.Verdict(err), found.Unique()
	r.Count, r.Together = cmp.Or(found.Exact, big.NewInt(int64(found.Count))), found.Together
	if found.Complete || r.Status == Impossible {
		r.Complete, r.Exact = true, r.Count.String()
	}
	switch answer := (&Answer{Puzzle: p, Layout: found.Layout}); {
	case found.Layout == nil || req.Scope == Count:
		r.Layouts = []puzzle.Layout{}
	case req.Scope == All:
		r.Answer, r.Words = answer, answer.shown(req.Why).Words
	default:
		r.Layouts, r.Shown = []puzzle.Layout{found.Layout}, answer.shown(req.Why)
	}
	if req.Scope != Count && req.Limit == 0 {
		r.Blame = blame(ctx, env, p, err, dictionary...)
	}
	return r, err
}

func (r *SolveResult) find(ctx context.Context, env Env) (solve.Result, error) {
	req, p := r.Request, r.Request.Puzzle
	switch {
	case req.Scope == All:
		return r.list(ctx, env)
	case req.Scope == First:
		return solve.Solve(ctx, p, 1, env.Options)
	case req.Scope == Count && !problem.Countable(p):
		return solve.Result{}, solve.ErrUncountable
	case req.Scope == Count && req.Limit == 0:
		return solve.Count(ctx, p, env.Options, func(atLeast int) { env.progress(Progress{Counted: atLeast}) })
	case req.Limit > 0:
		return solve.Solve(ctx, p, req.Limit, env.Options)
	}
	return solve.SurveyFrom(ctx, p, env.Options, func(layout puzzle.Layout) {
		if req.Early != nil {
			req.Early(&Answer{Puzzle: p, Layout: layout})
		}
	})
}

func (r *SolveResult) list(ctx context.Context, env Env) (found solve.Result, _ error) {
	req := r.Request
	for layout, err := range solve.All(ctx, req.Puzzle, env.Options) {
		if err != nil {
			return found, err
		}
		if found.Layout == nil {
			found.Layout = layout
		}
		found.Count++
		answer := &Answer{Puzzle: req.Puzzle, Layout: layout}
		r.Unspelled = append(r.Unspelled, answer.shown(false).Unspelled...)
		if err := req.Each(answer); err != nil || found.Count == req.Limit {
			return found, err
		}
	}
	found.Complete = true
	return found, nil
}

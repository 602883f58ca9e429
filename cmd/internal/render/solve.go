package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/solve"
)

// Solve gives all of a result but its layouts, for which there is [View.Layout].
func (v View) Solve(r *job.SolveResult) {
	if r.Request.Scope == job.Count && (r.Status != job.Unknown || !r.Is(0)) {
		v.printf("%d\n", r.Count)
	}
	if !r.Is(0) {
		v.howMany(r)
	}
	switch req := r.Request; {
	case len(r.Together) > 0:
		v.notef("In all of them these letters share a block: %s.", groups(r.Together))
	case req.Puzzle.Repeats:
	case r.Together != nil:
		v.notef("No two letters share a block in all of them.")
	case req.Scope == job.Survey && req.Limit == 0 && r.Status == job.Solved && !r.Is(1):
		v.notef("Which letters share a block in all of them is not known.")
	}
	if r.Answer != nil {
		if r.Request.Scope == job.Survey {
			v.Covers(r.Answer)
		}
		p := r.Answer.Puzzle // with quotas or tiles, the layouts of a list differ in their blanks
		if r.Request.Scope != job.All || r.Is(1) || len(p.Each)+len(p.Some)+len(p.Tiles) == 0 {
			v.Blanks(r.Answer)
		}
	}
	v.Blame(r.Blame)
}

func (v View) howMany(r *job.SolveResult) {
	layout := "layout"
	if r.Request.Puzzle.Repeats {
		layout = "full layout"
	}
	switch scope := r.Request.Scope; {
	case r.Complete && scope == job.Count:
	case r.Unique:
		v.notef("No other %s exists: this one is unique.", layout)
	case r.Complete:
		v.notef("There are %s %ss.", v.count(r.Count), layout)
	case scope == job.First:
	case !problem.Countable(r.Request.Puzzle):
		v.notef("There may be others: %v.", solve.ErrUncountable)
	case r.Is(1) && r.Status == job.Unknown:
		v.notef("There is at least 1 layout; whether there are others is not decided.")
	case r.Is(1) && r.Request.Limit != 1:
		v.notef("There may be others: the rules leave some faces blank, so there is no full layout to count.")
	case r.Is(1):
		v.notef("Stopped at 1 layout; there may be others.")
	default:
		v.notef("There are at least %s %ss.", v.count(r.Count), layout)
	}
}

package job

import (
	"cmp"
	"context"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/design"
)

// A DesignRequest asks for the letters of some blocks.
type DesignRequest struct {
	Puzzle *puzzle.Puzzle
	Why    bool // add the cheat sheet
	// Most, if given, has words of which to spell as many as can be.
	Most Dictionary
	// Wish makes the puzzle's own words those of which to spell the most.
	Wish bool
	// Odds makes the most words those to expect in a roll. It does not go with Owned.
	Odds bool
	// Owned, if it has blocks, is a set to keep as it is and add to.
	Owned puzzle.Set
}

// A DesignResult is a layout, and what is proved of it.
type DesignResult struct {
	Verdict
	Layouts []puzzle.Layout `json:"layouts"`
	Blocks  int             `json:"blocks"`
	Optimal *bool           `json:"optimal,omitempty"` // nil if any layout would do
	AtLeast int             `json:"at_least,omitempty"`
	Spelled *int            `json:"spelled,omitempty"`
	Weight  *float64        `json:"weight,omitempty"`
	Shown
	*Additions   // nil without an owned set
	*design.Roll // of dice for rolls

	Proof    string        `json:"-"` // of AtLeast
	Missed   []puzzle.Word `json:"-"` // the wishes that are not spelled, of a wish list or for an owned set
	Weighted bool          `json:"-"` // whether the dictionary has weights
	Stopped  string        `json:"-"` // why the search ended early, if it did
}

// result keeps the numbers that the user has for blocks: those of the owned set, or else of the known lines.
func (req DesignRequest) result(p *puzzle.Puzzle, layout puzzle.Layout) *DesignResult {
	r := &DesignResult{Verdict: solved, Blocks: len(layout)}
	if len(req.Owned.Layout) > 0 {
		r.Additions = newAdditions(req.Owned.Layout, layout)
	} else {
		layout = inKnownOrder(p, layout)
	}
	r.Layouts = []puzzle.Layout{layout}
	r.Shown = (&Answer{p, layout, req.Owned.Layout}).shown(req.Why)
	return r
}

func isSized(p *puzzle.Puzzle) bool { return p.Blocks > 0 || len(p.Faces) > 1 }

// Design finds a layout on the puzzle's blocks or, if it gives no number, on the fewest.
func Design(ctx context.Context, env Env, req DesignRequest) (*DesignResult, error) {
	wishes := req.Puzzle.Words
	req, err := req.withRecord()
	if err != nil {
		return nil, err
	}
	p := req.Puzzle
	switch {
	case req.Most.Given() || req.Wish:
		return designMost(ctx, env, req, wishes)
	case len(req.Owned.Layout) > 0:
		return designExtension(ctx, env, req)
	case !isSized(p):
		r, _, err := designFewest(ctx, env, req)
		return r, err
	}
	layout, err := design.Layout(ctx, p, env.Options)
	if err != nil {
		return nil, err
	}
	return req.result(p, layout), nil
}

func designFewest(ctx context.Context, env Env, req DesignRequest) (r *DesignResult, stopped, err error) {
	best, err := design.Fewest(ctx, req.Puzzle, env.Options, func(best design.Result) {
		env.progress(Progress{Layout: inKnownOrder(req.Puzzle, best.Layout), AtLeast: best.AtLeast})
	})
	if err != nil {
		return nil, nil, err
	}
	r = req.result(req.Puzzle, best.Layout)
	r.Optimal = new(best.Optimal())
	r.AtLeast, r.Proof = best.AtLeast, best.Proof
	r.Stopped = env.Message(best.Stopped)
	return r, best.Stopped, nil
}

// DesignAll is [Solve] on the fewest blocks, unless the puzzle gives their
// number. It first tells req.Sized of that design, and goes on only if it is optimal.
func DesignAll(ctx context.Context, env Env, req SolveRequest) (*SolveResult, error) {
	if !isSized(req.Puzzle) {
		fewest, stopped, err := designFewest(ctx, env, DesignRequest{Puzzle: req.Puzzle})
		if err != nil {
			return nil, err
		}
		req.Sized(fewest)
		if !*fewest.Optimal {
			return nil, stopped
		}
		p := *req.Puzzle
		p.Blocks = fewest.Blocks
		req.Puzzle = &p
	}
	if each := req.Each; each != nil {
		req.Each = func(a *Answer) error {
			return each(&Answer{Puzzle: a.Puzzle, Layout: inKnownOrder(a.Puzzle, a.Layout)})
		}
	}
	return Solve(ctx, env, req)
}

func designMost(ctx context.Context, env Env, req DesignRequest, wishes []puzzle.Word) (*DesignResult, error) {
	p := *req.Puzzle
	if !isSized(&p) && len(req.Owned.Layout) == 0 {
		return nil, puzzle.Remedy("blocks").Errorf("the most words need a number of blocks")
	}
	entries, err := req.wishes(env, wishes)
	if err != nil {
		return nil, err
	}
	if req.Wish {
		p.Words = cmp.Or(req.Owned.Record, &puzzle.Puzzle{}).Words
	}
	weighted := hasWeights(entries)
	progress := func(weight float64) { env.progress(Progress{Weight: weight, Weighted: weighted}) }
	var score design.Score
	switch {
	case req.Odds:
		score, err = design.Dice(ctx, &p, entries, env.Options)
	case len(req.Owned.Layout) > 0:
		score, err = design.Fill(ctx, &p, req.Owned.Layout, entries, env.Options, progress)
	default:
		score, err = design.Most(ctx, &p, entries, env.Options, progress)
	}
	if err != nil {
		return nil, err
	}
	spelling := p
	spelling.Words = score.Spelled
	r := req.result(spelling.After(&p), score.Layout)
	if !req.Wish {
		r.Answer.Puzzle = &p // a dictionary's words belong neither in a cheat sheet to print nor in the set's record
	}
	r.Stopped = env.Message(score.Stopped)
	if req.Odds && score.Roll == nil {
		return r, nil // stopped before the dice were scored
	}
	r.Optimal, r.Roll = &score.Optimal, score.Roll
	r.Spelled = new(len(score.Spelled))
	r.Weight, r.Weighted = &score.Weight, weighted
	if req.Wish || len(req.Owned.Layout) > 0 {
		r.Missed = missed(entries, score.Spelled)
	}
	return r, nil
}

func missed(wishes []design.Entry, spelled []puzzle.Word) (words []puzzle.Word) {
	granted := map[puzzle.Word]bool{}
	for _, w := range spelled {
		granted[w] = true
	}
	for _, wish := range wishes {
		if !granted[wish.Word] {
			words = append(words, wish.Word)
		}
	}
	return words
}

// wishes returns the words of which to spell the most.
func (req DesignRequest) wishes(env Env, own []puzzle.Word) ([]design.Entry, error) {
	d := req.Most.with(req.Puzzle.Tiles)
	if !req.Wish {
		return d.weighed(env)
	}
	list := d.newList()
	for _, w := range own {
		if err := list.add(w, 1); err != nil {
			return nil, err
		}
	}
	return list.entries, nil
}

// inKnownOrder returns a layout with the puzzle's first known line on its first
// block, the second on the second, and so on. The other blocks keep their order.
func inKnownOrder(p *puzzle.Puzzle, layout puzzle.Layout) puzzle.Layout {
	hasLine := func(i int, block puzzle.Block) bool { return block.HasAll(p.Known[i]) }
	if ordered := layout.Ordered(len(p.Known), hasLine); ordered != nil {
		return ordered
	}
	return layout
}

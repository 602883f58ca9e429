package job

import (
	"context"
	"errors"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/slip"
)

// Blame says why a puzzle has no layout.
type Blame struct {
	Conflict []string     `json:"conflict,omitempty"` // rules that cannot all hold
	Slip     *slip.Report `json:"slip,omitempty"`

	Stopped  string `json:"-"` // why the search for them ended early, if it did
	Unlisted string `json:"-"` // where to find them, if they are too many to show
}

// The work for a slip, and as much again for a conflict: a second or two each. A plain reason gets only a glance.
const blameWork, glanceWork = 1e9, 200e6

// blame returns nil unless the verdict is "no layout" and there is something to add
// to it. It looks for a slip in the dictionary or, if that is nil, in the built-in one.
func blame(ctx context.Context, env Env, p *puzzle.Puzzle, verdict error, dictionary ...puzzle.Word) *Blame {
	impossible, ok := errors.AsType[*puzzle.NoSolutionError](verdict)
	if !ok {
		return nil
	}
	if !impossible.Searched {
		// The reason says enough, unless a slip explains it. A lone word has one layout however it is changed.
		if s := findSlip(ctx, p, dictionary, glanceWork); len(s.Changes) > 0 && len(p.Words) > 1 {
			return &Blame{Slip: s}
		}
		return nil
	}
	if env.Impossible != nil {
		env.Impossible()
	}
	amount := int64(blameWork)
	if env.Options.Persist {
		amount = work.Endless
	}
	b := &Blame{Slip: findSlip(ctx, p, dictionary, amount), Unlisted: env.advise("json")}
	err := work.Within(ctx, amount, func(ctx context.Context) error {
		rules, err := solve.Conflict(ctx, p, env.Options)
		b.Conflict = p.DescribeAll(rules)
		return err
	})
	if errors.Is(err, work.ErrSpent) {
		err = puzzle.Remedy("timeout").Errorf("it takes more than a few seconds")
	}
	b.Stopped = env.Message(err)
	return b
}

func findSlip(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word, amount int64) *slip.Report {
	var report slip.Report
	_ = work.Within(ctx, amount, func(ctx context.Context) (err error) { // the report says if it is incomplete
		report, err = slip.Find(ctx, p, dictionary)
		return err
	})
	return &report
}

// longestWord returns a length that no word of the puzzle is above, tiles or not.
func longestWord(p *puzzle.Puzzle) (longest int) {
	for _, w := range p.Words {
		longest = max(longest, utf8.RuneCountInString(string(w)))
	}
	return longest
}

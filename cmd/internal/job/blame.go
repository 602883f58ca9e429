package job

import (
	"context"
	"errors"
	"unicode/utf8"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/slip"
)

// Blame says why a puzzle has no layout.
type Blame struct {
	Conflict []string     `json:"conflict,omitempty"` // rules that cannot all hold
	Slip     *slip.Report `json:"slip,omitempty"`

	Stopped string `json:"-"` // why the search for them ended early, if it did
}

// blame returns nil unless the verdict is "no layout" and there is something to add
// to it. It looks for a slip in the dictionary or, if that is nil, in the built-in one.
func blame(ctx context.Context, env Env, p *puzzle.Puzzle, verdict error, dictionary ...puzzle.Word) *Blame {
	impossible, ok := errors.AsType[*puzzle.NoSolutionError](verdict)
	if !ok {
		return nil
	}
	if impossible.Reason != "" {
		// The reason says enough, unless a slip explains it. A lone word has one layout however it is changed.
		if s := findSlip(ctx, p, dictionary); s != nil && len(s.Changes) > 0 && len(p.Words) > 1 {
			return &Blame{Slip: s}
		}
		return nil
	}
	if env.Impossible != nil {
		env.Impossible()
	}
	b := &Blame{Slip: findSlip(ctx, p, dictionary)} // first, since its work is bounded
	rules, err := solve.Conflict(ctx, p, env.Options)
	b.Conflict, b.Stopped = describeAll(p, rules), env.Message(err)
	return b
}

// findSlip returns nil if it was stopped, or failed, since the verdict stands without it.
func findSlip(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word) *slip.Report {
	report, err := slip.Find(ctx, p, dictionary)
	if err != nil {
		return nil
	}
	return &report
}

// longestWord returns a length that no word of the puzzle is above, tiles or not.
func longestWord(p *puzzle.Puzzle) (longest int) {
	for _, w := range p.Words {
		longest = max(longest, utf8.RuneCountInString(string(w)))
	}
	return longest
}

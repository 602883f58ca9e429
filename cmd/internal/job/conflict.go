package job

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// Blame says why a puzzle has no layout.
type Blame struct {
	Conflict []string `json:"conflict,omitempty"` // rules that cannot all hold

	Stopped string `json:"-"` // why the search for them ended early, if it did
}

// blame returns nil unless the verdict is "no layout" and it took a search to tell.
func blame(ctx context.Context, env Env, p *puzzle.Puzzle, verdict error) *Blame {
	if impossible, ok := errors.AsType[*puzzle.NoSolutionError](verdict); !ok || impossible.Reason != "" {
		return nil
	}
	if env.Impossible != nil {
		env.Impossible()
	}
	rules, err := solve.Conflict(ctx, p, env.Options)
	b := &Blame{Stopped: env.Message(err)}
	for _, r := range rules {
		b.Conflict = append(b.Conflict, p.Describe(r))
	}
	return b
}

package engine

import (
	"context"
	"errors"
	"math/big"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// auto picks SAT or direct search by the shape of a question and by counted
// work, never by the clock, so that the same input gives the same output.
type auto struct {
	pipeline pipeline
	direct   direct
}

func isSmall(p *problem.Problem) bool {
	if p.Repeats && len(p.Sizes) > mostSATBlocksWithRepeats {
		return false
	}
	return len(p.Sizes) <= mostSATBlocks && len(p.Faces) <= mostSATLetters
}

// decidesBySAT says who finds one layout, or proves that there is none.
func (e auto) decidesBySAT(p *problem.Problem) bool { return isSmall(p) || !search.RefutesWell(p) }

// triesWordsAlone reports whether direct search gets a chance to refute a problem that is SAT's to decide.
func triesWordsAlone(p *problem.Problem) bool { return !isSmall(p) && search.WordsMayRefute(p) }

func (e auto) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	if !search.Supports(p) {
		return e.pipeline.Layouts(ctx, p, visit)
	}
	if !isSmall(p) || p.Repeats {
		return e.direct.Layouts(ctx, p, visit)
	}
	seen := map[string]bool{}
	wanted := true
	err := e.pipeline.Layouts(ctx, p, func(layout puzzle.Layout) bool {
		seen[p.Key(p.Placement(layout))] = true
		wanted = visit(layout)
		return wanted && len(seen) < mostSATLayouts
	})
	if err != nil || !wanted || len(seen) < mostSATLayouts {
		return err
	}
	return e.direct.layoutsBut(ctx, p, seen, visit)
}

func (e auto) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	if !e.decidesBySAT(p) {
		return e.direct.First(ctx, p, apart)
	}
	if !isSmall(p) && p.Repeats {
		if layout := e.direct.guess(ctx, p); layout != nil {
			return layout, nil
		}
	}
	if triesWordsAlone(p) {
		if refuted, err := e.direct.wordsRefute(ctx, p); refuted || err != nil {
			return nil, err
		}
	}
	layout, err := e.pipeline.First(ctx, p, apart)
	if errors.Is(err, cnf.ErrTooLarge) {
		return e.direct.First(ctx, p, apart)
	}
	return layout, err
}

func (e auto) Count(ctx context.Context, p *problem.Problem, work int64) (*big.Int, error) {
	return e.direct.Count(ctx, p, work)
}

func (e auto) Suspects(ctx context.Context, source *puzzle.Puzzle) ([]puzzle.Rule, error) {
	p, err := problem.New(source)
	if err != nil {
		return nil, err
	}
	// A formula with selectors has no short cuts, and so can stall where the puzzle itself did not.
	if isSmall(p) && !p.Repeats {
		return e.pipeline.Suspects(ctx, source)
	}
	return e.direct.Suspects(ctx, source)
}

func (e auto) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	if len(set) <= mostSATSetBlocks {
		return e.pipeline.Speller(ctx, set)
	}
	return e.direct.Speller(ctx, set)
}

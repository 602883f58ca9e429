package engine

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// Each question goes to SAT or to direct search. Auto picks by its shape and by
// counted work, never by the clock, so that the same input gives the same output.

// A method has the questions on which SAT and direct search can take turns.
type method interface {
	Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error
	First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error)
}

// usual returns who answers, where the shape of the question does not call for SAT.
func (e *Engine) usual(p *problem.Problem) method {
	rival := pipeline{e.pipeline.Solver, e.pipeline.style, aside{e.Stats}}
	switch {
	case e.way == BySAT:
		return e.pipeline
	case e.way == Race:
		return turns{direct: e.direct, rival: rival, name: rival.Name, mostLayouts: mostRivalled}
	case e.way == Auto && hasRival(p):
		return turns{direct: e.direct, rival: sole{rival}, name: rival.Name, headStart: rivalAfter, mostLayouts: 1}
	}
	return e.direct
}

func isSmall(p *problem.Problem) bool {
	if p.Repeats && len(p.Sizes) > mostSATBlocksWithRepeats {
		return false
	}
	return len(p.Sizes) <= mostSATBlocks && len(p.Faces) <= mostSATLetters
}

// hasRival reports whether SAT may well be the quicker to refute a problem that is not small.
func hasRival(p *problem.Problem) bool {
	const supported = problem.NotWords | problem.KnownBlocks | problem.UnevenBlocks
	manyBlocks := len(p.Sizes) >= fewestRivalBlocks && len(p.Sizes) > slices.Max(p.Sizes)
	return manyBlocks && len(p.Faces) <= mostRivalLetters && p.Within(supported) && search.HasShortWords(p)
}

// startsWithSAT says who finds one layout for Auto, or proves that there is none.
func startsWithSAT(p *problem.Problem) bool { return isSmall(p) || !search.RefutesWell(p) }

// triesWordsAlone reports whether direct search gets a chance to refute a problem that is SAT's to decide.
func triesWordsAlone(p *problem.Problem) bool { return !isSmall(p) && search.WordsMayRefute(p) }

// DecidesBySAT reports whether a verdict of "no layout" for the problem is sure to be a SAT solver's.
func (e *Engine) DecidesBySAT(p *problem.Problem) bool {
	if e.way == Auto {
		return startsWithSAT(p) && !triesWordsAlone(p)
	}
	return e.way == BySAT || p.Owned != nil
}

// Layouts visits each layout once.
func (e *Engine) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	switch {
	case e.way == Auto && !search.Supports(p):
		return e.pipeline.Layouts(ctx, p, visit)
	case e.way != Auto || !isSmall(p) || p.Repeats:
		return e.usual(p).Layouts(ctx, p, visit)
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

// First returns any layout, or nil. Without repeats, two letters may be given to keep apart.
func (e *Engine) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	if e.way != Auto || !startsWithSAT(p) {
		return e.usual(p).First(ctx, p, apart)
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

// Count returns the number of layouts without listing them, or nil if it cannot within the
// given work. A SAT solver can only list. It is not timed, because it is called while Layouts is.
func (e *Engine) Count(ctx context.Context, p *problem.Problem, work int64) (n *big.Int, err error) {
	if e.way != BySAT {
		n, err = search.Count(ctx, p, work)
	}
	if n != nil {
		e.Stats.Credit("counter")
	}
	return n, err
}

// Suspects narrows down the rules of a puzzle that has no layout, if it can.
func (e *Engine) Suspects(ctx context.Context, source *puzzle.Puzzle) ([]puzzle.Rule, error) {
	p, err := problem.New(source)
	// A formula with selectors has no short cuts, and so can stall where the puzzle itself did not.
	if err != nil || e.way == Direct || e.way == Auto && (!isSmall(p) || p.Repeats) {
		return source.Rules(), err
	}
	return e.pipeline.Suspects(ctx, source)
}

// Speller prepares a set. It finds the split of a word with tiles by matching whatever the
// backend, since only a matching tells why one fails, and so rules out all that fail alike.
func (e *Engine) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	prepare := e.direct.Speller
	if e.way == BySAT || e.way == Auto && len(set) <= mostSATSetBlocks {
		prepare = e.pipeline.Speller
	}
	spell, err := prepare(ctx, set)
	named := set.Tiles()
	if err != nil || len(named) == 0 {
		return spell, err
	}
	matcher := search.NewSpeller(set)
	return func(ctx context.Context, letters []puzzle.Letter) (_ puzzle.Spelling, err error) {
		if tiles.Occur(letters, named) {
			if letters, err = tiles.Fit(ctx, letters, named, matcher.Shortage); letters == nil {
				return nil, err
			}
		}
		return spell(ctx, letters)
	}, nil
}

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

// A question asks for the layouts of a problem, or for any one.
type question struct {
	*problem.Problem
	anyOne bool
	apart  []problem.Letter // two letters that the one must keep apart, or nil
	seen   map[string]bool  // the keys of layouts that direct search is to pass over
}

// A method visits the layouts that answer a question.
type method func(context.Context, question, Visitor) error

// usual returns who answers, where the shape of the question does not call for SAT.
func (e *Engine) usual(p *problem.Problem) method {
	switch {
	case e.Way == BySAT:
		return e.bySAT
	case e.Way == Race:
		return turns{Engine: e, rival: (*Engine).bySAT, mostLayouts: mostRivalled}.take
	case e.Way == Auto && hasRival(p):
		return turns{Engine: e, rival: (*Engine).soleBySAT, headStart: rivalAfter, mostLayouts: 1}.take
	}
	return e.bySearch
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
	if e.Way == Auto {
		return startsWithSAT(p) && !triesWordsAlone(p)
	}
	return e.Way == BySAT || p.Owned != nil
}

// Layouts visits each layout once.
func (e *Engine) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	q := question{Problem: p}
	switch {
	case e.Way == Auto && !search.Supports(p):
		return e.bySAT(ctx, q, visit)
	case e.Way != Auto || !isSmall(p) || p.Repeats:
		return e.usual(p)(ctx, q, visit)
	}
	q.seen = map[string]bool{}
	wanted := true
	err := e.bySAT(ctx, q, func(layout puzzle.Layout) bool {
		q.seen[p.Key(p.Placement(layout))] = true
		wanted = visit(layout)
		return wanted && len(q.seen) < mostSATLayouts
	})
	if err != nil || !wanted || len(q.seen) < mostSATLayouts {
		return err
	}
	return e.bySearch(ctx, q, visit)
}

// First returns any layout, or nil. Without repeats, two letters may be given to keep apart.
func (e *Engine) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	first := func(answer method) (found puzzle.Layout, err error) {
		err = answer(ctx, question{Problem: p, anyOne: true, apart: apart}, func(layout puzzle.Layout) bool {
			found = layout
			return false
		})
		return found, err
	}
	if e.Way != Auto || !startsWithSAT(p) {
		return first(e.usual(p))
	}
	if !isSmall(p) && p.Repeats {
		stop := stopwatch(&e.Stats.Solve)
		on, _ := e.Guesser(1)(ctx, p, nil) // if it fails, SAT decides
		stop()
		if on != nil {
			return p.Layout(on), nil
		}
	}
	if triesWordsAlone(p) {
		if refuted, err := e.wordsRefute(ctx, p); refuted || err != nil {
			return nil, err
		}
	}
	layout, err := first(e.bySAT)
	if errors.Is(err, cnf.ErrTooLarge) {
		return first(e.bySearch)
	}
	return layout, err
}

// Count returns the number of layouts without listing them, or nil if it cannot within the
// given work. A SAT solver can only list. It is not timed, because it is called while Layouts is.
func (e *Engine) Count(ctx context.Context, p *problem.Problem, work int64) (n *big.Int, err error) {
	if e.Way != BySAT {
		n, err = search.Count(ctx, p, work)
	}
	if n != nil {
		e.Stats.credit("counter")
	}
	return n, err
}

// Speller prepares a set. It finds the split of a word with tiles by matching whatever the
// backend, since only a matching tells why one fails, and so rules out all that fail alike.
func (e *Engine) Speller(ctx context.Context, set puzzle.Layout) (_ SpellFunc, err error) {
	matcher := search.NewSpeller(set)
	var spell SpellFunc = func(_ context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		return matcher.Spell(letters), nil
	}
	if e.Way == BySAT || e.Way == Auto && len(set) <= mostSATSetBlocks {
		spell, err = e.spellerBySAT(ctx, set)
	} else {
		e.Stats.credit("direct")
	}
	named := set.Tiles()
	if err != nil || len(named) == 0 {
		return spell, err
	}
	return func(ctx context.Context, letters []puzzle.Letter) (_ puzzle.Spelling, err error) {
		if tiles.Occur(letters, named) {
			if letters, err = tiles.Fit(ctx, letters, named, matcher.Shortage); letters == nil {
				return nil, err
			}
		}
		return spell(ctx, letters)
	}, nil
}

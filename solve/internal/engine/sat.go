package engine

import (
	"context"
	"errors"
	"time"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// Encode returns the formula of a puzzle.
func (e *Engine) Encode(ctx context.Context, p *puzzle.Puzzle, opts encode.Options) (*encode.Encoding, error) {
	if opts.ListCandidates {
		opts.Candidates = e.listCandidates(ctx, p, opts)
	}
	defer stopwatch(&e.Stats.Encode)()
	encoding, err := encode.Layout(ctx, p, opts)
	if err == nil {
		e.takeOn(encoding.Formula)
	}
	return encoding, err
}

// listCandidates is the only search that goes into a formula. It returns nil where a list would not pay.
func (e *Engine) listCandidates(ctx context.Context, source *puzzle.Puzzle, opts encode.Options) *encode.Candidates {
	p, err := problem.Possible(source)
	if err != nil || !p.Within(0) || !opts.TakesCandidates(len(p.Sizes)) {
		return nil
	}
	defer stopwatch(&e.Stats.Candidates)()
	e.Stats.credit("candidates")
	k := min(len(p.Sizes), mostListingBlocks)
	return search.ListCandidates(ctx, p, candidatesPerCube*k*k*k, listingWork)
}

// grant returns a layout that meets a wish, or nil if there is none.
func (e *Engine) grant(ctx context.Context, p *puzzle.Puzzle, wish encode.Wish) (puzzle.Layout, error) {
	stop := stopwatch(&e.Stats.Encode)
	encoding, err := wish.Layout(ctx, p)
	stop()
	if errors.Is(err, puzzle.ErrNoSolution) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	e.takeOn(encoding.Formula)
	return e.solveOnce(ctx, encoding)
}

// styled returns the chosen encoding, for a question that tells layouts apart or one that does not.
func (e *Engine) styled(ctx context.Context, p *puzzle.Puzzle, counting, provable bool) (*encode.Encoding, error) {
	opts := e.Style
	opts.Full, opts.Provable = counting, provable
	switch {
	case counting && opts.Symmetry == encode.AllOrders:
		return nil, puzzle.Remedy("symmetry first").Errorf(
			"with no symmetry broken, each layout has many models, so layouts cannot be counted or called unique")
	case counting && opts.Symmetry == encode.AnyLayout:
		opts.Symmetry = encode.EachOnce
	case !counting && opts.Symmetry == encode.EachOnce:
		opts.Symmetry = encode.AnyLayout
	}
	return e.Encode(ctx, p, opts)
}

// takeOn records that the solver is to have a formula.
func (e *Engine) takeOn(f *cnf.Formula) {
	e.Stats.measure(f.Vars(), f.Len())
	e.Stats.credit(e.Solver.Name)
}

// solving times the solver, and charges one that cannot count its work.
func (e *Engine) solving(ctx context.Context) (stop func()) {
	stopTiming := stopwatch(&e.Stats.Solve)
	if e.Solver.Counts {
		return stopTiming
	}
	stopCharging := work.ByClock(ctx)
	return func() {
		stopCharging()
		stopTiming()
	}
}

// decode runs while the solver's stopwatch does, so it takes its time back from that.
func (e *Engine) decode(encoding *encode.Encoding, m cnf.Model) puzzle.Layout {
	start := time.Now()
	layout := decode.Layout(encoding, m)
	took := time.Since(start)
	e.Stats.Decode += took
	e.Stats.Solve -= took
	return layout
}

// bySAT is the method that encodes, solves and decodes.
func (e *Engine) bySAT(ctx context.Context, q question, visit Visitor) error {
	encoding, err := e.styled(ctx, q.Puzzle, !q.anyOne, false)
	if err != nil {
		return err
	}
	if q.apart != nil {
		encoding.KeepApart(int(q.apart[0]), int(q.apart[1]))
	}
	if q.anyOne {
		layout, err := e.solveOnce(ctx, encoding)
		if layout != nil {
			visit(layout)
		}
		return err
	}
	defer e.solving(ctx)()
	show := sat.Projection{Show: encoding.Lits(), FixedCount: len(q.Elective) == len(q.Fillers)}
	return e.Solver.New.Enumerate(ctx, encoding.Formula, show, func(m cnf.Model) bool {
		return visit(e.decode(encoding, m))
	})
}

// solveOnce returns the layout in any model, or nil if there is none.
func (e *Engine) solveOnce(ctx context.Context, encoding *encode.Encoding) (puzzle.Layout, error) {
	defer e.solving(ctx)()
	result, err := e.Solver.New.Solve(ctx, encoding.Formula)
	if result.Status != sat.Sat {
		return nil, err
	}
	return e.decode(encoding, result.Model), nil
}

func (e *Engine) spellerBySAT(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	stop := stopwatch(&e.Stats.Encode)
	blocks, err := encode.Set(set)
	stop()
	if err != nil {
		return nil, err
	}
	e.takeOn(blocks.Formula)
	s, err := e.Solver.New.Load(ctx, blocks.Formula)
	cache := newModelCache(blocks.Cells)
	return func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		model := cache.find(letters)
		if model == nil {
			assume, possible := blocks.Ask(letters)
			if !possible {
				return nil, nil
			}
			stop := e.solving(ctx)
			result, err := s.Solve(ctx, assume...)
			stop()
			if result.Status != sat.Sat {
				return nil, err
			}
			model = result.Model
			cache.add(model)
		}
		defer stopwatch(&e.Stats.Decode)()
		return decode.Spelling(blocks.Encoding, model, letters)
	}, err
}

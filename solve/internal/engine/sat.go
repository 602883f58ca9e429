package engine

import (
	"context"
	"errors"
	"slices"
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

// A pipeline answers by SAT: it encodes, solves and decodes.
type pipeline struct {
	Solver
	style encode.Options
	stats Recorder
}

func (e pipeline) encode(ctx context.Context, p *puzzle.Puzzle, opts encode.Options) (*encode.Encoding, error) {
	if opts.ListCandidates {
		opts.Candidates = e.listCandidates(ctx, p, opts)
	}
	return e.build(func() (*encode.Encoding, error) { return encode.Layout(ctx, p, opts) })
}

// listCandidates is the only search that goes into a formula. It returns nil where a list would not pay.
func (e pipeline) listCandidates(ctx context.Context, source *puzzle.Puzzle, opts encode.Options) *encode.Candidates {
	p, err := problem.Possible(source)
	if err != nil || !p.Within(0) || !opts.TakesCandidates(len(p.Sizes)) {
		return nil
	}
	defer stopwatch(e.stats, Listing)()
	e.stats.Credit("candidates")
	k := min(len(p.Sizes), mostListingBlocks)
	return search.ListCandidates(ctx, p, candidatesPerCube*k*k*k, listingWork)
}

// A special question has a formula of its own.
type special interface {
	Layout(context.Context, *puzzle.Puzzle) (*encode.Encoding, error)
}

// ask returns a layout that answers a special question, or nil if there is none.
func (e pipeline) ask(ctx context.Context, p *puzzle.Puzzle, own special) (puzzle.Layout, error) {
	encoding, err := e.build(func() (*encode.Encoding, error) { return own.Layout(ctx, p) })
	if errors.Is(err, puzzle.ErrNoSolution) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return e.solveOnce(ctx, encoding)
}

// build times and measures an encoding.
func (e pipeline) build(encoder func() (*encode.Encoding, error)) (*encode.Encoding, error) {
	defer stopwatch(e.stats, Encoding)()
	encoding, err := encoder()
	if err == nil {
		e.stats.Measure(encoding.Formula)
		e.stats.Credit(e.Name)
	}
	return encoding, err
}

// options returns the chosen encoding, for a question that tells layouts apart or one that does not.
func (e pipeline) options(counting bool) (encode.Options, error) {
	opts := e.style
	opts.Full = counting
	switch {
	case counting && opts.Symmetry == encode.AllOrders:
		return opts, puzzle.Remedy("symmetry first").Errorf(
			"with no symmetry broken, each layout has many models, so layouts cannot be counted or called unique")
	case counting && opts.Symmetry == encode.AnyLayout:
		opts.Symmetry = encode.EachOnce
	case !counting && opts.Symmetry == encode.EachOnce:
		opts.Symmetry = encode.AnyLayout
	}
	return opts, nil
}

// solving times the solver, and charges one that cannot count its work.
func (e pipeline) solving(ctx context.Context) (stop func()) {
	stopTiming := stopwatch(e.stats, Solving)
	if e.Counts {
		return stopTiming
	}
	stopCharging := work.ByClock(ctx)
	return func() {
		stopCharging()
		stopTiming()
	}
}

// decode runs while the solver's stopwatch does, so it takes its time back from that.
func (e pipeline) decode(encoding *encode.Encoding, m cnf.Model) puzzle.Layout {
	start := time.Now()
	layout := decode.Layout(encoding, m)
	took := time.Since(start)
	e.stats.Spend(Decoding, took)
	e.stats.Spend(Solving, -took)
	return layout
}

func (e pipeline) Layouts(ctx context.Context, p *problem.Problem, visit Visitor) error {
	opts, err := e.options(true)
	if err != nil {
		return err
	}
	encoding, err := e.encode(ctx, p.Puzzle, opts)
	if err != nil {
		return err
	}
	defer e.solving(ctx)()
	show := sat.Projection{Show: encoding.Lits(), FixedCount: len(p.Elective) == len(p.Fillers)}
	return e.New.Enumerate(ctx, encoding.Formula, show, func(m cnf.Model) bool {
		return visit(e.decode(encoding, m))
	})
}

func (e pipeline) First(ctx context.Context, p *problem.Problem, apart []problem.Letter) (puzzle.Layout, error) {
	opts, err := e.options(false)
	if err != nil {
		return nil, err
	}
	encoding, err := e.encode(ctx, p.Puzzle, opts)
	if err != nil {
		return nil, err
	}
	if apart != nil {
		encoding.KeepApart(int(apart[0]), int(apart[1]))
	}
	return e.solveOnce(ctx, encoding)
}

// solveOnce returns the layout in any model, or nil if there is none.
func (e pipeline) solveOnce(ctx context.Context, encoding *encode.Encoding) (puzzle.Layout, error) {
	defer e.solving(ctx)()
	result, err := e.New.Solve(ctx, encoding.Formula)
	if result.Status != sat.Sat {
		return nil, err
	}
	return e.decode(encoding, result.Model), nil
}

func (e pipeline) Suspects(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error) {
	rules := p.Rules()
	if !e.Cores || len(rules) > mostSelectors {
		return rules, nil
	}
	oracle, err := e.newOracle(ctx, p, encode.AnyLayout)
	if err != nil {
		return rules, ctx.Err() // too large a formula only loses the short cut
	}
	layout, core, err := oracle.Ask(ctx, oracle.Rules(), nil)
	if layout != nil || err != nil {
		return rules, err
	}
	// A rule with no selector, such as the alphabet, was part of the conflict too.
	return slices.DeleteFunc(rules, func(r puzzle.Rule) bool {
		return oracle.selectors[r] != 0 && !slices.Contains(core, r)
	}), nil
}

func (e pipeline) Speller(ctx context.Context, set puzzle.Layout) (SpellFunc, error) {
	stop := stopwatch(e.stats, Encoding)
	blocks, err := encode.Set(set)
	stop()
	if err != nil {
		return nil, err
	}
	e.stats.Measure(blocks.Formula)
	e.stats.Credit(e.Name)
	s, err := e.New.Load(ctx, blocks.Formula)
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
		defer stopwatch(e.stats, Decoding)()
		return decode.Spelling(blocks.Encoding, model, letters)
	}, err
}

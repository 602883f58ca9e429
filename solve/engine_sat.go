package solve

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A satEngine runs the pipeline: encode, solve, decode.
type satEngine struct {
	newSolver sat.Factory
	stats     *Stats
}

func (e satEngine) encode(ctx context.Context, p *puzzle.Puzzle, opts encode.Options) (*encode.Encoding, error) {
	defer stopwatch(&e.stats.Encode)()
	encoding, err := encode.Layout(ctx, p, opts)
	if err == nil {
		e.measure(encoding.Formula)
	}
	return encoding, err
}

func (e satEngine) measure(f *cnf.Formula) {
	if f.Len() > e.stats.Clauses {
		e.stats.Vars, e.stats.Clauses = f.Vars(), f.Len()
	}
}

// decode runs while the solver's stopwatch does, so it takes its time back from that.
func (e satEngine) decode(encoding *encode.Encoding, m cnf.Model) puzzle.Layout {
	before := e.stats.Decode
	defer func() { e.stats.Solve -= e.stats.Decode - before }()
	defer stopwatch(&e.stats.Decode)()
	return decode.Layout(encoding, m)
}

func (e satEngine) layouts(ctx context.Context, p *problem.Problem, visit visitor) error {
	encoding, err := e.encode(ctx, p.Puzzle, encode.Options{Symmetry: encode.EachOnce})
	if err != nil {
		return err
	}
	defer stopwatch(&e.stats.Solve)()
	show := sat.Projection{Show: encoding.Lits(), FixedCount: true}
	return e.newSolver.Enumerate(ctx, encoding.Formula, show, func(m cnf.Model) bool {
		return visit(func() puzzle.Layout { return e.decode(encoding, m) })
	})
}

func (e satEngine) first(ctx context.Context, p *problem.Problem, apart []letter) (puzzle.Layout, error) {
	encoding, err := e.encode(ctx, p.Puzzle, encode.Options{Symmetry: encode.AnyLayout})
	if err != nil {
		return nil, err
	}
	for b := 0; b < len(p.Sizes) && apart != nil; b++ {
		encoding.Formula.Add(encoding.On(int(apart[0]), b).Not(), encoding.On(int(apart[1]), b).Not())
	}
	defer stopwatch(&e.stats.Solve)()
	result, err := e.newSolver.Solve(ctx, encoding.Formula)
	if result.Status != sat.Sat {
		return nil, err
	}
	return e.decode(encoding, result.Model), nil
}

func (e satEngine) suspects(ctx context.Context, p *puzzle.Puzzle) ([]puzzle.Rule, error) {
	// With selectors no two words share a clause, which is too costly for a long list.
	const mostRules = 1000
	rules := p.Rules()
	if len(rules) > mostRules {
		return rules, nil
	}
	encoding, err := e.encode(ctx, p, encode.Options{Symmetry: encode.AnyLayout, Selectors: true})
	if err != nil {
		return rules, ctx.Err() // too large a formula only loses the short cut
	}
	defer stopwatch(&e.stats.Solve)()
	s, err := e.newSolver.Load(ctx, encoding.Formula)
	if err != nil {
		return rules, err
	}
	var assume []cnf.Lit
	for _, selector := range encoding.Selectors {
		assume = append(assume, selector.Lit)
	}
	result, err := s.Solve(ctx, assume...)
	if result.Status != sat.Unsat {
		return rules, err
	}
	core := decode.Core(encoding, result.Core)
	return slices.DeleteFunc(rules, func(r puzzle.Rule) bool { return r.Key != puzzle.KeyAlphabet && !slices.Contains(core, r) }), nil
}

func (e satEngine) speller(ctx context.Context, set puzzle.Layout) (spellFunc, error) {
	stop := stopwatch(&e.stats.Encode)
	blocks, err := encode.Set(set)
	if stop(); err != nil {
		return nil, err
	}
	e.measure(blocks.Formula)
	s, err := e.newSolver.Load(ctx, blocks.Formula)
	cache := newModelCache(blocks.Cells)
	return func(ctx context.Context, letters []puzzle.Letter) (puzzle.Spelling, error) {
		model := cache.find(letters)
		if model == nil {
			assume, possible := blocks.Ask(letters)
			if !possible {
				return nil, nil
			}
			stop := stopwatch(&e.stats.Solve)
			result, err := s.Solve(ctx, assume...)
			if stop(); result.Status != sat.Sat {
				return nil, err
			}
			model = result.Model
			cache.add(model)
		}
		defer stopwatch(&e.stats.Decode)()
		return decode.Spelling(blocks.Encoding, model, letters)
	}, err
}

package engine

import (
	"context"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// An Oracle is a SAT solver that knows only that each letter is on one block.
// Every other rule is behind a selector, and holds only when a question cites it.
type Oracle struct {
	pipeline  pipeline
	encoding  *encode.Encoding
	solver    sat.Solver
	selectors map[puzzle.Rule]cnf.Lit
}

// NewOracle encodes a puzzle with its blocks in every order.
func (e *Engine) NewOracle(ctx context.Context, p *puzzle.Puzzle) (*Oracle, error) {
	return e.pipeline.newOracle(ctx, p, encode.AllOrders)
}

func (e pipeline) newOracle(ctx context.Context, p *puzzle.Puzzle, symmetry encode.Symmetry) (*Oracle, error) {
	encoding, err := e.encode(ctx, p, encode.Options{Symmetry: symmetry, Selectors: true})
	if err != nil {
		return nil, err
	}
	o := &Oracle{pipeline: e, encoding: encoding, selectors: map[puzzle.Rule]cnf.Lit{}}
	for _, s := range encoding.Selectors {
		o.selectors[s.Rule] = s.Lit
	}
	defer e.solving(ctx)()
	o.solver, err = e.New.Load(ctx, encoding.Formula)
	return o, err
}

// Rules returns every rule that can be cited.
func (o *Oracle) Rules() (rules []puzzle.Rule) {
	for _, s := range o.encoding.Selectors {
		rules = append(rules, s.Rule)
	}
	return rules
}

// Is returns the literal which says that a letter is, or is not, on a block.
func (o *Oracle) Is(l problem.Letter, block int, on bool) cnf.Lit {
	if on {
		return o.encoding.On(int(l), block)
	}
	return o.encoding.On(int(l), block).Not()
}

// Ask returns a layout in which the rules and literals hold. If there is none, it returns the rules to blame.
func (o *Oracle) Ask(ctx context.Context, rules []puzzle.Rule, assume []cnf.Lit) (puzzle.Layout, []puzzle.Rule, error) {
	for _, r := range rules {
		assume = append(assume, o.selectors[r])
	}
	defer o.pipeline.solving(ctx)()
	result, err := o.solver.Solve(ctx, assume...)
	if result.Status == sat.Sat {
		return o.pipeline.decode(o.encoding, result.Model), nil, nil
	}
	return nil, decode.Core(o.encoding, result.Core), err
}

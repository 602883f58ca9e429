package engine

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

// An Oracle is a SAT solver that knows only that each letter is on one block.
// Every other rule is behind a selector, and holds only when a question cites it.
type Oracle struct {
	engine   *Engine
	encoding *encode.Encoding
	solver   sat.Solver
}

// NewOracle encodes a puzzle. Questions about particular blocks need [encode.AllOrders].
func (e *Engine) NewOracle(ctx context.Context, p *puzzle.Puzzle, symmetry encode.Symmetry) (*Oracle, error) {
	encoding, err := e.Encode(ctx, p, encode.Options{Symmetry: symmetry, Selectors: true})
	if err != nil {
		return nil, err
	}
	defer e.solving(ctx)()
	solver, err := e.Solver.New.Load(ctx, encoding.Formula)
	return &Oracle{e, encoding, solver}, err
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
		assume = append(assume, o.encoding.Selectors[r])
	}
	defer o.engine.solving(ctx)()
	result, err := o.solver.Solve(ctx, assume...)
	if result.Status == sat.Sat {
		return o.engine.decode(o.encoding, result.Model), nil, nil
	}
	return nil, decode.Core(o.encoding, result.Core), err
}

// Suspects narrows down the rules of a puzzle that has no layout, if it can.
func (e *Engine) Suspects(ctx context.Context, source *puzzle.Puzzle) ([]puzzle.Rule, error) {
	rules := source.Rules()
	p, err := problem.New(source)
	if err != nil || !e.Solver.Cores || len(rules) > mostSelectors {
		return rules, err
	}
	// A formula with selectors has no short cuts, and so can stall where the puzzle itself did not.
	if e.Way == Direct || e.Way == Auto && (!isSmall(p) || p.Repeats) {
		return rules, nil
	}
	oracle, err := e.NewOracle(ctx, source, encode.AnyLayout)
	if err != nil {
		return rules, ctx.Err() // too large a formula only loses the short cut
	}
	layout, core, err := oracle.Ask(ctx, oracle.encoding.Selected, nil)
	if layout != nil || err != nil {
		return rules, err
	}
	// A rule with no selector, such as the alphabet, was part of the conflict too.
	return slices.DeleteFunc(rules, func(r puzzle.Rule) bool {
		return oracle.encoding.Selectors[r] != 0 && !slices.Contains(core, r)
	}), nil
}

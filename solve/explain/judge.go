package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/backend"
	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve"
)

// A judge is a SAT solver that knows only that each letter is on one block.
// Every other rule is behind a selector, and holds only when a step cites it.
type judge struct {
	encoding  *encode.Encoding
	solver    sat.Solver
	selectors map[puzzle.Rule]cnf.Lit
}

func newJudge(ctx context.Context, p *problem.Problem, opts solve.Options) (*judge, error) {
	newSolver, err := backend.SAT(string(opts.Backend))
	if err != nil {
		return nil, err
	}
	j := &judge{selectors: map[puzzle.Rule]cnf.Lit{}}
	if j.encoding, err = encode.Layout(ctx, p.Puzzle, encode.Options{Symmetry: encode.AllOrders, Selectors: true}); err != nil {
		return nil, err
	}
	for _, s := range j.encoding.Selectors {
		j.selectors[s.Rule] = s.Lit
	}
	j.solver, err = newSolver.Load(ctx, j.encoding.Formula)
	return j, err
}

func (j *judge) solve(ctx context.Context, rules []puzzle.Rule, facts []fact) (sat.Result, error) {
	var assume []cnf.Lit
	for _, f := range facts {
		lit := j.encoding.On(int(f.letter), f.block)
		if !f.on {
			lit = lit.Not()
		}
		assume = append(assume, lit)
	}
	for _, r := range rules {
		assume = append(assume, j.selectors[r])
	}
	return j.solver.Solve(ctx, assume...)
}

// verifyAll checks that each step, and each link of a chain, follows from just what it cites.
func (j *judge) verifyAll(ctx context.Context, steps []*step) error {
	for _, st := range steps {
		for _, denial := range denials(st) {
			result, err := j.solve(ctx, st.cites, slices.Concat(st.given, denial))
			if err != nil {
				return err
			}
			if result.Status != sat.Unsat {
				return fmt.Errorf("the solver refuses a step by the rule %q", st.name())
			}
		}
		if err := j.verifyAll(ctx, st.chain); err != nil {
			return err
		}
	}
	return nil
}

// denials returns the ways in which a step could be wrong.
func denials(st *step) (ways [][]fact) {
	switch {
	case st.kind == assumption:
	case st.kind == opening: // two of its letters could share a block
		for i, a := range st.shows {
			for _, b := range st.shows[:i] {
				ways = append(ways, []fact{a, {b.letter, a.block, true}})
			}
		}
	case st.kind == naming: // the letter could be on none of the blocks that are alike
		ways = [][]fact{nil}
		for block := range st.blocks.All() {
			ways[0] = append(ways[0], fact{st.letters[0], block, false})
		}
	case len(st.shows) == 0:
		ways = [][]fact{nil}
	default:
		for _, f := range st.shows {
			ways = append(ways, []fact{{f.letter, f.block, !f.on}})
		}
	}
	return ways
}

func (b *board) facts() (facts []fact) {
	for _, st := range b.steps {
		facts = append(facts, st.shows...)
	}
	return facts
}

// core returns a minimal part of what a supposition cites that still refutes it.
func (j *judge) core(ctx context.Context, b *board, st *step) ([]puzzle.Rule, error) {
	facts := append(b.facts(), st.chain[0].shows...)
	return minimal.Subset(st.cites, func(rules []puzzle.Rule) ([]puzzle.Rule, bool, error) {
		result, err := j.solve(ctx, rules, facts)
		blamed := slices.DeleteFunc(rules, func(r puzzle.Rule) bool { return !slices.Contains(result.Core, j.selectors[r]) })
		return blamed, result.Status == sat.Unsat, err
	})
}

// possible returns the blocks that each letter is on in some layout that fits the board.
func (j *judge) possible(ctx context.Context, b *board) (problem.Placement, error) {
	var rules []puzzle.Rule
	for _, s := range j.encoding.Selectors {
		rules = append(rules, s.Rule)
	}
	possible, facts := make(problem.Placement, len(b.may)), slices.Clip(b.facts())
	for l, may := range b.may {
		for block := range may.All() {
			if possible[l].Has(block) {
				continue
			}
			result, err := j.solve(ctx, rules, append(facts, fact{letter(l), block, true}))
			if err != nil {
				return nil, err
			}
			for i, cell := range j.encoding.Cells {
				if result.Status == sat.Sat && result.Model.Holds(cell.Lit) {
					possible[i/len(b.Sizes)] |= problem.Block(cell.Block)
				}
			}
		}
	}
	return possible, nil
}

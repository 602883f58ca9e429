package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A judge has a SAT solver say what follows from the rules that a step cites.
type judge struct {
	*problem.Problem
	oracle *engine.Oracle
}

func newJudge(ctx context.Context, p *problem.Problem, o solve.Options) (*judge, error) {
	e, err := engine.New(string(o.Backend), o.Solver, o.Seed, (*engine.Stats)(o.Stats))
	if err != nil {
		return nil, err
	}
	oracle, err := e.NewOracle(ctx, p.Puzzle)
	return &judge{p, oracle}, err
}

// ask returns a layout in which the rules and facts hold, or else the rules to blame.
func (j *judge) ask(ctx context.Context, rules []puzzle.Rule, facts []fact) (puzzle.Layout, []puzzle.Rule, error) {
	assumed := make([]engine.Fact, len(facts))
	for i, f := range facts {
		assumed[i] = engine.Fact{Letter: f.letter, Block: f.block, On: f.on}
	}
	return j.oracle.Ask(ctx, rules, assumed)
}

// verifyAll checks that each step, and each link of a chain, follows from just what it cites.
func (j *judge) verifyAll(ctx context.Context, steps []*step) error {
	for _, st := range steps {
		for _, denial := range denials(st) {
			layout, _, err := j.ask(ctx, st.cites, slices.Concat(st.given, denial))
			if err != nil {
				return err
			}
			if layout != nil {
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
		layout, blamed, err := j.ask(ctx, rules, facts)
		return blamed, layout == nil, err
	})
}

// possible returns the blocks that each letter is on in some layout that fits the board.
func (j *judge) possible(ctx context.Context, b *board) (problem.Placement, error) {
	rules := j.oracle.Rules()
	possible, facts := make(problem.Placement, len(b.may)), slices.Clip(b.facts())
	for l, may := range b.may {
		for block := range may.All() {
			if possible[l].Has(block) {
				continue
			}
			layout, _, err := j.ask(ctx, rules, append(facts, fact{letter(l), block, true}))
			if err != nil {
				return nil, err
			}
			if layout == nil {
				continue
			}
			for other, blocks := range j.Placement(layout) {
				possible[other] |= blocks
			}
		}
	}
	return possible, nil
}

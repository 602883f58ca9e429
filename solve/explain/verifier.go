package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// An inquiry has a SAT solver say what follows from some rules. Its formula holds only those that
// its questions cite, so that its size does not depend on the length of the list.
type inquiry struct {
	oracle *engine.Oracle
	inner  map[puzzle.Rule]puzzle.Rule // from the puzzle's numbering to the formula's
}

func (s *session) inquire(ctx context.Context, cited []puzzle.Rule) (*inquiry, error) {
	// These bring in the letters, which must keep their numbers. Like all rules, they hold only when cited.
	rules := []puzzle.Rule{{Key: puzzle.KeyAlphabet}}
	for i := range s.Known {
		rules = append(rules, knownRule(i))
	}
	for _, words := range s.wordsOf {
		if len(words) > 0 {
			rules = append(rules, wordRule(words[0]))
		}
	}
	q := &inquiry{inner: map[puzzle.Rule]puzzle.Rule{}}
	var kept []puzzle.Rule
	counts := map[puzzle.Key]int{}
	for _, rule := range append(rules, cited...) {
		if _, seen := q.inner[rule]; !seen {
			q.inner[rule] = puzzle.Rule{Key: rule.Key, Index: counts[rule.Key]}
			counts[rule.Key]++
			kept = append(kept, rule)
		}
	}
	e, err := s.opts.Engine()
	if err == nil {
		q.oracle, err = e.NewOracle(ctx, s.Puzzle.Only(kept), encode.AllOrders)
	}
	return q, err
}

// ask returns a layout in which the rules and facts hold, or else the rules to blame, in the formula's numbering.
func (q *inquiry) ask(ctx context.Context, rules []puzzle.Rule, facts []fact) (puzzle.Layout, []puzzle.Rule, error) {
	assumed := each(facts, func(f fact) cnf.Lit { return q.oracle.Is(f.letter, f.block, f.on) })
	inner := each(rules, func(rule puzzle.Rule) puzzle.Rule { return q.inner[rule] })
	return q.oracle.Ask(ctx, inner, assumed)
}

// verify checks that each new step, and each link of a chain, follows from just what it cites.
func (d *draft) verify(ctx context.Context) error {
	steps := d.board.steps[d.verified:]
	var cited []puzzle.Rule
	for _, st := range steps {
		cited = append(cited, st.cites...) // a supposition cites all that its chain does
	}
	q, err := d.inquire(ctx, cited)
	if err == nil {
		err = q.verify(ctx, steps)
	}
	if err == nil {
		d.verified += len(steps)
	}
	return err
}

func (q *inquiry) verify(ctx context.Context, steps []*deduction) error {
	for _, st := range steps {
		for _, denial := range denials(st) {
			layout, _, err := q.ask(ctx, st.cites, slices.Concat(st.given, denial))
			if err != nil {
				return err
			}
			if layout != nil {
				return fmt.Errorf("the solver refuses a step by the rule %q", st.name())
			}
		}
		if err := q.verify(ctx, st.chain); err != nil {
			return err
		}
	}
	return nil
}

// denials returns the ways in which a step could be wrong.
func denials(st *deduction) (ways [][]fact) {
	switch {
	case st.kind == assumption || st.kind == marked:
	case st.kind == revealed: // the search that solved the puzzle has proved it
	case st.kind == opening: // its letters could be grouped otherwise
		for _, named := range st.shows[:len(st.letters)] {
			for _, f := range st.shows {
				if f != named {
					ways = append(ways, []fact{named, {f.letter, named.block, f.block != named.block}})
				}
			}
		}
	case st.kind == naming: // the letter could be on none of the blocks that are alike
		ways = [][]fact{factsOf(st.letters[0], st.blocks, false)}
	case st.fails():
		ways = [][]fact{nil}
	default:
		ways = each(st.shows, func(f fact) []fact { return []fact{{f.letter, f.block, !f.on}} })
	}
	return ways
}

// core returns a minimal part of what a supposition cites that still refutes it.
func (d *draft) core(ctx context.Context, st *deduction) ([]puzzle.Rule, error) {
	q, err := d.inquire(ctx, st.cites)
	if err != nil {
		return nil, err
	}
	facts := append(shownBy(d.board.steps), st.chain[0].shows...)
	return minimal.Subset(st.cites, func(rules []puzzle.Rule) ([]puzzle.Rule, bool, error) {
		layout, blamed, err := q.ask(ctx, rules, facts)
		isSpare := func(rule puzzle.Rule) bool { return !slices.Contains(blamed, q.inner[rule]) }
		return slices.DeleteFunc(rules, isSpare), layout == nil, err
	})
}

// possibleBySAT returns the blocks that each letter is on in some layout that fits the board.
func (d *draft) possibleBySAT(ctx context.Context) (problem.Placement, error) {
	rules := append([]puzzle.Rule{facesRule}, d.telling...)
	q, err := d.inquire(ctx, rules)
	if err != nil {
		return nil, err
	}
	possible, facts := make(problem.Placement, len(d.Faces)), shownBy(d.board.steps)
	for l, may := range d.board.may {
		for _, f := range factsOf(letter(l), may, true) {
			if possible[l].Has(f.block) {
				continue
			}
			layout, _, err := q.ask(ctx, rules, append(facts, f))
			if err != nil {
				return nil, err
			}
			for other, blocks := range d.Placement(layout) { // none, if there is no layout
				possible[other] |= blocks
			}
		}
	}
	return possible, nil
}

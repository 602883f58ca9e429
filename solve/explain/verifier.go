package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// An inquiry has a SAT solver say what follows from some rules. Its formula holds only those that
// its questions cite, so that its size does not depend on the length of the list.
type inquiry struct {
	oracle       *engine.Oracle
	inner, outer map[puzzle.Rule]puzzle.Rule // from the puzzle's numbering to the formula's, and back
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
	q := &inquiry{inner: map[puzzle.Rule]puzzle.Rule{}, outer: map[puzzle.Rule]puzzle.Rule{}}
	var kept []puzzle.Rule
	counts := map[puzzle.Key]int{}
	for _, rule := range append(rules, cited...) {
		if _, seen := q.inner[rule]; !seen {
			renumbered := puzzle.Rule{Key: rule.Key, Index: counts[rule.Key]}
			q.inner[rule], q.outer[renumbered] = renumbered, rule
			counts[rule.Key]++
			kept = append(kept, rule)
		}
	}
	e, err := s.opts.Engine()
	if err == nil {
		q.oracle, err = e.NewOracle(ctx, s.Puzzle.Only(kept))
	}
	return q, err
}

// ask returns a layout in which the rules and facts hold, or else the rules to blame.
func (q *inquiry) ask(ctx context.Context, rules []puzzle.Rule, facts []fact) (puzzle.Layout, []puzzle.Rule, error) {
	assumed := make([]cnf.Lit, len(facts))
	for i, f := range facts {
		assumed[i] = q.oracle.Is(f.letter, f.block, f.on)
	}
	layout, blamed, err := q.oracle.Ask(ctx, renumber(rules, q.inner), assumed)
	return layout, renumber(blamed, q.outer), err
}

func renumber(rules []puzzle.Rule, numbering map[puzzle.Rule]puzzle.Rule) []puzzle.Rule {
	renumbered := make([]puzzle.Rule, len(rules))
	for i, rule := range rules {
		renumbered[i] = numbering[rule]
	}
	return renumbered
}

// verify checks that each step, and each link of a chain, follows from just what it cites.
func (s *session) verify(ctx context.Context, steps []*deduction) error {
	var cited []puzzle.Rule
	for _, st := range steps {
		cited = append(cited, st.cites...) // a supposition cites all that its chain does
	}
	q, err := s.inquire(ctx, cited)
	if err != nil {
		return err
	}
	return q.verify(ctx, steps)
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
		ways = [][]fact{nil}
		for block := range st.blocks.All() {
			ways[0] = append(ways[0], fact{st.letters[0], block, false})
		}
	case st.fails():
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
func (s *session) core(ctx context.Context, b *board, st *deduction) ([]puzzle.Rule, error) {
	q, err := s.inquire(ctx, st.cites)
	if err != nil {
		return nil, err
	}
	facts := append(b.facts(), st.chain[0].shows...)
	return minimal.Subset(st.cites, func(rules []puzzle.Rule) ([]puzzle.Rule, bool, error) {
		layout, blamed, err := q.ask(ctx, rules, facts)
		return blamed, layout == nil, err
	})
}

// tellingRules returns all rules but the words that part no two letters that earlier words do not.
func (s *session) tellingRules() []puzzle.Rule {
	graph := s.NewGraph()
	pairs := func(word []letter) (n int) {
		for _, l := range word {
			n += graph.Apart[l].Len()
		}
		return n
	}
	rules := []puzzle.Rule{facesRule}
	for w, word := range s.Words {
		before := pairs(word)
		graph.Separate(word)
		if pairs(word) > before {
			rules = append(rules, wordRule(w))
		}
	}
	for _, rule := range s.Puzzle.Rules() {
		if rule.Key == puzzle.KeyNot || rule.Key == puzzle.KeyKnown {
			rules = append(rules, rule)
		}
	}
	return rules
}

// possibleBySAT returns the blocks that each letter is on in some layout that fits the board.
func (s *session) possibleBySAT(ctx context.Context, b *board) (problem.Placement, error) {
	rules := s.tellingRules()
	q, err := s.inquire(ctx, rules)
	if err != nil {
		return nil, err
	}
	possible, facts := make(problem.Placement, len(b.may)), slices.Clip(b.facts())
	for l, may := range b.may {
		for block := range may.All() {
			if possible[l].Has(block) {
				continue
			}
			layout, _, err := q.ask(ctx, rules, append(facts, fact{letter(l), block, true}))
			if err != nil {
				return nil, err
			}
			if layout == nil {
				continue
			}
			for other, blocks := range s.Placement(layout) {
				possible[other] |= blocks
			}
		}
	}
	return possible, nil
}

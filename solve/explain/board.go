package explain

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

type (
	letter = problem.Letter
	blocks = problem.Blocks
)

func wordRule(w int) puzzle.Rule  { return puzzle.Rule{Key: puzzle.KeyWords, Index: w} }
func knownRule(i int) puzzle.Rule { return puzzle.Rule{Key: puzzle.KeyKnown, Index: i} }

var facesRule = puzzle.Rule{Key: puzzle.KeyFaces}

// A rulebook is the rules that steps may use, arranged for look-up.
type rulebook struct {
	*problem.Problem
	apart     []problem.Set
	wordsOf   [][]int // by letter
	spanning  []int   // words as long as there are blocks
	knownLine []int   // by letter, or -1
	not       []puzzle.Rule
	telling   []puzzle.Rule // all but the words that part no two letters that earlier words do not
}

// newRulebook takes some of a puzzle's rules, in their order.
func newRulebook(p *problem.Problem, rules []puzzle.Rule) *rulebook {
	n := len(p.Faces)
	graph := p.NewGraph()
	r := &rulebook{Problem: p, apart: graph.Apart, wordsOf: make([][]int, n), knownLine: slices.Repeat([]int{-1}, n)}
	var earlier []letter // on the known lines so far
	for _, rule := range rules {
		switch rule.Key {
		case puzzle.KeyWords:
			if !r.addWord(rule.Index) {
				continue
			}
			graph.Separate(p.Words[rule.Index])
		case puzzle.KeyNot:
			r.not = append(r.not, rule)
		case puzzle.KeyKnown:
			for _, l := range p.Known[rule.Index] {
				r.knownLine[l] = rule.Index
				for _, other := range earlier {
					graph.Separate([]letter{l, other})
				}
			}
			earlier = append(earlier, p.Known[rule.Index]...)
		default:
			continue
		}
		r.telling = append(r.telling, rule)
	}
	return r
}

// addWord files a word under its letters, and reports whether any two of them are not yet apart.
func (r *rulebook) addWord(w int) (tells bool) {
	word := r.Words[w]
	if len(word) == len(r.Sizes) {
		r.spanning = append(r.spanning, w)
	}
	for i, l := range word {
		r.wordsOf[l] = append(r.wordsOf[l], w)
		tells = tells || slices.ContainsFunc(word[:i], func(other letter) bool { return !r.apart[l].Has(other) })
	}
	return tells
}

// separates returns the rules that keep two letters apart.
func (r *rulebook) separates(a, b letter) []puzzle.Rule {
	for _, w := range r.wordsOf[a] {
		if slices.Contains(r.Words[w], b) {
			return []puzzle.Rule{wordRule(w)}
		}
	}
	return []puzzle.Rule{knownRule(r.knownLine[a]), knownRule(r.knownLine[b])}
}

// A board is the pencil marks. Placing a letter strikes its block for the
// letters that share a word with it, with no step of its own: the step that
// later relies on such a strike gives the reason.
type board struct {
	*rulebook
	at      []int // by letter, or -1
	may     problem.Placement
	members [][]letter // by block, in the order placed
	placed  int
	steps   []*deduction
	crosses []fact // that the player marked
}

// newBoard plays some steps. A nil one is the start with nothing.
func newBoard(r *rulebook, steps ...*deduction) *board {
	b := &board{
		rulebook: r,
		at:       slices.Repeat([]int{-1}, len(r.Faces)),
		may:      slices.Repeat(problem.Placement{r.AllBlocks()}, len(r.Faces)),
		members:  make([][]letter, len(r.Sizes)),
	}
	for _, st := range steps {
		if st != nil {
			b.apply(st)
		}
	}
	return b
}

func (b *board) solved() bool { return b.placed == len(b.at) }

func (b *board) apply(st *deduction) {
	b.steps = append(b.steps, st)
	for _, f := range st.shows {
		if f.on {
			b.place(f.letter, f.block)
		} else {
			b.may[f.letter] &^= problem.Block(f.block)
			if st.kind == marked {
				b.crosses = append(b.crosses, f)
			}
		}
	}
}

func (b *board) place(l letter, block int) {
	b.at[l], b.may[l] = block, problem.Block(block)
	b.members[block] = append(b.members[block], l)
	b.placed++
	full := len(b.members[block]) >= b.Sizes[block]
	for other, at := range b.at {
		if at < 0 && (full || b.apart[l].Has(letter(other))) {
			b.may[other] &^= problem.Block(block)
		}
	}
}

// twins returns the blocks that could swap numbers with an empty block: those that are empty, of its size,
// and not told from it by a cross. What the steps rule out follows from the rest, and so tells none apart.
func (b *board) twins(block int) (twins blocks) {
	for other := range b.SameSize(block).All() {
		pair := problem.Block(block) | problem.Block(other)
		tellsApart := func(cross fact) bool { return pair.Has(cross.block) && b.may[cross.letter]&pair != 0 }
		if len(b.members[other])+len(b.members[block]) == 0 && !slices.ContainsFunc(b.crosses, tellsApart) {
			twins |= problem.Block(other)
		}
	}
	return twins
}

// options returns the placements that are left for the letters still to place.
func (b *board) options() (open []fact) {
	for l, may := range b.may {
		if b.at[l] < 0 {
			open = append(open, factsOf(letter(l), may, true)...)
		}
	}
	return open
}

// hasTwins reports whether any two blocks are still alike.
func (b *board) hasTwins() bool {
	for block := range b.Sizes {
		if b.twins(block).Len() > 1 {
			return true
		}
	}
	return false
}

// ruleOut adds to a step the plainest reason why a letter is not on a block.
func (b *board) ruleOut(st *deduction, l letter, block int) {
	r := reason{letter: l, block: block}
	neighbour := slices.IndexFunc(b.members[block], b.apart[l].Has)
	switch {
	case b.at[l] >= 0:
		r.cause, r.block = elsewhere, b.at[l]
		st.rely(fact{l, b.at[l], true})
	case neighbour >= 0:
		r.cause, r.other = sharesWord, b.members[block][neighbour]
		rules := b.separates(l, r.other)
		r.rule = rules[0]
		if r.rule.Key == puzzle.KeyKnown {
			r.cause = knownApart
		}
		st.rely(fact{r.other, block, true})
		st.cite(rules...)
	case len(b.members[block]) >= b.Sizes[block]:
		r.cause, r.members = fullBlock, b.members[block]
		for _, member := range b.members[block] {
			st.rely(fact{member, block, true})
		}
		st.cite(facesRule)
	default:
		r.cause = struck
		st.rely(fact{l, block, false})
	}
	st.reasons = append(st.reasons, r)
}

// confine adds the reasons why a letter is on none but the given blocks.
func (b *board) confine(st *deduction, l letter, to blocks) {
	for block := range (b.AllBlocks() &^ to).All() {
		b.ruleOut(st, l, block)
	}
}

package explain

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A fact is a [Fact] with its letter numbered. No two steps on a board show the same one.
type fact struct {
	letter letter
	block  int
	on     bool
}

// factsOf says for each of some blocks that a letter is, or is not, on it.
func factsOf(l letter, set blocks, on bool) (facts []fact) {
	for block := range set.All() {
		facts = append(facts, fact{l, block, on})
	}
	return facts
}

// A kind is the rule behind a deduction, by its printed name.
type kind string

const (
	opening           kind = "opening"
	naming            kind = "naming"
	lastBlock         kind = "shares a word"
	knownMate         kind = "known"
	wordNeedsBlock    kind = "word needs this block"
	pairTakesPair     kind = "pair takes a pair of blocks"
	blockNeedsLetters kind = "block needs these letters"
	notWord           kind = "not word"
	supposition       kind = "supposition"
	revealed          kind = "from the solver" // where no supposition can be followed
	assumption        kind = "assumption"      // the first, unprinted link of a chain
	marked            kind = "already marked"  // the unprinted start, from a player's marks
)

// A deduction is a [Step] before it is put in words. One that shows nothing is a contradiction.
type deduction struct {
	kind    kind
	letters []letter // that it is about
	blocks  blocks
	rule    puzzle.Rule // that it is about, or that parts the first two of left
	left    []letter    // that a block could still take
	reasons []reason
	shows   []fact

	cites []puzzle.Rule
	given []fact
	chain []*deduction // of a supposition, starting with its assumption
}

type cause int

const (
	sharesWord cause = iota
	knownApart
	elsewhere
	fullBlock
	struck
)

// A reason says why a letter is not on a block.
type reason struct {
	cause   cause
	letter  letter
	block   int         // or for elsewhere, where the letter is
	other   letter      // on the block, that it cannot be with
	rule    puzzle.Rule // that has both
	members []letter    // of a full block
}

func (st *deduction) cite(rules ...puzzle.Rule) { st.cites = union(st.cites, rules...) }

func (st *deduction) rely(f fact) { st.given = union(st.given, f) }

func (st *deduction) fails() bool { return len(st.shows) == 0 }

func (st *deduction) places() bool { return len(st.shows) > 0 && st.shows[0].on }

func (st *deduction) because(c cause) bool {
	return slices.ContainsFunc(st.reasons, func(r reason) bool { return r.cause == c })
}

// lines returns how many lines the step takes to print.
func (st *deduction) lines() int {
	n := 0
	for _, link := range st.chain {
		n += link.lines()
	}
	return max(n, 1)
}

func (st *deduction) name() string {
	switch {
	case st.kind == lastBlock && st.because(struck):
		return "only one block left"
	case st.kind == lastBlock && st.because(fullBlock):
		return "block is full"
	}
	return string(st.kind)
}

// shownBy returns all the facts that some steps show.
func shownBy(steps []*deduction) (facts []fact) {
	for _, st := range steps {
		facts = append(facts, st.shows...)
	}
	return facts
}

// essential returns the wanted steps and those that they need.
func essential(steps []*deduction, wanted func(*deduction) bool) (kept []*deduction) {
	var needed []fact
	for _, st := range slices.Backward(steps) {
		if wanted(st) || slices.ContainsFunc(st.shows, func(f fact) bool { return slices.Contains(needed, f) }) {
			kept, needed = append(kept, st), union(needed, st.given...)
		}
	}
	slices.Reverse(kept)
	return kept
}

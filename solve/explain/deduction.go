package explain

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

type fact struct {
	letter letter
	block  int
	on     bool
}

type kind int

const (
	opening kind = iota
	naming
	lastBlock
	knownMate
	wordNeedsBlock
	pairTakesPair
	blockNeedsLetters
	notWord
	supposition
	revealed   // by the solver, where no supposition can be followed
	assumption // the first, unprinted link of a chain
	marked     // the unprinted start, from a player's marks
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
	needs []*deduction // that showed the given facts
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
	cause     cause
	letter    letter
	block     int         // or for elsewhere, where the letter is
	other     letter      // on the block, that it cannot be with
	rule      puzzle.Rule // that has both
	members   []letter    // of a full block
	deduction *deduction  // that struck the block
}

func (st *deduction) cite(rules ...puzzle.Rule) {
	for _, r := range rules {
		if !slices.Contains(st.cites, r) {
			st.cites = append(st.cites, r)
		}
	}
}

func (st *deduction) fails() bool { return len(st.shows) == 0 }

func (st *deduction) places() bool { return len(st.shows) > 0 && st.shows[0].on }

func (st *deduction) isHard() bool { return st.grade() == Hard }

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
	return [...]string{
		opening: "opening", naming: "naming", lastBlock: "shares a word", knownMate: "known",
		wordNeedsBlock: "word needs this block", pairTakesPair: "pair takes a pair of blocks",
		blockNeedsLetters: "block needs these letters", notWord: "not word", supposition: "supposition",
		revealed: "from the solver", assumption: "", marked: "",
	}[st.kind]
}

// essential returns the wanted steps and those that they need.
func essential(steps []*deduction, wanted func(*deduction) bool) []*deduction {
	needed := map[*deduction]bool{}
	for _, st := range slices.Backward(steps) {
		if needed[st] || wanted(st) {
			needed[st] = true
			for _, earlier := range st.needs {
				needed[earlier] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(steps), func(st *deduction) bool { return !needed[st] })
}

// Package encode turns a question about blocks into CNF, with a map of what
// each variable means, and stores both in a DIMACS file.
//
// Begin with [Layout], or [Word] for a spelling. Package sat solves the formula, and package decode reads the model.
//
// Every SAT backend gets the one formula, against which its models are checked. So gophersat's own
// pseudo-Boolean constraints are not used, though it is faster on them.
//
// A hard puzzle can take many times as long after any small change, so compare encodings on many seeds.
// These were tried, and gained little or nothing:
//
//   - sorting networks, and counters with only one bound;
//   - variables for "on the same block", and clauses for the maximal cliques in place of single words;
//   - Hall's condition as direct clauses, in place of matching variables;
//   - adding a block's limit only once a model breaks it, and restarting gini more often;
//   - in counting by words: several covers at once, and covers that prefer rare or common letters;
//   - other orders of a counter's inputs or of the variables;
//   - searching for the best-connected of the largest cliques, to pin it, which saved a fifth on hard refutations;
//   - pinning the best-connected word with repeats.
package encode

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// An Encoding is a formula and its meaning. It asks either for a layout of
// Puzzle, or for a spelling of Word with Set.
type Encoding struct {
	Formula *cnf.Formula
	Cells   []Cell
	// Distinct says that models which differ on [Encoding.Lits] are different layouts, so
	// that counting them counts layouts.
	Distinct bool

	Puzzle *puzzle.Puzzle
	// Selectors has, if they were asked for, a literal for each word, "not" word
	// and known block, and one for the limit on faces. A rule holds if its literal does.
	Selectors map[puzzle.Rule]cnf.Lit
	Selected  []puzzle.Rule // the rules that have one, in order

	Set  puzzle.Layout
	Word puzzle.Word

	problem     *problem.Problem
	on          [][]cnf.Lit // by letter and block
	core        [][]cnf.Lit // the same, but true only where the words need the letter
	helpers     []helpers
	options     Options
	annotations map[int]phrase // by the number of clauses before each
	excluded    puzzle.Layout
	listable    bool // whether the formula may end with candidate blocks
}

// A Cell is a variable that says "this face is on this block", or for a
// spelling "this block shows this letter".
type Cell struct {
	Lit   cnf.Lit
	Face  puzzle.Face
	Block int
}

// Lits returns the variables that tell one layout from another. They are those of the cells, but a
// letter that only a quota needs makes no further layout. An encoding from [Read] has none.
func (e *Encoding) Lits() []cnf.Lit { return slices.Concat(e.core...) }

// On returns the variable that puts a letter, by its index in [puzzle.Puzzle.Letters],
// on a block. It is 0 if there is none, or the encoding was not made by [Layout].
func (e *Encoding) On(letter, block int) cnf.Lit {
	if letter < 0 || letter >= len(e.on) || block < 0 || block >= len(e.on[letter]) {
		return 0
	}
	return e.on[letter][block]
}

// KeepApart adds that no block has both of two letters, given as for [Encoding.On].
func (e *Encoding) KeepApart(letter, other int) {
	for b := 0; e.On(letter, b) != 0 && e.On(other, b) != 0; b++ {
		e.Formula.Add(e.On(letter, b).Not(), e.On(other, b).Not())
	}
}

// A phrase is worded only if the formula is written out.
type phrase struct {
	format string
	args   []any
}

func (p phrase) String() string { return fmt.Sprintf(p.format, p.args...) }

// helpers is the variables after a given one, up to where the next helpers begin.
type helpers struct {
	after   int
	purpose phrase
}

// helpTo says what the variables from here on are for.
func (e *Encoding) helpTo(format string, args ...any) {
	if n := len(e.helpers); n > 0 && e.helpers[n-1].after == e.Formula.Vars() {
		e.helpers = e.helpers[:n-1]
	}
	e.helpers = append(e.helpers, helpers{e.Formula.Vars(), phrase{format, args}})
}

// say says what the clauses from here on are for. The sentence must not start
// with a word that tags another kind of comment, such as "puzzle" or "var".
func (e *Encoding) say(format string, args ...any) {
	if e.options.Annotate {
		e.annotations[e.Formula.Len()] = phrase{format, args} // in place of one that no clause followed
	}
}

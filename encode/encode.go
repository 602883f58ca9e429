// Package encode turns a question about blocks into CNF, with a map of what
// each variable means, and stores both in a DIMACS file.
package encode

import (
	"context"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// An Encoding is a formula and its meaning. It asks either for a layout of
// Puzzle, or for a spelling of Word with Set.
type Encoding struct {
	Formula *cnf.Formula
	Cells   []Cell
	// Distinct says that models which differ on Cells are different layouts, so
	// that counting them counts layouts.
	Distinct bool

	Puzzle *puzzle.Puzzle
	// Selectors has, if they were asked for, a literal for each word, "not" word
	// and known block, and one for the limit on faces. A rule holds if its literal does.
	Selectors []Selector

	Set  puzzle.Layout
	Word puzzle.Word

	on      [][]cnf.Lit // by letter and block
	helpers []helpers
}

// A Cell is a variable that says "this face is on this block", or for a
// spelling "this block shows this letter".
type Cell struct {
	Lit   cnf.Lit
	Face  puzzle.Face
	Block int
}

// A Selector switches one rule on.
type Selector struct {
	Lit  cnf.Lit
	Rule puzzle.Rule
}

// helpers is a run of variables other than cells.
type helpers struct {
	first, last int
	meaning     string
}

// Lits returns the variables of the cells.
func (e *Encoding) Lits() []cnf.Lit {
	lits := make([]cnf.Lit, len(e.Cells))
	for i, cell := range e.Cells {
		lits[i] = cell.Lit
	}
	return lits
}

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

// describe records what the variables that add makes are for.
func (e *Encoding) describe(add func(), meaning func() string) {
	before := e.Formula.Vars()
	add()
	if after := e.Formula.Vars(); after > before {
		e.helpers = append(e.helpers, helpers{before + 1, after, meaning()})
	}
}

// A Symmetry says how to treat layouts that differ only in the order of blocks.
type Symmetry int

const (
	// EachOnce gives every layout one order, so that they can be counted.
	// With repeats and no "not" words, the layouts are full.
	EachOnce Symmetry = iota
	// AnyLayout is the quickest way to one layout, or to the proof of none.
	AnyLayout
	// AllOrders keeps every order, for questions about particular blocks.
	AllOrders
)

// Options adjusts [Layout].
type Options struct {
	Symmetry Symmetry
	// Selectors makes each rule depend on a literal. The formula is then made
	// even for a plainly impossible puzzle, and layouts need not be full.
	Selectors bool
}

// Layout encodes the question "which letter is on which block?". For a plainly
// impossible puzzle, the error is a *puzzle.NoSolutionError.
func Layout(ctx context.Context, source *puzzle.Puzzle, opts Options) (*Encoding, error) {
	compile := problem.Possible
	if opts.Selectors {
		compile = problem.New
	}
	p, err := compile(source)
	if err != nil {
		return nil, err
	}
	if mayBeHuge(p) {
		if err := newEncoder(p, opts, cnf.Tally()).encode(ctx); err != nil {
			return nil, err
		}
	}
	e := newEncoder(p, opts, &cnf.Formula{})
	e.f.Grow(min(32*len(e.Cells), 1<<16))
	e.findCandidates(ctx)
	if err := e.encode(ctx); err != nil {
		return nil, err
	}
	return e.Encoding, nil
}

// mayBeHuge is a rough and generous bound, which spares small puzzles a trial run.
func mayBeHuge(p *problem.Problem) bool {
	letters := len(p.Faces)
	for _, words := range [][][]problem.Letter{p.Words, p.Forbidden(), p.Known} {
		for _, word := range words {
			letters += len(word)
		}
	}
	return int64(letters)*int64(len(p.Sizes))*int64(len(p.Sizes)+p.Room()/len(p.Sizes)) > cnf.MaxClauses/64
}

type encoder struct {
	*Encoding
	*problem.Problem
	Options
	f          *cnf.Formula
	selectors  map[puzzle.Rule]cnf.Lit
	apart      []problem.Set      // pairs of letters that clauses keep apart already
	homes      [][]cnf.Lit        // by known line and block
	candidates *search.Candidates // nil unless they were listed
}

func newEncoder(p *problem.Problem, opts Options, f *cnf.Formula) *encoder {
	e := &encoder{Encoding: &Encoding{Formula: f, Puzzle: p.Puzzle}, Problem: p, Options: opts, f: f}
	e.Distinct = !opts.Selectors && (!p.Repeats && opts.Symmetry != AllOrders || p.Countable() && opts.Symmetry == EachOnce)
	e.Cells = make([]Cell, 0, len(p.Faces)*len(p.Sizes))
	for _, face := range p.Faces {
		row := f.NewLits(len(p.Sizes))
		for b, lit := range row {
			e.Cells = append(e.Cells, Cell{lit, face, b})
		}
		e.on = append(e.on, row)
	}
	e.apart = problem.NewSets(len(p.Faces), len(p.Faces))
	return e
}

func (e *encoder) encode(ctx context.Context) error {
	steps := []struct {
		key   puzzle.Key
		count int
		add   func(i int)
	}{
		{"", len(e.Faces), e.placeLetter},
		{puzzle.KeyFaces, len(e.Sizes), e.limitFaces},
		{puzzle.KeyWords, len(e.Words), e.spellWord},
		{puzzle.KeyNot, len(e.Not), e.spoilWord},
		{puzzle.KeyKnown, len(e.Known), e.keepKnown},
		{"", 1, e.separateKnown},
		{"", 1, e.breakSymmetry},
		{"", 1, e.chooseAmongCandidates},
	}
	for _, step := range steps {
		for i := range step.count {
			e.f.When(e.selector(step.key, i), func() { step.add(i) })
			if err := e.f.CheckSize(); err != nil {
				return puzzle.Remedy("backend").Errorf("%w; direct search needs none", err)
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

// selector returns a rule's literal, or 0, which is always true, if there is none.
func (e *encoder) selector(key puzzle.Key, i int) cnf.Lit {
	if !e.Options.Selectors || key == "" {
		return 0
	}
	rule := puzzle.Rule{Key: key, Index: i}
	if key == puzzle.KeyFaces {
		rule.Index = 0
	}
	if e.selectors[rule] == 0 {
		if e.selectors == nil {
			e.selectors = map[puzzle.Rule]cnf.Lit{}
		}
		e.describe(func() { e.selectors[rule] = e.f.NewLit() }, func() string { return "switch on " + e.name(key, i) })
		e.Encoding.Selectors = append(e.Encoding.Selectors, Selector{e.selectors[rule], rule})
	}
	return e.selectors[rule]
}

func (e *encoder) name(key puzzle.Key, i int) string {
	return e.Problem.Puzzle.Describe(puzzle.Rule{Key: key, Index: i})
}

// column returns the variables that put the letters on block b.
func (e *encoder) column(letters []problem.Letter, b int) []cnf.Lit {
	lits := make([]cnf.Lit, len(letters))
	for i, l := range letters {
		lits[i] = e.on[l][b]
	}
	return lits
}

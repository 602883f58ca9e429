package encode

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/sat/cnf"
)

// A Symmetry says how to treat layouts that differ only in the order of blocks.
type Symmetry int

const (
	// EachOnce gives every layout one order, so that they can be counted. It pins
	// letters where it can. With repeats the layouts are full, unless a rule may call for blanks.
	EachOnce Symmetry = iota
	// AnyLayout is the quickest way to one layout, or to the proof of none.
	AnyLayout
	// AllOrders keeps every order, for questions about particular blocks.
	AllOrders
	// Sorted is EachOnce by lexicographic order alone, with nothing pinned.
	Sorted
)

// A Counting says what the counter of a block's faces takes as its inputs.
type Counting int

const (
	// AsSuits is ByCliques from six blocks up.
	AsSuits Counting = iota
	// ByWords has one input for several letters of a full-length word, and pins the best-connected such word.
	// With none, or with repeats, exceptions, Plain, Selectors or Candidates, it is ByLetters.
	ByWords
	// ByLetters has an input for each letter, and pins the first longest word.
	ByLetters
	// ByCliques is ByWords, and then has one input for each clique of the other letters. It needs no full-length word.
	ByCliques
)

// Options adjusts [Layout]. Only Full can change whether there is a layout.
type Options struct {
	Symmetry Symmetry
	// Selectors makes each rule depend on a literal. The formula is then made
	// even for a plainly impossible puzzle, and layouts need not be full.
	Selectors   bool
	Cardinality cnf.Cardinality
	Counting    Counting
	// Plain writes only the rules themselves: no redundant clauses, and nothing found by search.
	Plain bool
	// Provable leaves out the list of candidate blocks, of which no proof shows that it is whole.
	Provable bool
	// ListCandidates has package solve search for the Candidates, where a list would pay. [Layout] never searches.
	ListCandidates bool
	// Candidates, if not nil, leaves the solver only the choice among these blocks. It is taken on trust.
	Candidates *Candidates
	// Full asks for full layouts even under a quota, which may leave none where there are others.
	Full bool
	// Annotate makes [Encoding.Write] put a comment before each group of clauses.
	Annotate bool
}

// The words for options in the comments of a file.
var (
	symmetryNames    = []string{EachOnce: "pin", AnyLayout: "first", AllOrders: "none", Sorted: "order"}
	cardinalityNames = []string{cnf.Totalizer: "totalizer", cnf.Sequential: "sequential"}
	countingNames    = []string{ByWords: "words", ByCliques: "cliques"}
	switchNames      = []string{"plain", "provable", "full", "selectors"}
)

func (o Options) validate() error {
	if uint(o.Symmetry) >= uint(len(symmetryNames)) || uint(o.Cardinality) >= uint(len(cardinalityNames)) ||
		uint(o.Counting) >= uint(len(countingNames)) {
		return errors.New("unknown symmetry, cardinality or counting")
	}
	return nil
}

// switches are the options of switchNames.
func (o *Options) switches() []*bool { return []*bool{&o.Plain, &o.Provable, &o.Full, &o.Selectors} }

// words names the options that shape the formula.
func (o Options) words() string {
	words := []string{symmetryNames[o.Symmetry], cardinalityNames[o.Cardinality], countingNames[o.Counting]}
	for i, isOn := range o.switches() {
		if *isOn {
			words = append(words, switchNames[i])
		}
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// parseOptions passes over words that it does not know, which a later release may add.
func parseOptions(words []string) Options {
	isNamed := func(name string) bool { return slices.Contains(words, name) }
	named := func(names []string) int { return max(0, slices.IndexFunc(names, isNamed)) }
	o := Options{
		Symmetry:    Symmetry(named(symmetryNames)),
		Cardinality: cnf.Cardinality(named(cardinalityNames)),
		Counting:    cmp.Or(Counting(named(countingNames)), ByLetters),
	}
	for i, isOn := range o.switches() {
		*isOn = isNamed(switchNames[i])
	}
	return o
}

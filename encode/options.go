package encode

import (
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
)

func (o Options) validate() error {
	if uint(o.Symmetry) >= uint(len(symmetryNames)) || uint(o.Cardinality) >= uint(len(cardinalityNames)) ||
		uint(o.Counting) >= uint(len(countingNames)) {
		return errors.New("unknown symmetry, cardinality or counting")
	}
	return nil
}

// words names the options that shape the formula.
func (o Options) words() string {
	words := []string{symmetryNames[o.Symmetry], cardinalityNames[o.Cardinality]}
	if word := countingNames[o.Counting]; word != "" {
		words = append(words, word)
	}
	if o.Plain {
		words = append(words, "plain")
	}
	if o.Provable {
		words = append(words, "provable")
	}
	if o.Full {
		words = append(words, "full")
	}
	if o.Selectors {
		words = append(words, "selectors")
	}
	return strings.Join(words, " ")
}

// parseOptions passes over words that it does not know, which a later release may add.
func parseOptions(words []string) Options {
	o := Options{
		Counting:  ByLetters,
		Plain:     slices.Contains(words, "plain"),
		Provable:  slices.Contains(words, "provable"),
		Full:      slices.Contains(words, "full"),
		Selectors: slices.Contains(words, "selectors"),
	}
	for _, word := range words {
		if i := slices.Index(countingNames, word); i >= 0 {
			o.Counting = Counting(i)
		}
		if i := slices.Index(symmetryNames, word); i >= 0 {
			o.Symmetry = Symmetry(i)
		}
		if i := slices.Index(cardinalityNames, word); i >= 0 {
			o.Cardinality = cnf.Cardinality(i)
		}
	}
	return o
}

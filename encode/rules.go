package encode

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// placeLetter puts a letter on one block, unless letters may repeat.
func (e *encoder) placeLetter(l int) {
	if e.Repeats {
		return
	}
	least, bound := 1, puzzle.Exactly
	if e.IsElective(problem.Letter(l)) {
		least, bound = 0, puzzle.AtMost
	}
	e.annotate(func() string { return fmt.Sprintf("%s is on %s one block", e.Faces[l], bound) })
	for b, on := range e.on[l] {
		if e.isBarred(problem.Letter(l), b) {
			e.f.Add(on.Not()) // early, so that a solver can shorten the later clauses as it loads them
		}
	}
	e.describe(func() { e.f.Between(e.on[l], least, 1) },
		func() string { return fmt.Sprintf("keep %s on one block", e.Faces[l]) })
}

// limitFaces keeps block b within its faces.
func (e *encoder) limitFaces(b int) {
	least, most := 0, e.Sizes[b]
	switch {
	case e.listable && e.Candidates != nil && e.Candidates.Exclusive:
		return // the block is one candidate, and those fit
	case !e.Repeats && !e.Plain:
		least = e.Least(b) // it follows from the other blocks' limits, but by a pigeonhole argument
	case e.Repeats && e.Distinct:
		least = min(most, len(e.Faces))
	}
	e.annotate(func() string {
		if least > 0 {
			return fmt.Sprintf("Block %d has at most %s, and at least %d", b, text.Count(most, "letter"), least)
		}
		return fmt.Sprintf("Block %d has at most %s", b, text.Count(most, "letter"))
	})
	e.describe(func() {
		inputs, constant := e.countedOn(b)
		e.f.Between(inputs, least-constant, most-constant)
	}, func() string { return fmt.Sprintf("count the letters on block %d", b) })
}

// spellWord takes each letter of a word from a different block.
func (e *encoder) spellWord(w int) {
	name := func() string { return e.name(puzzle.KeyWords, w) }
	e.describe(func() { e.spellAnyWay(w, e.Words[w], name) },
		func() string { return "give a block to each letter of " + name() })
	// A word that can be switched off spares no later word its clauses.
	if !e.Options.Selectors && e.Within(problem.Narrowing) {
		e.graph.Separate(e.Words[w])
	}
}

func (e *encoder) spell(word []problem.Letter, name func() string) {
	if e.Repeats {
		e.annotate(func() string { return "Each letter of " + name() + " comes from a different block" })
		e.matchToBlocks(word)
	} else {
		e.spreadOverBlocks(word, name)
	}
}

func (e *encoder) spreadOverBlocks(word []problem.Letter, name func() string) {
	// Words overlap, so most pairs of a long list are apart already.
	var pairs [][2]problem.Letter
	for i, second := range word {
		for _, first := range word[:i] {
			if !e.graph.Apart[first].Has(second) {
				pairs = append(pairs, [2]problem.Letter{first, second})
			}
		}
	}
	if len(pairs) == 0 && len(e.Words) > len(e.Faces) {
		return
	}
	const mostPairwise = 24 // letters; up to here, barred letters spare most of the pairs
	if len(pairs) > 4*len(word) && (e.options.Counting == ByLetters || len(word) > mostPairwise) {
		pairs = nil // a constraint for each block is the smaller
		e.annotate(func() string { return "No block has two letters of " + name() })
		for b := range e.Sizes {
			e.f.AtMostOne(e.column(word, b))
		}
	}
	for _, pair := range pairs {
		e.annotate(func() string {
			return fmt.Sprintf("%s and %s are on different blocks (%s)", e.Faces[pair[0]], e.Faces[pair[1]], name())
		})
		for b := range e.Sizes {
			if !e.isBarred(pair[0], b) && !e.isBarred(pair[1], b) {
				e.f.Add(e.on[pair[0]][b].Not(), e.on[pair[1]][b].Not())
			}
		}
	}
	// A word as long as there are blocks touches every block. The other clauses
	// imply this, but only through a pigeonhole argument, which solvers find slowly.
	if len(word) == len(e.Sizes) && !e.Plain {
		e.annotate(func() string { return "Redundant: every block has a letter of " + name() })
		for b := range e.Sizes {
			e.f.Add(e.column(word, b)...)
		}
	}
}

// matchToBlocks has a variable for "this block gives this letter of the word".
// Equal letters share theirs and are counted, so that a solver never has to
// try them in every order.
func (e *encoder) matchToBlocks(word []problem.Letter) {
	byBlock := make([][]cnf.Lit, len(e.Sizes))
	for _, l := range problem.Distinct(word) {
		gives := e.f.NewLits(len(e.Sizes))
		for b, lit := range gives {
			e.f.Add(lit.Not(), e.on[l][b])
			byBlock[b] = append(byBlock[b], lit)
		}
		e.f.Between(gives, problem.Occurrences(word, l), len(gives))
	}
	for _, gives := range byBlock {
		e.f.AtMostOne(gives)
		if len(word) == len(e.Sizes) && !e.Plain {
			e.f.Add(gives...)
		}
	}
}

// forbidWord keeps a "not" word from being spelled, however it is split.
func (e *encoder) forbidWord(w int) {
	e.annotate(func() string { return e.Problem.Puzzle.Not[w].String() + " cannot be spelled" })
	e.describe(func() { e.forbid(e.Not[w]) }, func() string { return "show the shortage of blocks for " + e.name(puzzle.KeyNot, w) })
}

func (e *encoder) forbid(splits [][]problem.Letter) {
	if len(splits) > 1 && !e.Repeats {
		e.f.Between(e.failures(splits), len(splits), len(splits))
		return
	}
	for _, word := range splits {
		if e.Repeats || slices.ContainsFunc(word, e.IsElective) {
			e.forbidMatching(word)
		} else {
			e.shareABlock(word)
		}
	}
}

func (e *encoder) shareABlock(word []problem.Letter) {
	shared := e.f.NewLits(len(e.Sizes))
	e.f.Add(shared...)
	for b, lit := range shared {
		e.f.When(lit, func() { e.f.Between(e.column(word, b), 2, len(word)) })
	}
}

// forbidMatching uses König's theorem: a word has no matching just if fewer blocks and
// positions than it has letters touch every face that it could use.
func (e *encoder) forbidMatching(word []problem.Letter) {
	cover := e.f.NewLits(len(e.Sizes))
	for _, l := range problem.Distinct(word) {
		excused := e.f.NewLit()
		for b, on := range e.on[l] {
			e.f.Add(on.Not(), cover[b], excused)
		}
		for range problem.Occurrences(word, l) {
			cover = append(cover, excused)
		}
	}
	e.f.Between(cover, 0, len(word)-1)
}

// keepKnown puts the letters of a known line on one block, its home.
func (e *encoder) keepKnown(i int) {
	group := e.Known[i]
	e.annotate(func() string { return text.And(e.faces(group)) + " are known to share a block" })
	home := e.on[group[0]]
	if e.Repeats {
		e.describe(func() { home = e.f.NewLits(len(e.Sizes)) },
			func() string { return "choose the block for " + e.name(puzzle.KeyKnown, i) })
		e.f.Add(home...)
	}
	for b, lit := range home {
		for _, on := range e.column(group, b) {
			e.f.Add(lit.Not(), on)
			if !e.Repeats {
				e.f.Add(lit, on.Not())
			}
		}
	}
	e.homes = append(e.homes, home)
}

// separateKnown gives each known line a different block.
func (e *encoder) separateKnown(int) {
	e.annotate(func() string { return "Each known line is a different block" })
	for i, home := range e.homes {
		for j, other := range e.homes[:i] {
			first, second := e.selector(puzzle.KeyKnown, i), e.selector(puzzle.KeyKnown, j)
			for b := range home {
				e.f.Add(first.Not(), second.Not(), home[b].Not(), other[b].Not())
			}
		}
	}
}

package encode

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The clauses of the rules that ask for something. Those that forbid a word are in forbid.go.

// placeLetter puts a letter on one block, unless letters may repeat.
func (e *encoder) placeLetter(l int) {
	if e.Repeats {
		return
	}
	least, bound := 1, puzzle.Exactly
	if e.IsElective(problem.Letter(l)) {
		least, bound = 0, puzzle.AtMost
	}
	e.say("%s is on %s one block", e.Faces[l], bound)
	e.helpTo("keep %s on one block", e.Faces[l])
	e.f.Between(e.on[l], least, 1)
}

// limitFaces keeps block b within its faces.
func (e *encoder) limitFaces(b int) {
	if e.choosesWholeBlocks() {
		return
	}
	least, most := e.fewestOn(b), e.Sizes[b]
	e.say("Block %d has at most %s", b, text.Count(most, "letter"))
	if least > 0 {
		e.say("Block %d has at most %s, and at least %d", b, text.Count(most, "letter"), least)
	}
	e.helpTo("count the letters on block %d", b)
	e.f.Between(e.countedOn(b, least, most))
}

// spellAnyWay spells the letters that word w is sure to take and, if it has several splits, one of those.
func (e *encoder) spellAnyWay(w int, sure []problem.Letter) {
	name := e.Problem.Puzzle.Words[w]
	e.helpTo("give a block to each letter of %s", name)
	e.spell(sure, name)
	e.spellPath(e.choosePath(w), name)
	e.noteApart(sure)
}

// spell takes each letter from a different block.
func (e *encoder) spell(word []problem.Letter, name fmt.Stringer) {
	if e.Repeats {
		e.matchToBlocks(word, name)
	} else {
		e.spreadOverBlocks(word, name)
	}
}

// spreadOverBlocks keeps each two letters apart.
func (e *encoder) spreadOverBlocks(word []problem.Letter, name fmt.Stringer) {
	pairs, idle := e.pairsLeftOf(word, name)
	if idle {
		return
	}
	for _, pair := range pairs {
		e.say("%s and %s are on different blocks (%s)", &e.Faces[pair[0]], &e.Faces[pair[1]], name)
		e.KeepApart(int(pair[0]), int(pair[1]))
	}
	e.say("Redundant: every block has a letter of %s", name)
	for b := range e.Sizes {
		e.touchIfSpanning(word, e.column(word, b))
	}
}

// matchToBlocks has a variable for "this block gives this letter of the word".
// Equal letters share theirs and are counted, so that a solver never has to
// try them in every order.
func (e *encoder) matchToBlocks(word []problem.Letter, name fmt.Stringer) {
	e.say("Each letter of %s comes from a different block", name)
	byBlock := make([][]cnf.Lit, len(e.Sizes))
	for _, l := range problem.Distinct(word) {
		gives := e.offer(l, byBlock)
		e.f.Between(gives, problem.Occurrences(word, l), len(gives))
	}
	for _, gives := range byBlock {
		e.f.AtMostOne(gives)
		e.touchIfSpanning(word, gives)
	}
}

// offer returns for each block a variable for "it gives this letter", which it adds to that block's list.
func (e *encoder) offer(l problem.Letter, byBlock [][]cnf.Lit) []cnf.Lit {
	gives := e.f.NewLits(len(e.Sizes))
	for b, lit := range gives {
		e.f.Add(lit.Not(), e.on[l][b])
		byBlock[b] = append(byBlock[b], lit)
	}
	return gives
}

// keepKnown puts the letters of a known line on one block, its home.
func (e *encoder) keepKnown(i int) {
	group := e.Known[i]
	e.say("%s are known to share a block", text.And(e.faces(group)))
	home := e.on[group[0]]
	if e.Repeats {
		e.helpTo("choose the block for %s", e.name(puzzle.KeyKnown, i))
		home = e.f.NewLits(len(e.Sizes))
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
	e.say("Each known line is a different block")
	for i, home := range e.homes {
		for j, other := range e.homes[:i] {
			first, second := e.selector(puzzle.KeyKnown, i), e.selector(puzzle.KeyKnown, j)
			for b := range home {
				e.f.Add(first.Not(), second.Not(), home[b].Not(), other[b].Not())
			}
		}
	}
}

// meetQuota bounds the letters of a quota on every block, or on one that is chosen.
func (e *encoder) meetQuota(q problem.Quota) {
	name := e.name(q.Rule.Key, q.Rule.Index)
	e.say("The rule %s holds", text.Quote(name))
	e.helpTo("count the letters for %s", name)
	chosen := make([]cnf.Lit, len(e.Sizes)) // 0 is true
	if !q.OfEveryBlock() {
		chosen = e.f.NewLits(len(e.Sizes))
		e.f.Add(chosen...)
	}
	for b, lit := range chosen {
		e.f.When(lit, func() { e.f.Between(e.column(q.Letters, b), q.Least, q.Most) })
	}
}

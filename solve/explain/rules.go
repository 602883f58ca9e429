package explain

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A rule finds a step in which the given number of options is left: with one
// it draws a conclusion, and with none it has met a contradiction.
type rule func(b *board, options int) *deduction

var (
	easyRules   = []rule{(*board).knownMate, (*board).lastBlock}
	mediumRules = []rule{(*board).wordNeedsBlock, (*board).notWord, (*board).pairTakesPair, (*board).blockNeedsLetters}
	rulesUpTo   = map[Grade][]rule{Easy: easyRules, Medium: slices.Concat(easyRules, mediumRules)}
)

// next returns a contradiction if there is one, else the easiest step up to a grade, or nil.
func (b *board) next(most Grade) *deduction {
	for options := range 2 {
		for _, find := range rulesUpTo[most] {
			if st := find(b, options); st != nil {
				return st
			}
		}
	}
	return nil
}

// knownMate puts the rest of a known line with its letter that is placed.
func (b *board) knownMate(options int) *deduction {
	for i, group := range b.Known {
		placed := slices.IndexFunc(group, func(l letter) bool { return b.at[l] >= 0 })
		if placed < 0 || b.knownLine[group[0]] != i {
			continue
		}
		mate, block := group[placed], b.at[group[placed]]
		rest := slices.DeleteFunc(slices.Clone(group), func(l letter) bool {
			return b.at[l] == block || b.may[l].Has(block) != (options == 1)
		})
		if len(rest) == 0 {
			continue
		}
		st := &deduction{kind: knownMate, letters: []letter{mate}, blocks: problem.Block(block)}
		st.cite(knownRule(i))
		st.rely(fact{mate, block, true})
		if options == 0 {
			st.letters = append(st.letters, rest[0])
			b.ruleOut(st, rest[0], block)
			return st
		}
		// Under a supposition there may be no room for all. The next step then says so.
		for _, l := range rest[:min(len(rest), b.Sizes[block]-len(b.members[block]))] {
			st.letters = append(st.letters, l)
			st.shows = append(st.shows, fact{l, block, true})
		}
		return st
	}
	return nil
}

// lastBlock places a letter that has one block left, the one with the least to check.
func (b *board) lastBlock(options int) (best *deduction) {
	for l, may := range b.may {
		if b.at[l] >= 0 || may.Len() != options {
			continue
		}
		st := &deduction{kind: lastBlock, letters: []letter{letter(l)}, shows: factsOf(letter(l), may, true)}
		b.confine(st, letter(l), may)
		if best == nil || len(st.given) < len(best.given) {
			best = st
		}
		if len(best.given) < len(b.Sizes) {
			break
		}
	}
	return best
}

// nameBlock numbers the block of a letter that can only go on blocks that are still alike.
func (b *board) nameBlock(solution problem.Placement) *deduction {
	for l, may := range b.may {
		if home := solution[l].First(); b.at[l] < 0 && may&^b.twins(home) == 0 {
			st := &deduction{kind: naming, letters: []letter{letter(l)}, blocks: may}
			st.shows = []fact{{letter(l), home, true}}
			b.confine(st, letter(l), may)
			b.relyOnLikeness(st)
			return st
		}
	}
	return nil
}

// relyOnLikeness has a naming rest on the steps that matched a cross on one of its blocks with the others.
func (b *board) relyOnLikeness(st *deduction) {
	shown := shownBy(b.steps)
	for _, cross := range b.crosses {
		for _, f := range factsOf(cross.letter, st.blocks, false) {
			if st.blocks.Has(cross.block) && slices.Contains(shown, f) {
				st.rely(f)
			}
		}
	}
}

// cover returns the blocks that at least one, two and three letters of a word may be on.
func (b *board) cover(word []letter) (once, twice, thrice blocks) {
	for _, l := range word {
		thrice |= twice & b.may[l]
		twice |= once & b.may[l]
		once |= b.may[l]
	}
	return once, twice, thrice
}

// wordNeedsBlock uses that a full-length word has a letter on every block.
func (b *board) wordNeedsBlock(options int) *deduction {
	for _, w := range b.spanning {
		once, twice, _ := b.cover(b.Words[w])
		short := b.AllBlocks() &^ once
		if options == 1 {
			short = once &^ twice
		}
		for block := range short.All() {
			if slices.ContainsFunc(b.Words[w], func(l letter) bool { return b.at[l] == block }) {
				continue
			}
			st := &deduction{kind: wordNeedsBlock, rule: wordRule(w), blocks: problem.Block(block)}
			st.cite(st.rule)
			b.takeAll(st, b.Words[w], block)
			return st
		}
	}
	return nil
}

// takeAll concludes that those of the letters that may be on a block are, and says why the others are not.
func (b *board) takeAll(st *deduction, letters []letter, block int) {
	for _, l := range letters {
		if !b.may[l].Has(block) {
			b.ruleOut(st, l, block)
		} else if b.at[l] < 0 {
			st.shows = append(st.shows, fact{l, block, true})
		}
	}
}

// pairTakesPair finds two letters that share a word and the same two blocks.
// A letter that shares a word with each can be on neither.
func (b *board) pairTakesPair(options int) *deduction {
	for first, pair := range b.may {
		if options == 0 || pair.Len() != 2 {
			continue
		}
		for second := range b.apart[first].All() {
			if int(second) < first || b.may[second] != pair {
				continue
			}
			if st := b.strikePair(letter(first), second, pair); st != nil {
				return st
			}
		}
	}
	return nil
}

func (b *board) strikePair(first, second letter, pair blocks) (st *deduction) {
	for third := range b.apart[second].All() {
		if b.at[third] >= 0 || !b.apart[first].Has(third) || b.may[third]&pair == 0 {
			continue
		}
		if st == nil {
			st = &deduction{kind: pairTakesPair, letters: []letter{first, second}, blocks: pair}
			st.cite(b.separates(first, second)...)
			b.confine(st, first, pair)
			b.confine(st, second, pair)
		}
		st.letters = append(st.letters, third)
		st.cite(slices.Concat(b.separates(third, first), b.separates(third, second))...)
		st.shows = append(st.shows, factsOf(third, b.may[third]&pair, false)...)
	}
	return st
}

// blockNeedsLetters fills a block for which just enough letters are left.
func (b *board) blockNeedsLetters(options int) *deduction {
	for block := range b.Sizes {
		left := 0
		for _, may := range b.may {
			if may.Has(block) {
				left++
			}
		}
		need := b.Least(block)
		if options == 0 && left >= need || options == 1 && (left != need || left == len(b.members[block])) {
			continue
		}
		st := &deduction{kind: blockNeedsLetters, blocks: problem.Block(block), letters: b.members[block]}
		st.cite(facesRule)
		b.takeAll(st, b.EveryLetter(), block)
		st.left = each(st.shows, func(f fact) letter { return f.letter })
		switch {
		case options == 0 || b.findClash(st):
			st.shows = nil
		case b.hasTwins():
			// Which letter names an empty block depends on the order of the steps, and the grade on that.
			st.shows = st.shows[:1]
		}
		return st
	}
	return nil
}

// findClash looks among the letters left for a block for two that cannot share it, and puts them first.
func (b *board) findClash(st *deduction) bool {
	for i, first := range st.left {
		if j := slices.IndexFunc(st.left, b.apart[first].Has); j >= 0 {
			st.left[0], st.left[i] = st.left[i], st.left[0]
			st.left[1], st.left[j] = st.left[j], st.left[1]
			rules := b.separates(st.left[0], st.left[1])
			st.rule = rules[0]
			st.cite(rules...)
			return true
		}
	}
	return false
}

// notWord uses that two letters of a "not" word must share a block.
func (b *board) notWord(options int) *deduction {
	for _, not := range b.not {
		for _, word := range b.Not[not.Index] {
			_, twice, thrice := b.cover(word)
			open := slices.IndexFunc(word, func(l letter) bool { return b.at[l] < 0 && b.may[l]&twice != 0 })
			if thrice != 0 || twice.Len() != options || options == 1 && open < 0 {
				continue
			}
			st := &deduction{kind: notWord, rule: not, blocks: twice}
			st.cite(st.rule)
			for _, l := range word {
				if b.at[l] >= 0 {
					b.ruleOut(st, l, b.at[l])
				} else {
					b.confine(st, l, b.may[l])
				}
			}
			if options == 1 {
				st.shows = factsOf(word[open], twice, true)
			}
			return st
		}
	}
	return nil
}

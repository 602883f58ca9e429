package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A narrator puts steps in words, as it replays them on a board. The links of
// a chain are not played.
type narrator struct {
	*board
	labels   map[fact]string // what a later step calls the one that showed each
	supposed []letter        // that the chain has placed so far
}

const tooHard = "No supposition was found here that is short enough to follow."

type sentence = puzzle.Sentence

func and(parts []sentence) sentence { return text.Join(parts, ", ", " and ") }

func clauses(parts []sentence) sentence { return text.Join(parts, "; ", "; ") }

func (n narrator) names(letters []letter) []string {
	return each(letters, func(l letter) string { return n.Faces[l].String() })
}

// blockName calls a block after its first letter.
func (n narrator) blockName(block int) sentence {
	if len(n.members[block]) == 0 {
		return text.Say("block %d", text.Block(block))
	}
	return text.Say("%s's block (%d)", n.Faces[n.members[block][0]], text.Block(block))
}

func (n narrator) blockNames(set blocks) []sentence {
	return each(slices.Collect(set.All()), n.blockName)
}

func (n narrator) ruleName(rules []puzzle.Rule) string {
	if rules[0].Key == puzzle.KeyKnown {
		return "the known lines"
	}
	return n.Puzzle.Describe(rules[0])
}

// counting names those of a block's letters that are there only by a supposition.
func (n narrator) counting(members []letter) string {
	supposed := slices.DeleteFunc(slices.Clone(members), func(l letter) bool { return !slices.Contains(n.supposed, l) })
	if len(supposed) == 0 {
		return ""
	}
	return ", counting " + text.And(n.names(supposed))
}

func (n narrator) tell(st *deduction) sentence {
	switch st.kind {
	case opening:
		return n.openingSentence(st)
	case naming:
		block := st.shows[0].block
		why := n.therefore(st, st.letters[0], text.Say("is on a block with no letter yet"))
		return text.Say("%s Call it block %d%s.", why, text.Block(block), n.sizeOf(block))
	case lastBlock:
		if st.fails() {
			return n.therefore(st, st.letters[0], text.Say("has no block left"))
		}
		return n.therefore(st, st.letters[0], text.Say("is on %s", n.blockName(st.shows[0].block)))
	case knownMate:
		return n.mateSentence(st)
	case wordNeedsBlock:
		need := text.Say("%s needs a letter on %s", n.Puzzle.Describe(st.rule), n.blockName(st.blocks.First()))
		if st.fails() {
			return text.Say("%s, but %s.", need, clauses(n.reasons(st)))
		}
		return text.Say("%s. %s", need, n.therefore(st, st.shows[0].letter, text.Say("is there")))
	case blockNeedsLetters:
		return n.fillSentence(st)
	case notWord:
		return n.notSentence(st)
	case pairTakesPair:
		return n.pairSentence(st)
	case revealed:
		return text.Say("%s Take it from the solver that %s is on %s.",
			tooHard, n.Faces[st.letters[0]], text.Join(n.blockNames(st.blocks), ", ", " or "))
	default:
		denied := st.shows[0]
		return text.Say("%s is not on %s. Suppose that it were:", n.Faces[denied.letter], n.blockName(denied.block))
	}
}

func (n narrator) sizeOf(block int) string {
	if n.Uniform() {
		return ""
	}
	return ", of " + text.Count(n.Sizes[block], "face")
}

// therefore joins a step's reasons to what they say of one letter.
func (n narrator) therefore(st *deduction, subject letter, predicate sentence) sentence {
	why, name := n.reasons(st), n.Faces[subject].String()
	if len(why) == 1 && st.reasons[0].letter == subject && !st.because(fullBlock) {
		name = "it"
	}
	return since(why, text.Say("%s %s", name, predicate))
}

// since joins reasons to what follows from them.
func since(why []sentence, conclusion sentence) sentence {
	switch len(why) {
	case 0:
		return text.Say("%s.", conclusion).Capitalised()
	case 1:
		return text.Say("%s, so %s.", why[0], conclusion).Capitalised()
	}
	return text.Say("%s; so %s.", clauses(why), conclusion).Capitalised()
}

func (n narrator) openingSentence(st *deduction) sentence {
	byBlock := make([][]letter, len(n.Sizes))
	for _, f := range st.shows {
		byBlock[f.block] = append(byBlock[f.block], f.letter)
	}
	var lines, named []sentence
	var mates []string
	for block, letters := range byBlock {
		if len(letters) == 0 {
			continue
		}
		names := n.names(letters)
		lines = append(lines, text.Say("block %d has %s", text.Block(block), text.Spaced(names)))
		named = append(named, text.Say("%s's is block %d", names[0], text.Block(block)))
		if len(names) > 1 {
			mates = append(mates, fmt.Sprintf("%s with %s", text.Spaced(names[1:]), names[0]))
		}
	}
	if st.rule.Key == puzzle.KeyKnown {
		return text.Say("Start from the known lines. Say that %s.", and(lines))
	}
	said := text.Say("The letters of %s are on different blocks. Say that %s.",
		n.Puzzle.Describe(st.rule), and(named))
	if len(mates) > 0 {
		return text.Say("%s The known lines put %s.", said, text.And(mates))
	}
	return said
}

func (n narrator) mateSentence(st *deduction) sentence {
	placed, mates := st.letters[0], st.letters[1:]
	known := fmt.Sprintf("%s %s known to be with %s",
		text.And(n.names(mates)), text.Plural(len(mates), "is", "are"), n.Faces[placed])
	if st.fails() {
		return text.Say("%s, but %s.", known, n.reasons(st)[0])
	}
	return text.Say("%s, so %s on %s.",
		known, text.Plural(len(mates), "it is", "they are"), n.blockName(st.blocks.First()))
}

func (n narrator) notSentence(st *deduction) sentence {
	conclusion := text.Say("no two can")
	if !st.fails() {
		shown := st.shows[0]
		conclusion = text.Say("only one pair can, and %s is on %s", n.Faces[shown.letter], n.blockName(shown.block))
	}
	return text.Say("%s cannot be spelled, so two of its letters share a block. %s",
		n.Puzzle.Not[st.rule.Index], since(n.reasons(st), conclusion))
}

func (n narrator) fillSentence(st *deduction) sentence {
	// A chain leaves out the placements that it does not need, so to the reader such a letter is still to place.
	var placed []letter
	open := slices.Clip(st.left)
	for _, l := range st.letters {
		if n.at[l] >= 0 || slices.Contains(n.supposed, l) {
			placed = append(placed, l)
		} else {
			open = append(open, l)
		}
	}
	block, left := st.blocks.First(), text.And(n.names(open))
	need := text.Say("%s needs %s", n.blockName(block), text.Count(n.Least(block), "letter"))
	if n.Least(block) < n.Sizes[block] {
		need = text.Say("for all letters to fit, %s", need)
	}
	said := text.Say("%s and has %d%s. ", need.Capitalised(), len(placed), n.counting(placed))
	if why := n.reasons(st); len(why) > 0 {
		said = text.Say("%sOf those still to place, %s. ", said, clauses(why))
	}
	switch {
	case len(open) == 0:
		return text.Say("%sThat leaves none.", said)
	case st.rule.Key != "":
		return text.Say("%sThat leaves only %s, and %s.", said, left, n.clash(st, open))
	case st.fails():
		return text.Say("%sThat leaves only %s: too few.", said, left)
	case len(st.shows) < len(st.left):
		return text.Say("%sThat leaves only %s, so %s is there.", said, left, n.Faces[st.left[0]])
	}
	subject := text.Plural(len(open), "it is", "they are")
	return text.Say("%sThat leaves only %s, so %s there.", said, left, subject)
}

// clash says why the first two of the letters left for a block cannot both be on it.
func (n narrator) clash(st *deduction, left []letter) string {
	pair := "they"
	if len(left) > 2 {
		pair = text.And(n.names(left[:2]))
	}
	if st.rule.Key == puzzle.KeyKnown {
		return pair + " are known to be apart"
	}
	return fmt.Sprintf("%s share a word (%s)", pair, n.Puzzle.Describe(st.rule))
}

func (n narrator) pairSentence(st *deduction) sentence {
	first, second := st.letters[0], st.letters[1]
	take := text.Say("%s and %s (%s) take %s between them", n.Faces[first], n.Faces[second],
		n.ruleName(n.separates(first, second)), and(n.blockNames(st.blocks)))
	var others []string
	for _, l := range st.letters[2:] {
		words := slices.Compact([]string{n.ruleName(n.separates(l, first)), n.ruleName(n.separates(l, second))})
		others = append(others, fmt.Sprintf("%s (%s)", n.Faces[l], strings.Join(words, ", ")))
	}
	return text.Say("%s That rules out those blocks for %s, which cannot be with either letter.",
		since(n.reasons(st), take), text.And(others))
}

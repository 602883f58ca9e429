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
//
// Front ends renumber the blocks in a sentence, so it names them only as
// "block 3", "Block 3", "blocks 0, 1 and 2" or "E's block (3)".
type narrator struct {
	*board
	labels   map[*step]string // what a later step calls each
	supposed []letter         // that the chain has placed so far
}

func (n narrator) names(letters []letter) (names []string) {
	for _, l := range letters {
		names = append(names, n.Faces[l].String())
	}
	return names
}

// blockName calls a block after its first letter.
func (n narrator) blockName(block int) string {
	if len(n.members[block]) == 0 {
		return fmt.Sprint("block ", block)
	}
	return fmt.Sprintf("%s's block (%d)", n.Faces[n.members[block][0]], block)
}

func (n narrator) blockNames(set blocks) (names []string) {
	for block := range set.All() {
		names = append(names, n.blockName(block))
	}
	return names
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

func (n narrator) sentence(st *step) string {
	switch st.kind {
	case opening:
		return n.openingSentence(st)
	case naming:
		block := st.shows[0].block
		return n.therefore(st, st.letters[0], "is on a block with no letter yet") +
			fmt.Sprintf(" Call it block %d%s.", block, n.sizeOf(block))
	case lastBlock:
		if st.fails() {
			return n.therefore(st, st.letters[0], "has no block left")
		}
		return n.therefore(st, st.letters[0], "is on "+n.blockName(st.shows[0].block))
	case knownMate:
		return n.mateSentence(st)
	case wordNeedsBlock:
		need := fmt.Sprintf("%s needs a letter on %s", n.Puzzle.Describe(st.rule), n.blockName(st.blocks.First()))
		if st.fails() {
			return need + ", but " + strings.Join(n.reasons(st), "; ") + "."
		}
		return need + ". " + n.therefore(st, st.shows[0].letter, "is there")
	case blockNeedsLetters:
		return n.fillSentence(st)
	case notWord:
		return n.notSentence(st)
	case pairTakesPair:
		return n.pairSentence(st)
	default:
		denied := st.shows[0]
		return fmt.Sprintf("%s is not on %s. Suppose that it were:", n.Faces[denied.letter], n.blockName(denied.block))
	}
}

func (n narrator) sizeOf(block int) string {
	if n.Uniform() {
		return ""
	}
	return ", of " + text.Count(n.Sizes[block], "face")
}

// therefore joins a step's reasons to what they say of one letter.
func (n narrator) therefore(st *step, subject letter, predicate string) string {
	why, name := n.reasons(st), n.Faces[subject].String()
	if len(why) == 1 && strings.HasPrefix(why[0], name+" ") {
		name = "it"
	}
	return since(why, name+" "+predicate)
}

// since joins reasons to what follows from them.
func since(why []string, conclusion string) string {
	switch len(why) {
	case 0:
		return capitalised(conclusion) + "."
	case 1:
		return capitalised(why[0]) + ", so " + conclusion + "."
	}
	return capitalised(strings.Join(why, "; ")) + "; so " + conclusion + "."
}

// capitalised leaves a letter of the puzzle as it is, since it is a capital or has none.
func capitalised(s string) string {
	if 'a' <= s[0] && s[0] <= 'z' {
		return strings.ToUpper(s[:1]) + s[1:]
	}
	return s
}

func (n narrator) openingSentence(st *step) string {
	byBlock := make([][]letter, len(n.Sizes))
	for _, f := range st.shows {
		byBlock[f.block] = append(byBlock[f.block], f.letter)
	}
	var lines, named, mates []string
	for block, letters := range byBlock {
		if len(letters) == 0 {
			continue
		}
		names := n.names(letters)
		lines = append(lines, fmt.Sprintf("block %d has %s", block, text.Spaced(names)))
		named = append(named, fmt.Sprintf("%s's is block %d", names[0], block))
		if len(names) > 1 {
			mates = append(mates, fmt.Sprintf("%s with %s", text.Spaced(names[1:]), names[0]))
		}
	}
	if st.rule.Key == puzzle.KeyKnown {
		return fmt.Sprintf("Start from the known lines. Say that %s.", text.And(lines))
	}
	sentence := fmt.Sprintf("The letters of %s are on different blocks. Say that %s.",
		n.Puzzle.Describe(st.rule), text.And(named))
	if len(mates) > 0 {
		sentence += fmt.Sprintf(" The known lines put %s.", text.And(mates))
	}
	return sentence
}

func (n narrator) mateSentence(st *step) string {
	placed, mates := st.letters[0], st.letters[1:]
	known := fmt.Sprintf("%s %s known to be with %s",
		text.And(n.names(mates)), text.Plural(len(mates), "is", "are"), n.Faces[placed])
	if st.fails() {
		return known + ", but " + n.reasons(st)[0] + "."
	}
	return fmt.Sprintf("%s, so %s on %s.",
		known, text.Plural(len(mates), "it is", "they are"), n.blockName(st.blocks.First()))
}

func (n narrator) notSentence(st *step) string {
	conclusion := "no two can"
	if !st.fails() {
		shown := st.shows[0]
		conclusion = fmt.Sprintf("only one pair can, and %s is on %s", n.Faces[shown.letter], n.blockName(shown.block))
	}
	return fmt.Sprintf("%s cannot be spelled, so two of its letters share a block. %s",
		n.Puzzle.Not[st.rule.Index], since(n.reasons(st), conclusion))
}

func (n narrator) fillSentence(st *step) string {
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
	need := fmt.Sprintf("%s needs %s", n.blockName(block), text.Count(n.Least(block), "letter"))
	if n.Least(block) < n.Sizes[block] {
		need = "for all letters to fit, " + need
	}
	sentence := fmt.Sprintf("%s and has %d%s. ", capitalised(need), len(placed), n.counting(placed))
	if why := n.reasons(st); len(why) > 0 {
		sentence += "Of those still to place, " + strings.Join(why, "; ") + ". "
	}
	switch {
	case len(open) == 0:
		return sentence + "That leaves none."
	case st.rule.Key != "":
		return sentence + fmt.Sprintf("That leaves only %s, and %s.", left, n.clash(st, open))
	case st.fails():
		return sentence + fmt.Sprintf("That leaves only %s: too few.", left)
	case len(st.shows) < len(st.left):
		return sentence + fmt.Sprintf("That leaves only %s, so %s is there.", left, n.Faces[st.left[0]])
	}
	subject := text.Plural(len(open), "it is", "they are")
	return sentence + fmt.Sprintf("That leaves only %s, so %s there.", left, subject)
}

// clash says why the first two of the letters left for a block cannot both be on it.
func (n narrator) clash(st *step, left []letter) string {
	pair := "they"
	if len(left) > 2 {
		pair = text.And(n.names(left[:2]))
	}
	if st.rule.Key == puzzle.KeyKnown {
		return pair + " are known to be apart"
	}
	return fmt.Sprintf("%s share a word (%s)", pair, n.Puzzle.Describe(st.rule))
}

func (n narrator) pairSentence(st *step) string {
	first, second := st.letters[0], st.letters[1]
	take := fmt.Sprintf("%s and %s (%s) take %s between them", n.Faces[first], n.Faces[second],
		n.ruleName(n.separates(first, second)), text.And(n.blockNames(st.blocks)))
	var others []string
	for _, l := range st.letters[2:] {
		words := slices.Compact([]string{n.ruleName(n.separates(l, first)), n.ruleName(n.separates(l, second))})
		others = append(others, fmt.Sprintf("%s (%s)", n.Faces[l], strings.Join(words, ", ")))
	}
	return fmt.Sprintf("%s That rules out those blocks for %s, which cannot be with either letter.",
		since(n.reasons(st), take), text.And(others))
}

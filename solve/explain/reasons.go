package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// reasons puts in as few clauses as it can why a step's letters are not on other blocks.
func (n narrator) reasons(st *deduction) []sentence {
	if st.kind == wordNeedsBlock || st.kind == blockNeedsLetters {
		return n.whyNotOnBlock(st)
	}
	var clauses []sentence
	for _, group := range groupBy(st.reasons, func(r reason) letter { return r.letter }) {
		if predicates := n.whyNotElsewhere(group); len(predicates) > 0 {
			said := text.Join(predicates, ", and ", ", and ")
			clauses = append(clauses, text.Say("%s %s", n.Faces[group[0].letter], said))
		}
	}
	full := slices.DeleteFunc(slices.Clone(st.reasons), func(r reason) bool { return r.cause != fullBlock })
	if len(full) > 0 {
		clauses = append(clauses, n.fullBlocks(full))
	}
	return clauses
}

// whyNotElsewhere gives, without their subject, the reasons that keep one letter off several blocks.
func (n narrator) whyNotElsewhere(reasons []reason) (predicates []sentence) {
	for _, group := range groupBy(reasons, func(r reason) cause { return r.cause }) {
		var parts []string
		var others []letter
		for _, r := range group {
			others = append(others, r.other)
		}
		switch group[0].cause {
		case sharesWord:
			byWord := groupBy(group, func(r reason) puzzle.Rule { return r.rule })
			for _, r := range group {
				parts = append(parts, fmt.Sprintf("%s (%s)", n.Faces[r.other], n.Puzzle.Describe(r.rule)))
			}
			if len(byWord) == 1 {
				parts = append(n.names(others[:len(others)-1]), parts[len(parts)-1])
			}
			predicates = append(predicates, text.Say("shares a word with %s", text.And(parts)))
		case knownApart:
			predicates = append(predicates, text.Say("is known not to be with %s", text.Or(n.names(others))))
		case elsewhere:
			predicates = append(predicates, text.Say("is on block %d", text.Block(group[0].block)))
		case struck:
			var strikes []sentence
			for _, byStep := range groupBy(group, func(r reason) *deduction { return r.deduction }) {
				strikes = append(strikes, text.Say("%s (%s)", blocksOf(byStep, "or"), n.labels[byStep[0].deduction]))
			}
			predicates = append(predicates, text.Say("is not on %s", text.Join(strikes, ", ", " or ")))
		case fullBlock: // said once for all letters
		}
	}
	return predicates
}

// whyNotOnBlock gives the reasons that keep several letters off one block.
func (n narrator) whyNotOnBlock(st *deduction) (clauses []sentence) {
	type ground struct {
		cause     cause
		other     letter
		block     int
		deduction *deduction
	}
	groundOf := func(r reason) ground { return ground{r.cause, r.other, r.block, r.deduction} }
	for _, group := range groupBy(st.reasons, groundOf) {
		var letters, words []string
		for _, r := range group {
			letters = append(letters, n.Faces[r.letter].String())
		}
		r := group[0]
		subject := text.And(letters) + text.Plural(len(letters), " is", " are")
		switch r.cause {
		case sharesWord:
			for _, byWord := range groupBy(group, func(r reason) puzzle.Rule { return r.rule }) {
				words = append(words, n.Puzzle.Describe(byWord[0].rule))
			}
			clauses = append(clauses, text.Say("%s %s a word with %s (%s)", text.And(letters),
				text.Plural(len(letters), "shares", "share"), n.Faces[r.other], strings.Join(words, ", ")))
		case knownApart:
			clauses = append(clauses, text.Say("%s known not to be with %s", subject, n.Faces[r.other]))
		case elsewhere:
			if st.kind == wordNeedsBlock { // a count speaks only of the letters still to place
				clauses = append(clauses, text.Say("%s on block %d", subject, text.Block(r.block)))
			}
		case struck:
			clauses = append(clauses, text.Say("%s not on block %d (%s)",
				subject, text.Block(r.block), n.labels[r.deduction]))
		case fullBlock:
			clauses = append(clauses, n.fullBlocks(group))
		}
	}
	return clauses
}

func (n narrator) fullBlocks(reasons []reason) sentence {
	var members []letter
	byBlock := groupBy(reasons, func(r reason) int { return r.block })
	for _, group := range byBlock {
		members = append(members, group[0].members...)
	}
	return text.Say("%s %s full%s",
		blocksOf(reasons, "and"), text.Plural(len(byBlock), "is", "are"), n.counting(members))
}

// blocksOf names the blocks that the reasons are about, in order.
func blocksOf(reasons []reason, conjunction string) sentence {
	var numbers []int
	for _, r := range reasons {
		numbers = append(numbers, r.block)
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	return text.Say("%s %s", text.Plural(len(numbers), "block", "blocks"), text.Blocks(numbers, conjunction))
}

// groupBy gathers the reasons that have the same key, in the order in which the keys first come.
func groupBy[K comparable](reasons []reason, key func(reason) K) (groups [][]reason) {
	index := map[K]int{}
	for _, r := range reasons {
		i, ok := index[key(r)]
		if !ok {
			i = len(groups)
			index[key(r)] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], r)
	}
	return groups
}

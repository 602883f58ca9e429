package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// reasons puts in as few clauses as it can why a step's letters are not on other blocks.
func (n narrator) reasons(st *deduction) (clauses []sentence) {
	if st.kind == wordNeedsBlock || st.kind == blockNeedsLetters {
		return n.whyNotOnBlock(st)
	}
	var full []reason // said once for all letters
	for _, ofLetter := range groupBy(st.reasons, func(r reason) letter { return r.letter }) {
		var predicates []sentence
		for _, group := range groupBy(ofLetter, func(r reason) cause { return r.cause }) {
			if group[0].cause == fullBlock {
				full = append(full, group...)
			} else {
				predicates = append(predicates, n.predicate(group, 1))
			}
		}
		if said := text.Join(predicates, ", and ", ", and "); said != nil {
			clauses = append(clauses, text.Say("%s %s", n.Faces[ofLetter[0].letter], said))
		}
	}
	if full != nil {
		clauses = append(clauses, n.fullBlocks(full))
	}
	return clauses
}

// whyNotOnBlock gives the reasons that keep several letters off one block.
func (n narrator) whyNotOnBlock(st *deduction) (clauses []sentence) {
	type ground struct {
		cause  cause
		other  letter
		block  int
		strike string
	}
	groundOf := func(r reason) ground { return ground{r.cause, r.other, r.block, n.strike(r)} }
	for _, group := range groupBy(st.reasons, groundOf) {
		letters := n.names(distinct(group, func(r reason) letter { return r.letter }))
		switch {
		case group[0].cause == fullBlock:
			clauses = append(clauses, n.fullBlocks(group))
		case group[0].cause == elsewhere && st.kind == blockNeedsLetters: // a count speaks of those still to place
		default:
			clauses = append(clauses, text.Say("%s %s", text.And(letters), n.predicate(group, len(letters))))
		}
	}
	return clauses
}

// predicate says what reasons with one cause say of their letters, of which there are so many.
func (n narrator) predicate(group []reason, letters int) sentence {
	is := text.Plural(letters, "is", "are")
	others := n.names(distinct(group, func(r reason) letter { return r.other }))
	switch group[0].cause {
	case sharesWord:
		words := n.Puzzle.DescribeAll(distinct(group, func(r reason) puzzle.Rule { return r.rule }))
		with := fmt.Sprintf("%s (%s)", text.And(others), strings.Join(words, ", "))
		if len(others) > 1 && len(words) > 1 {
			with = text.And(distinct(group, func(r reason) string {
				return fmt.Sprintf("%s (%s)", n.Faces[r.other], n.Puzzle.Describe(r.rule))
			}))
		}
		return text.Say("%s a word with %s", text.Plural(letters, "shares", "share"), with)
	case knownApart:
		return text.Say("%s known not to be with %s", is, text.Or(others))
	case elsewhere:
		return text.Say("%s on block %d", is, text.Block(group[0].block))
	default:
		strikes := each(groupBy(group, n.strike), func(byStep []reason) sentence {
			return text.Say("%s (%s)", blocksOf(byStep, "or"), n.strike(byStep[0]))
		})
		return text.Say("%s not on %s", is, text.Join(strikes, ", ", " or "))
	}
}

// strike returns what to call the step that a reason rests on, or "" if its cause is another.
func (n narrator) strike(r reason) string {
	if r.cause != struck {
		return ""
	}
	return n.labels[fact{r.letter, r.block, false}]
}

func (n narrator) fullBlocks(reasons []reason) sentence {
	var members []letter
	for _, r := range reasons {
		members = union(members, r.members...)
	}
	is := text.Plural(len(distinct(reasons, reason.blockOf)), "is", "are")
	return text.Say("%s %s full%s", blocksOf(reasons, "and"), is, n.counting(members))
}

func (r reason) blockOf() int { return r.block }

// blocksOf names the blocks that the reasons are about, in order.
func blocksOf(reasons []reason, conjunction string) sentence {
	numbers := distinct(reasons, reason.blockOf)
	slices.Sort(numbers)
	return text.Say("%s %s", text.Plural(len(numbers), "block", "blocks"), text.Blocks(numbers, conjunction))
}

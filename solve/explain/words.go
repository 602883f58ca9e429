package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A narrator puts steps in words, as it replays them on a board.
type narrator struct {
	*board
	labels map[*step]string
}

// Label returns the number of a step as it is printed, from the label of the
// step whose chain it is in, or "", and its index there: 4, 4.1, 4.1.1.
func Label(parent string, index int) string {
	return strings.TrimPrefix(parent+"."+strconv.Itoa(index+1), ".")
}

func (s *session) publish(steps []*step) *Explanation {
	n := narrator{newBoard(s.rulebook), map[*step]string{}}
	e := &Explanation{Letters: s.Faces}
	for i, st := range steps {
		public := n.publish(st, Label("", i))
		n.apply(st)
		for _, may := range n.may {
			public.Grid = append(public.Grid, slices.Collect(may.All()))
		}
		e.Steps = append(e.Steps, public)
	}
	placed := make(problem.Placement, len(s.Faces))
	for l, at := range n.at {
		if at >= 0 {
			placed[l] = problem.Block(at)
		}
	}
	e.Layout = s.Layout(placed)
	return e
}

func (n narrator) publish(st *step, label string) Step {
	n.labels[st] = label
	public := Step{
		Rule: st.name(), Text: n.sentence(st), Cites: st.cites,
		Given: n.publicFacts(st.given), Shows: n.publicFacts(st.shows),
		Naming: st.kind == opening || st.kind == naming,
	}
	if st.kind == supposition {
		for i, link := range st.chain[1:] {
			public.Chain = append(public.Chain, n.publish(link, Label(label, i)))
		}
	}
	return public
}

func (n narrator) publicFacts(facts []fact) (public []Fact) {
	for _, f := range facts {
		public = append(public, Fact{n.Faces[f.letter], f.block, f.on})
	}
	return public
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

func (n narrator) sentence(st *step) string {
	var subject puzzle.Face
	var target string
	if len(st.shows) > 0 {
		subject, target = n.Faces[st.shows[0].letter], n.blockName(st.shows[0].block)
	}
	why, failed := n.reasons(st), len(st.shows) == 0
	either := func(conclusion, contradiction string) string {
		if failed {
			return contradiction
		}
		return conclusion
	}
	switch st.kind {
	case opening:
		return n.openingSentence(st)
	case naming:
		return since(why, subject, "is on a block with no letter yet") +
			fmt.Sprintf(" Call it %s%s.", target, n.sizeOf(st.shows[0].block))
	case lastBlock:
		return since(why, n.Faces[st.letters[0]], either("is on "+target, "has no block left"))
	case knownMate:
		return fmt.Sprintf("%s is known to be with %s, ", n.Faces[st.letters[0]], n.Faces[st.letters[1]]) +
			either("so it is on "+target+".", "but "+text.And(why)+".")
	case wordNeedsBlock:
		need := fmt.Sprintf("%s needs a letter on %s", n.Puzzle.Describe(st.rule), n.blockName(st.blocks.First()))
		return need + either(". "+since(why, subject, "is there"), ", but "+text.And(why)+".")
	case blockNeedsLetters:
		return n.fillSentence(st, why)
	case notWord:
		need := fmt.Sprintf("%s cannot be spelled, so two of its letters share a block. ", n.Puzzle.Not[st.rule.Index])
		onePair := fmt.Sprintf("only one pair can, and %s is on %s", subject, target)
		return need + since(why, nil, either(onePair, "no two can"))
	case pairTakesPair:
		return n.pairSentence(st, why)
	default:
		return fmt.Sprintf("%s is not on %s. Suppose that it were:", subject, target)
	}
}

func (n narrator) sizeOf(block int) string {
	if n.Uniform() {
		return ""
	}
	return ", of " + text.Count(n.Sizes[block], "face")
}

// since joins reasons to what follows from them.
func since(why []string, subject puzzle.Face, predicate string) string {
	if subject != nil {
		name := subject.String()
		if len(why) == 1 && strings.HasPrefix(why[0], name+" ") {
			name = "it"
		}
		predicate = name + " " + predicate
	}
	if len(why) > 0 {
		separator := ", so "
		if len(why) > 1 {
			separator = "; so "
		}
		predicate = strings.Join(why, "; ") + separator + predicate
	}
	if strings.ContainsAny(predicate[:1], "bno") { // a plain word, not a letter of the puzzle
		predicate = strings.ToUpper(predicate[:1]) + predicate[1:]
	}
	return predicate + "."
}

func (n narrator) openingSentence(st *step) string {
	var parts []string
	for _, f := range slices.SortedFunc(slices.Values(st.shows), func(a, b fact) int { return a.block - b.block }) {
		parts = append(parts, fmt.Sprintf("%s's is block %d", n.Faces[f.letter], f.block))
	}
	start := "The known lines are different blocks"
	if st.cites[0].Key == puzzle.KeyWords {
		start = fmt.Sprintf("The letters of %s are on different blocks", n.Puzzle.Describe(st.cites[0]))
	}
	return fmt.Sprintf("%s. Say that %s.", start, text.And(parts))
}

func (n narrator) fillSentence(st *step, why []string) string {
	block := st.blocks.First()
	need := fmt.Sprintf("For all letters to fit, %s needs %d, and it has %d. ",
		n.blockName(block), n.Least(block), len(st.letters))
	if len(why) > 0 {
		need += "Of those still to place, " + strings.Join(why, "; ") + ". "
	}
	var left []puzzle.Face
	for _, l := range st.left {
		left = append(left, n.Faces[l])
	}
	switch {
	case len(left) == 0:
		return need + "That leaves none."
	case len(st.shows) == 0:
		return need + fmt.Sprintf("That leaves only %s: too few.", text.And(left))
	}
	return need + fmt.Sprintf("That leaves only %s, so %s is there.", text.And(left), left[0])
}

func (n narrator) pairSentence(st *step, why []string) string {
	first, second := st.letters[0], st.letters[1]
	take := fmt.Sprintf("%s and %s (%s) take %s between them", n.Faces[first], n.Faces[second],
		n.ruleName(n.separates(first, second)), text.And(n.blockNames(st.blocks)))
	var others []string
	for _, l := range st.letters[2:] {
		words := slices.Compact([]string{n.ruleName(n.separates(l, first)), n.ruleName(n.separates(l, second))})
		others = append(others, fmt.Sprintf("%s (%s)", n.Faces[l], strings.Join(words, ", ")))
	}
	return fmt.Sprintf("%s That rules out those blocks for %s, which cannot be with either letter.",
		since(why, nil, take), text.And(others))
}

func (n narrator) ruleName(rules []puzzle.Rule) string {
	if rules[0].Key == puzzle.KeyKnown {
		return "the known lines"
	}
	return n.Puzzle.Describe(rules[0])
}

// reasons gives a clause for each reason, but one for all of a letter's shared words.
func (n narrator) reasons(st *step) (clauses []string) {
	for i, r := range st.reasons {
		face, clause := n.Faces[r.letter], ""
		switch r.cause {
		case sharesWord:
			clause = n.sharedWords(st.reasons[i:])
			if r.rules[0].Key == puzzle.KeyKnown {
				clause = fmt.Sprintf("%s is known not to be with %s", face, n.Faces[r.other])
			} else if slices.ContainsFunc(st.reasons[:i], func(other reason) bool { return other.isWordOf(r.letter) }) {
				continue
			}
		case elsewhere:
			if st.kind == blockNeedsLetters {
				continue
			}
			clause = fmt.Sprintf("%s is on block %d", face, r.block)
		case fullBlock:
			clause = fmt.Sprintf("block %d is full", r.block)
		case struck:
			clause = fmt.Sprintf("%s is not on block %d (step %s)", face, r.block, n.labels[r.step])
		}
		if !slices.Contains(clauses, clause) {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

func (r reason) isWordOf(l letter) bool {
	return r.cause == sharesWord && r.letter == l && r.rules[0].Key == puzzle.KeyWords
}

func (n narrator) sharedWords(reasons []reason) string {
	var neighbours []string
	for _, r := range reasons {
		if r.isWordOf(reasons[0].letter) {
			neighbours = append(neighbours, fmt.Sprintf("%s (%s)", n.Faces[r.other], n.ruleName(r.rules)))
		}
	}
	return fmt.Sprintf("%s shares a word with %s", n.Faces[reasons[0].letter], text.And(neighbours))
}

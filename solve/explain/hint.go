package explain

import (
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Pointer says where to look for the next step, and not what it finds.
type Pointer struct {
	Text    puzzle.Sentence `json:"text"`
	Letters []string        `json:"letters"` // that the text names
	Cites   []string        `json:"cites"`   // that the text names
}

// A Goal says where to start, and how much to explain.
type Goal struct {
	Letters int // to place beyond the start, or 0 for all
	// Nudge stops at the first step that the player does not know already, and leaves
	// it out: Next points to it instead. Next is nil if nothing more is forced.
	Nudge bool
	// Marks are a player's progress. They are no step, but steps may cite them as given.
	Marks []Fact
	// Layout must come with marks, and agree with them. It numbers the blocks, and must show their blank faces.
	Layout puzzle.Layout
	// Found, if set, is called before each search for a supposition, with the steps that are final so far.
	Found func(soFar *Explanation, placed int)
}

func (g Goal) letters() int {
	if g.Nudge {
		return 1
	}
	return max(g.Letters, 0)
}

// reached reports whether the board has as many new letters as were asked for.
func (g Goal) reached(b *board) bool {
	if g.letters() == 0 {
		return false
	}
	placed := 0
	for _, st := range b.steps {
		if st.places() && b.isNews(st) {
			placed += len(st.shows)
		}
	}
	return placed >= g.letters()
}

// isNews reports whether a step on the board does more than number the blocks or restate the known lines.
func (b *board) isNews(st *deduction) bool {
	if st.kind == opening || st.kind == marked || st.kind == knownMate {
		return false
	}
	first := st.shows[0]
	startsBlock := first.on && len(st.shows) == 1 && b.members[first.block][0] == first.letter
	return !startsBlock || b.knownLine[first.letter] < 0
}

func (n narrator) pointTo(st *deduction) *Pointer {
	letters, rules := st.letters, slices.DeleteFunc(slices.Clone(st.cites), func(r puzzle.Rule) bool {
		return r.Key != puzzle.KeyWords && r.Key != puzzle.KeyNot
	})
	var subject puzzle.Sentence
	var question string
	switch st.kind {
	case wordNeedsBlock:
		letters, rules = nil, []puzzle.Rule{st.rule}
		subject, question = n.blockName(st.blocks.First()), " Which of the word's letters can be on that block?"
	case blockNeedsLetters:
		letters, rules = nil, nil
		subject, question = n.blockName(st.blocks.First()), " Count the letters that can still go there."
	case notWord:
		rules = nil
		subject, question = text.Say("%s", n.Puzzle.Not[st.rule.Index]), " Which two of its letters can share a block?"
	case pairTakesPair:
		letters, question = letters[:2], " Which blocks are left for the two?"
	case supposition:
		letters, question = []letter{st.shows[0].letter}, " Try it on each block that is left for it."
	case revealed:
		question = " " + tooHard + " A hint takes its block from the solver."
	default:
		if st.because(fullBlock) {
			question = " Mind the blocks that are full."
		}
	}
	pointer := &Pointer{Letters: n.names(letters), Cites: n.Puzzle.DescribeAll(rules)}
	also := ""
	if len(rules) > 0 {
		also = ", and at " + text.And(pointer.Cites)
	}
	pointer.Text = text.Say("Look at %s%s%s.%s", subject, text.And(pointer.Letters), also, question)
	return pointer
}

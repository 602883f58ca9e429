package explain

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Pointer says where to look for the next step, and not what it finds.
type Pointer struct {
	Text    puzzle.Sentence
	Letters []puzzle.Face // that the text names
	Cites   []puzzle.Rule // that the text names
}

// Nudge is [Explain] up to the first step that the solver does not know
// already, which it leaves out: Next points to it instead. Next is nil if
// nothing more is forced.
func Nudge(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (*Explanation, error) {
	return explain(ctx, p, goal{letters: 1, nudge: true}, opts)
}

// Hint goes on from a player's marks, in that player's block numbers, to one more letter or, with
// nudge, as far as [Nudge] does. The marks are no step, but steps may cite them as given. Block i has
// the puzzle's i-th size. If no layout agrees with the marks, the error is a *[puzzle.NoSolutionError].
func Hint(ctx context.Context, p *puzzle.Puzzle, marks []Fact, nudge bool, opts solve.Options) (*Explanation, error) {
	return explain(ctx, p, goal{marks: marks, letters: 1, nudge: nudge}, opts)
}

// A goal says where to start, and how much to explain.
type goal struct {
	marks   []Fact
	letters int // to place, or 0 for all
	nudge   bool
}

// reached reports whether the board has as many new letters as were asked for.
func (g goal) reached(b *board) bool {
	if g.letters <= 0 {
		return false
	}
	placed := 0
	for _, st := range b.steps {
		if st.places() && b.isNews(st) {
			placed += len(st.shows)
		}
	}
	return placed >= g.letters
}

// isNews reports whether a step on the board does more than number the blocks or restate the known lines.
func (b *board) isNews(st *step) bool {
	if st.kind == opening || st.kind == marked || st.kind == knownMate {
		return false
	}
	first := st.shows[0]
	startsBlock := first.on && len(st.shows) == 1 && b.members[first.block][0] == first.letter
	return !startsBlock || b.knownLine[first.letter] < 0
}

func (n narrator) pointTo(st *step) *Pointer {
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
	default:
		if st.because(fullBlock) {
			question = " Mind the blocks that are full."
		}
	}
	pointer := &Pointer{Cites: rules}
	for _, l := range letters {
		pointer.Letters = append(pointer.Letters, n.Faces[l])
	}
	var words []string
	for _, r := range rules {
		words = append(words, n.Puzzle.Describe(r))
	}
	also := ""
	if len(words) > 0 {
		also = ", and at " + text.And(words)
	}
	pointer.Text = text.Say("Look at %s%s%s.%s", subject, text.And(pointer.Letters), also, question)
	return pointer
}

package explain

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// Each opening is played out in full, and a puzzle with more long words than this is easy from nearly any.
const maxOpenings = 200

// bestOpening returns a board with the blocks named after the word that lets the
// simplest rules go furthest, and the grade that this gives.
func (s *session) bestOpening() (*board, Grade) {
	var best *step
	var bestReach []int
	grade := Hard
	for _, start := range s.openings() {
		b := newBoard(s.rulebook)
		b.apply(start)
		var placed []int
		level := Hard
		for _, most := range []Grade{Easy, Medium} {
			for next := s.nextStep(b, most); next != nil && len(next.shows) > 0; next = s.nextStep(b, most) {
				b.apply(next)
			}
			placed = append(placed, b.placed)
			if b.solved() && level == Hard {
				level = most
			}
		}
		// Solving without suppositions comes first, and then an easy start.
		reach := []int{placed[1] / max(1, len(s.Faces)), placed[0], placed[1]}
		if slices.Compare(reach, bestReach) > 0 {
			best, bestReach, grade = start, reach, level
		}
	}
	b := newBoard(s.rulebook)
	b.apply(best)
	return b, grade
}

// openings returns the ways to start, of which nil is to start with nothing.
func (s *session) openings() (starts []*step) {
	longest := s.Longest()
	if !s.Uniform() || longest < 0 {
		return []*step{nil}
	}
	open := func(letters []letter, cites ...puzzle.Rule) {
		st := &step{kind: opening, cites: cites}
		for _, l := range letters {
			st.shows = append(st.shows, fact{l, s.solution[l].First(), true})
		}
		starts = append(starts, st)
	}
	// With several layouts, only the first longest word has the same numbers in all.
	if !s.unique {
		open(s.Words[longest], wordRule(longest))
		return starts
	}
	// Known lines that name as many blocks are the solver's own opening.
	if len(s.Known) > 1 && len(s.Known) >= min(len(s.Words[longest]), len(s.Sizes)-1) {
		var cites []puzzle.Rule
		for i := range s.Known {
			cites = append(cites, knownRule(i))
		}
		open(s.KnownLeaders(), cites...)
		return starts
	}
	for w, word := range s.Words {
		if len(word) == len(s.Words[longest]) && len(starts) < maxOpenings {
			open(word, wordRule(w))
		}
	}
	return starts
}

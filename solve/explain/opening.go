package explain

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Each opening is played out in full, and a puzzle with more long words than this is easy from nearly any.
const maxOpenings = 200

// A trial is how far an opening gets without a supposition.
type trial struct {
	start        *deduction
	easy, medium int // the letters that the rules up to each grade place
	grade        Grade
}

// beats puts solving without suppositions first, and then an easy start.
func (t trial) beats(other trial) bool {
	switch {
	case (t.grade == Hard) != (other.grade == Hard):
		return other.grade == Hard
	case t.easy != other.easy:
		return t.easy > other.easy
	}
	return t.medium > other.medium
}

func (s *session) try(start *deduction) trial {
	b := newBoard(s.rulebook, start)
	play := func(most Grade) int {
		for next := s.nextStep(b, most); next != nil && !next.fails(); next = s.nextStep(b, most) {
			b.apply(next)
		}
		return b.placed
	}
	t := trial{start: start, easy: play(Easy), medium: play(Medium), grade: Hard}
	if b.solved() {
		t.grade = gradeOf(b.steps)
	}
	return t
}

// best returns the first of the openings that let the simplest rules go furthest.
func (s *session) best(starts []*deduction) (best trial) {
	for i := 0; i < len(starts) && best.grade != Easy; i++ {
		if t := s.try(starts[i]); i == 0 || t.beats(best) {
			best = t
		}
	}
	return best
}

// start returns the first step. A hint goes on from what the player has done, however little that is.
// Known lines do not say how large their blocks are, so they name none if the sizes differ.
func (s *session) start(g Goal, best *deduction) (*deduction, error) {
	switch {
	case len(g.Marks) > 0:
		return s.adopt(g.Marks)
	case g.letters() > 0 && len(s.Known) > 0 && s.Uniform():
		return s.open(s.KnownLeaders(), knownRule(0)), nil
	}
	return best, nil
}

// adopt makes a step of the marks.
func (s *session) adopt(marks []Fact) (*deduction, error) {
	st, rows := &deduction{kind: marked}, text.Strings(s.Faces)
	for _, m := range marks {
		l := letter(slices.Index(rows, m.Letter))
		if l < 0 || m.Block < 0 || m.Block >= len(s.Sizes) {
			return nil, fmt.Errorf("the mark of %s on block %d is outside the puzzle", m.Letter, m.Block)
		}
		if s.solution[l].Has(m.Block) != m.On {
			return nil, fmt.Errorf("the mark of %s on block %d does not agree with the layout", m.Letter, m.Block)
		}
		st.shows = union(st.shows, fact{l, m.Block, m.On})
	}
	return st, nil
}

// openings returns the ways to start, of which nil is to start with nothing.
func (s *session) openings() []*deduction {
	longest := s.Longest()
	switch {
	case !s.Uniform() || longest < 0:
		return []*deduction{nil}
	case !s.unique: // only the first longest word has the same numbers in all layouts
		return []*deduction{s.open(s.Words[longest], wordRule(longest))}
	case len(s.Known) > 1 && len(s.Known) >= min(len(s.Words[longest]), len(s.Sizes)-1):
		// Known lines that name as many blocks are the solver's own opening.
		return []*deduction{s.open(s.KnownLeaders(), knownRule(0))}
	}
	return s.wordOpenings()
}

func (s *session) wordOpenings() (starts []*deduction) {
	length := len(s.Words[s.Longest()])
	for w, word := range s.Words {
		if len(word) == length && len(starts) < maxOpenings {
			starts = append(starts, s.open(word, wordRule(w)))
		}
	}
	return starts
}

// open names a block after each of the letters, which a rule keeps apart, and puts their known lines on it.
func (s *session) open(letters []letter, rule puzzle.Rule) *deduction {
	st := &deduction{kind: opening, rule: rule, letters: letters}
	st.cite(rule)
	st.shows = each(letters, func(l letter) fact { return fact{l, s.solution[l].First(), true} })
	for _, l := range letters {
		if line := s.knownLine[l]; line >= 0 {
			st.cite(knownRule(line))
			for _, mate := range s.Known[line] {
				st.shows = union(st.shows, fact{mate, s.solution[l].First(), true})
			}
		}
	}
	return st
}

// advice names a word that gets further than the solver's own opening before
// it needs a supposition. It is empty unless the steps have come to one.
func (s *session) advice(start *deduction, steps []*deduction) string {
	isOwn := start != nil && (start.kind == marked || start.rule.Key == puzzle.KeyKnown)
	if !isOwn || !s.unique || !s.Uniform() || s.Longest() < 0 || gradeOf(steps) != Hard {
		return ""
	}
	own, better := s.try(start), s.best(s.wordOpenings())
	if better.medium <= own.medium {
		return ""
	}
	reach := fmt.Sprint(better.medium)
	if better.grade != Hard {
		reach = "all"
	}
	return fmt.Sprintf(
		"Your opening needs a supposition after %s. %s opens more easily: it places %s without one.",
		text.Count(own.medium, "letter"), s.Puzzle.Describe(better.start.rule), reach)
}

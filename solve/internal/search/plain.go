package search

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// A plainSearch is for a problem with a rule that no strategy supports. It
// tries each letter on each block, and lets the checker judge every layout
// that spells the words. That is slow, but right for any rule.
//
// Of two blocks that are alike so far, the later takes a letter only if the
// earlier does, so each placement is met exactly once.
type plainSearch struct {
	*problem.Problem
	checker   *puzzle.Checker
	full      bool // whether to fill every block
	forbidden [][]letter
	on        placement // with each letter on the blocks that are not yet decided
	held      [][]letter
	matcher   matcher
	meter     *meter
}

func searchPlainly(p *problem.Problem, checker *puzzle.Checker, full bool, m *meter) (exhausted bool) {
	s := &plainSearch{
		Problem: p, checker: checker, full: full && p.Repeats, forbidden: p.Forbidden(), meter: m,
		on: slices.Repeat(placement{p.AllBlocks()}, len(p.Faces)), held: make([][]letter, len(p.Sizes)),
	}
	s.decide(0, 0)
	return true
}

// decide tries letter l off and on block b, and goes on to the later blocks and letters.
func (s *plainSearch) decide(l letter, b int) {
	if !s.meter.spend(50+30*len(s.Words)) || !s.matcher.matchesAll(s.Words, s.on) ||
		!s.matcher.matchesSplits(s.Problem, s.on) {
		return
	}
	switch {
	case int(l) == len(s.Faces):
		if s.accepts() {
			s.meter.report(s.on)
		}
	case b == len(s.Sizes):
		if s.Repeats || s.on[l] != 0 || s.IsElective(l) {
			s.decide(l+1, 0)
		}
	default:
		s.on[l] &^= problem.Block(b)
		s.decide(l, b+1)
		s.on[l] |= problem.Block(b)
		if s.mayTake(l, b) {
			s.held[b] = append(s.held[b], l)
			s.decide(l, b+1)
			s.held[b] = s.held[b][:len(s.held[b])-1]
		}
	}
}

func (s *plainSearch) mayTake(l letter, b int) bool {
	for earlier, held := range s.held[:b] {
		isTwin := s.Sizes[earlier] == s.Sizes[b] && slices.Equal(held, s.held[b])
		if isTwin || !s.Repeats && s.on[l].Has(earlier) {
			return false
		}
	}
	isFilled := func(q problem.Quota) bool {
		has := func(other letter) bool { return other == l || slices.Contains(s.held[b], other) }
		return q.OfEveryBlock() && len(q.Letters)-len(slices.DeleteFunc(slices.Clone(q.Letters), has)) > q.Most
	}
	return len(s.held[b]) < s.Sizes[b] && !slices.ContainsFunc(s.Quotas, isFilled)
}

// accepts tests the problem's own rules too, since a caller may have added to those of its puzzle.
func (s *plainSearch) accepts() bool {
	for b, held := range s.held {
		if s.full && len(held) < min(s.Sizes[b], len(s.Faces)) {
			return false
		}
	}
	s.meter.spend(200 * (len(s.Faces) + len(s.Words)))
	return knownHold(s.Problem, s.on) && !s.matcher.matchesAny(s.forbidden, s.on) &&
		len(s.checker.Check(s.Layout(s.on))) == 0
}

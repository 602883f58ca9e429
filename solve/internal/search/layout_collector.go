package search

import (
	"slices"
	"sync/atomic"

	"github.com/blocksat/blocksat/internal/problem"
)

// A collector keeps the candidates that a lister chooses, up to a limit.
type collector struct {
	*problem.Problem
	problem.Candidates
	chosen     []letter
	store      []letter      // backs the sets
	room       *atomic.Int64 // for further sets, on all cores
	overflowed bool
	meter      *meter
}

func newCollector(p *problem.Problem, limit int, m *meter) collector {
	c := collector{Problem: p, room: new(atomic.Int64), meter: m}
	c.room.Store(int64(limit))
	return c
}

// result returns nil unless the list is complete.
func (s *collector) result() *problem.Candidates {
	if s.overflowed || s.meter.stopped {
		return nil
	}
	return &s.Candidates
}

func (s *collector) goesOn(work int) bool { return s.meter.spend(work) && !s.overflowed }

func (s *collector) respectsKnown() bool {
	for _, group := range s.Known {
		first := slices.Contains(s.chosen, group[0])
		if slices.ContainsFunc(group[1:], func(l letter) bool { return slices.Contains(s.chosen, l) != first }) {
			return false
		}
	}
	return true
}

func (s *collector) record() {
	if s.room.Add(-1) < 0 {
		s.overflowed = true
		return
	}
	if cap(s.store)-len(s.store) < len(s.chosen) {
		s.store = make([]letter, 0, min(2*cap(s.store), 1<<16)+4*len(s.chosen))
	}
	start := len(s.store)
	s.store = append(s.store, s.chosen...)
	s.Sets = append(s.Sets, slices.Clip(s.store[start:]))
	s.meter.spend(50)
}

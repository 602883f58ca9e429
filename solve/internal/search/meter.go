package search

import "context"

// A meter is a strategy's link to its caller. It counts work, in units of very
// roughly a nanosecond, and never time, so that every run takes the same course.
type meter struct {
	left    int
	refill  func() bool
	found   func(placement) bool
	stopped bool
	cores   int // over which the strategy may split its work, if more than one
}

// spend reports whether to go on.
func (m *meter) spend(work int) bool {
	m.left -= work
	if m.left <= 0 && !m.stopped {
		m.stopped = !m.refill()
	}
	return !m.stopped
}

// report hands over a layout.
func (m *meter) report(on placement) { m.stopped = m.stopped || !m.found(on) }

// budgeted returns a meter that stops after the given work, or when ctx ends.
func budgeted(ctx context.Context, work int64) *meter {
	m := &meter{left: int(min(work, workSlice))}
	m.refill = func() bool {
		work -= workSlice
		m.left += workSlice
		return work > 0 && ctx.Err() == nil
	}
	return m
}

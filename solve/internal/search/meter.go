package search

import (
	"context"

	"github.com/blocksat/blocksat/internal/work"
)

// A meter is a strategy's link to its caller. It gathers the work of an inner loop into slices,
// which are charged to the budget of package work, and so every run takes the same course.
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

// within runs a task with a meter that charges the context, and stops after the given work or when that ends.
func within(ctx context.Context, amount int64, task func(*meter)) {
	_ = work.Within(ctx, amount, func(ctx context.Context) error { // the task sees that its meter has stopped
		slice := int(min(amount, workSlice))
		m := &meter{left: slice, stopped: ctx.Err() != nil}
		m.refill = func() bool {
			work.Charge(ctx, int64(slice))
			m.left += slice
			return ctx.Err() == nil
		}
		task(m)
		work.Charge(ctx, int64(slice-m.left))
		return nil
	})
}

// Package work is the one budget. It counts work, in units of very roughly a nanosecond, and not
// time, so that it means the same on every machine, and ends in a browser, where no timer interrupts a search.
//
// A budget travels in a context. Budgets nest: work is charged to each one that surrounds it.
package work

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/blocksat/blocksat/internal/fault"
)

// Endless is the amount that never runs out.
const Endless = math.MaxInt64

// ErrSpent says that a budget ran out.
var ErrSpent = fault.Remedy("prove timeout").Errorf("the proof takes more work than is spent unasked")

// A charger takes work for the innermost budget of a context.
type charger func(amount int64)

type key struct{}

// Within runs a task under a context that ends once it has been charged the amount. If that is
// what ended the task, the error is [ErrSpent]. If an outer budget did, it is the context's.
func Within(ctx context.Context, amount int64, task func(context.Context) error) error {
	return Open(ctx, func(ctx context.Context, limit func(int64)) error {
		limit(amount)
		return task(ctx)
	})
}

// Open is [Within] for a task that has no limit until it sets one. That leaves it the amount or, if
// that is more, what it has spent. So work that follows a hard answer may take as long again.
func Open(ctx context.Context, task func(ctx context.Context, limit func(amount int64)) error) error {
	inner, end := context.WithCancel(ctx)
	defer end()
	var left atomic.Int64
	left.Store(Endless)
	charged := Watched(inner, func(amount int64) {
		if left.Add(-amount) <= 0 {
			end()
		}
	})
	err := task(charged, func(amount int64) { left.Store(max(amount, Endless-left.Load())) })
	if errors.Is(err, context.Canceled) && inner.Err() != nil && ctx.Err() == nil {
		return ErrSpent
	}
	return err
}

// Watched returns a context that tells of each charge, on the goroutine that makes it.
func Watched(ctx context.Context, tell func(amount int64)) context.Context {
	return context.WithValue(ctx, key{}, charger(func(amount int64) {
		Charge(ctx, amount)
		tell(amount)
	}))
}

// Deferred is [Watched] for work that is done ahead of its turn. It is charged only when, and if, the listener does so.
func Deferred(ctx context.Context, tell func(amount int64)) context.Context {
	return context.WithValue(ctx, key{}, charger(tell))
}

type sharing struct{}

// Sharing returns a context for work that is to leave one core to other work.
func Sharing(ctx context.Context) context.Context { return context.WithValue(ctx, sharing{}, true) }

// Cores returns how many the work may spread over.
func Cores(ctx context.Context) int {
	if ctx.Value(sharing{}) != nil {
		return max(1, runtime.GOMAXPROCS(0)-1)
	}
	return runtime.GOMAXPROCS(0)
}

// Charge takes work from the context's budgets, if it has any.
func Charge(ctx context.Context, amount int64) {
	if charge, ok := ctx.Value(key{}).(charger); ok {
		charge(amount)
	}
}

// ByClock charges the time that passes until stop is called, for a solver that cannot count its work.
// The ticks are long, so that a busy machine does not make an easy question a costly one.
func ByClock(ctx context.Context) (stop func()) {
	const tick = time.Second / 4
	running, stop := context.WithCancel(ctx)
	go func() {
		for ticks := time.Tick(tick); running.Err() == nil; {
			select {
			case <-ticks:
				Charge(ctx, int64(tick))
			case <-running.Done():
			}
		}
	}()
	return stop
}

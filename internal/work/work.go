// Package work is the one budget. It counts work, in units of very roughly a nanosecond, and not
// time, so that it means the same on every machine, and ends in a browser, where no timer interrupts a search.
package work

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/blocksat/blocksat/puzzle"
)

// ErrSpent says that a budget ran out.
var ErrSpent error = &puzzle.Error{
	Err: errors.New("the proof takes more work than is spent unasked"), Remedy: "prove timeout",
}

type budget struct {
	granted int64
	left    atomic.Int64
	end     context.CancelCauseFunc
}

type key struct{}

// Within runs a task under a context that ends once it has been charged the amount.
// If that is what ended the task, the error is [ErrSpent].
func Within(ctx context.Context, amount int64, task func(context.Context) error) (spent int64, err error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	b := &budget{granted: amount, end: end}
	b.left.Store(amount)
	err = task(context.WithValue(ctx, key{}, b))
	if errors.Is(err, context.Canceled) && errors.Is(context.Cause(ctx), ErrSpent) {
		err = ErrSpent
	}
	return amount - b.left.Load(), err
}

// Charge takes work from the context's budget, if it has one.
func Charge(ctx context.Context, amount int64) {
	if b, ok := ctx.Value(key{}).(*budget); ok && b.left.Add(-amount) <= 0 {
		b.end(ErrSpent)
	}
}

// Limit leaves the context's budget the given amount, or what has been spent if that is more.
// So work that follows a hard answer may take as long again.
func Limit(ctx context.Context, amount int64) {
	if b, ok := ctx.Value(key{}).(*budget); ok {
		spent := b.granted - b.left.Load()
		b.left.Store(max(amount, spent))
	}
}

package search

import (
	"context"
	"errors"
	"testing"

	"github.com/blocksat/blocksat/internal/work"
)

func budgeted(ctx context.Context, amount int64) *meter {
	return &meter{left: int(amount), refill: func() bool { return false }, stopped: ctx.Err() != nil}
}

func TestEverySearchIsChargedToTheContext(t *testing.T) {
	p := parse(t, "blocks: 6\nfaces: 4\nomit: Y Z\nwords: ABCDEF GHIJKL MNOPQR STUVWX\n")
	for name, run := range map[string]func(context.Context){
		"guess": func(ctx context.Context) { Guess(ctx, p, nil, 0, 1e9) },
		"count": func(ctx context.Context) { _, _ = Count(ctx, p, 1e9) },
		"list":  func(ctx context.Context) { ListCandidates(ctx, p, maxCandidates, 1e9) },
	} {
		var spent int64
		if run(work.Watched(t.Context(), func(amount int64) { spent += amount })); spent <= 0 {
			t.Errorf("%s spent %d", name, spent)
		}
	}
}

func TestBudgetEndsASearch(t *testing.T) {
	countless := parse(t, "blocks: 6\nfaces: 4\nomit: Y Z\nwords: ABC DEF GHI JKL MNO PQR STU VWX\n")
	var visited [2]int
	for run := range visited {
		var spent int64
		watched := work.Watched(t.Context(), func(amount int64) { spent += amount })
		err := work.Within(watched, 5_000_000, func(ctx context.Context) error {
			return Layouts(ctx, countless, 0, func(placement) bool {
				visited[run]++
				return true
			})
		})
		if !errors.Is(err, work.ErrSpent) || spent < 5_000_000 {
			t.Fatalf("got %v, with %d spent", err, spent)
		}
	}
	if visited[0] == 0 || visited[0] != visited[1] {
		t.Errorf("two runs visited %v layouts", visited)
	}
}

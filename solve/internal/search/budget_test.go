package search

import (
	"context"
	"errors"
	"testing"

	"github.com/blocksat/blocksat/internal/work"
)

func TestBudgetEndsASearch(t *testing.T) {
	countless := parse(t, "blocks: 6\nfaces: 4\nomit: Y Z\nwords: ABC DEF GHI JKL MNO PQR STU VWX\n")
	var visited [2]int
	for run := range visited {
		spent, err := work.Within(t.Context(), 5_000_000, func(ctx context.Context) error {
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

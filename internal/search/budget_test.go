package search

import (
	"errors"
	"testing"
)

func TestBudgetEndsASearch(t *testing.T) {
	countless := parse(t, "blocks: 6\nfaces: 4\nomit: Y Z\nwords: ABC DEF GHI JKL MNO PQR STU VWX\n")
	var visited [2]int
	for run := range visited {
		budget := Budget(5_000_000)
		err := budget.Layouts(t.Context(), countless, true, func(placement) bool {
			visited[run]++
			return true
		})
		if !errors.Is(err, ErrSpent) || budget > 0 {
			t.Fatalf("got %v, with %d left", err, budget)
		}
	}
	if visited[0] == 0 || visited[0] != visited[1] {
		t.Errorf("two runs visited %v layouts", visited)
	}
}

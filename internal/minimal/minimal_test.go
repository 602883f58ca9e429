package minimal_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/internal/minimal"
)

func upTo(n int) (items []int) {
	for i := range n {
		items = append(items, i)
	}
	return items
}

func hasAll(items, culprits []int) bool {
	return !slices.ContainsFunc(culprits, func(c int) bool { return !slices.Contains(items, c) })
}

func TestFewCulpritsTakeFewTests(t *testing.T) {
	for _, culprits := range [][]int{nil, {0}, {999}, {3, 500, 501}} {
		tests := 0
		got, err := minimal.Subset(upTo(1000), func(items []int) ([]int, bool, error) {
			tests++
			return items, hasAll(items, culprits), nil
		})
		if !slices.Equal(got, culprits) || err != nil || tests > 60 {
			t.Errorf("got %v, %v in %d tests; want %v", got, err, tests, culprits)
		}
	}
}

func TestAnErrorLeavesAConflict(t *testing.T) {
	culprits := []int{2, 7}
	tests := 0
	got, err := minimal.Subset(upTo(40), func(items []int) ([]int, bool, error) {
		tests++
		if tests == 3 {
			return nil, false, context.Canceled
		}
		return items, hasAll(items, culprits), nil
	})
	if !hasAll(got, culprits) || len(got) == 40 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", got, err)
	}
}

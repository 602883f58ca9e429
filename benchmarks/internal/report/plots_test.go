package report

import (
	"slices"
	"testing"
)

func TestCurvesRestOnTheSameInstances(t *testing.T) {
	all := rows{
		{Instance: "a", Solver: "default"},
		{Instance: "a", Solver: "clingo"},
		{Instance: "a", Solver: "cadical", Skipped: true},
		{Instance: "b", Solver: "default"},
		{Instance: "b", Solver: "clingo", Skipped: true},
	}
	if got, want := all.shared(), all[:2]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

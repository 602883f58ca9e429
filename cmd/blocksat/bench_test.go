package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/solve"
)

func TestEachEncodingIsARunWithItsOwnLimit(t *testing.T) {
	f := benchFlags{
		backends: []solve.Backend{solve.Gini, solve.Direct},
		lists:    map[string][]string{"symmetry": {"pin", "order"}, "plain": {"true", "false"}},
		timeout:  duration(3 * time.Second),
	}
	for isFormula, want := range map[bool][]string{
		true: {"gini"},
		false: {
			"gini --symmetry=pin --plain=true", "gini --symmetry=pin --plain=false",
			"gini --symmetry=order --plain=true", "gini --symmetry=order --plain=false", "direct",
		},
	} {
		var got []string
		for _, row := range f.rows("blocksat", bench.IsItUnique, benchFile{isFormula: isFormula}) {
			_, solver, _ := strings.Cut(strings.Join(row.Argv, " "), "--timeout=3s --backend=")
			got = append(got, solver)
		}
		if !slices.Equal(got, want) {
			t.Errorf("a formula %t: got %q", isFormula, got)
		}
	}
}

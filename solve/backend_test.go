package solve_test

import (
	"testing"

	"github.com/blocksat/blocksat/solve"
)

func TestBackendsThatProve(t *testing.T) {
	outside := solve.Exec("x {proof}")
	for _, test := range []struct {
		backend, prover solve.Backend
		proves          bool
	}{
		{"", solve.Gophersat, true},
		{solve.Auto, solve.Gophersat, true},
		{solve.Gophersat, solve.Gophersat, true},
		{solve.Gini, solve.Gophersat, false},
		{solve.Exec("x"), solve.Gophersat, false},
		{outside, outside, true},
	} {
		if b := test.backend; b.Proves() != test.proves || b.Prover() != string(test.prover) {
			t.Errorf("%q: got %v and %s", b, b.Proves(), b.Prover())
		}
	}
}

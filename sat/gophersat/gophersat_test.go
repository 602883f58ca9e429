package gophersat_test

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/drat"
	"github.com/blocksat/blocksat/sat/gophersat"
	"github.com/blocksat/blocksat/sat/sattest"
)

func TestConformance(t *testing.T) { sattest.Run(t, gophersat.New, 4000) }

// onlyUnits takes one conflict for each pair of variables, and each teaches a unit. The library thins
// its clauses only after a choice with no conflict, so there are some free variables among the pairs.
func onlyUnits(pairs int) *cnf.Formula {
	f := &cnf.Formula{}
	for i := range pairs {
		a, b := f.NewLit(), f.NewLit()
		f.Add(a, b)
		if i%freeEvery > 0 {
			f.Add(a, -b)
			f.Add(-a, b)
		}
	}
	return f
}

const freeEvery = 50

func TestLearningOnlyUnits(t *testing.T) {
	f := onlyUnits(2100) // the library thins its clauses after 2,000 conflicts
	result, err := sat.Factory(gophersat.New).Solve(t.Context(), f)
	if result.Status != sat.Sat {
		t.Errorf("got %v, %v", result.Status, err)
	}
}

func TestRefuteWritesAProof(t *testing.T) {
	// The last clause falls only when all the units are known.
	afterUnits := onlyUnits(2100)
	var someFalse []cnf.Lit
	for v := 1; v < afterUnits.Vars(); v += 2 {
		if v/2%freeEvery > 0 {
			someFalse = append(someFalse, -cnf.Lit(v))
		}
	}
	afterUnits.Add(someFalse...)
	opposite, empty := &cnf.Formula{}, &cnf.Formula{}
	opposite.Add(1)
	opposite.Add(-1)
	empty.Add()
	for name, f := range map[string]*cnf.Formula{"after units": afterUnits, "opposite": opposite, "empty": empty} {
		var proof bytes.Buffer
		result, err := gophersat.Refute(t.Context(), f, &proof)
		if result.Status != sat.Unsat || !bytes.HasSuffix(append([]byte("\n"), proof.Bytes()...), []byte("\n0\n")) {
			t.Errorf("%s: got %v, %v, or no empty clause", name, result.Status, err)
		}
		if err := drat.Check(t.Context(), f, name, &proof); err != nil {
			t.Error(err)
		}
	}
}

func TestAFailedWriteIsAnErrorAndFreesTheSolver(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("the disk is full")
	reader.CloseWithError(full)
	if _, err := gophersat.Refute(t.Context(), onlyUnits(2100), writer); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	if result, err := gophersat.Refute(t.Context(), onlyUnits(1), io.Discard); result.Status != sat.Sat {
		t.Errorf("got %v, %v", result.Status, err)
	}
}

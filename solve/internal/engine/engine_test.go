package engine

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/sattest"
)

func numbered(t *testing.T, source string) *problem.Problem {
	t.Helper()
	p, err := puzzle.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := problem.New(p)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func newEngine(t *testing.T, o Options) *Engine {
	t.Helper()
	e, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestOnlyTheEngineImportsSearch(t *testing.T) {
	const root, searchPath = "../../..", "github.com/blocksat/blocksat/solve/internal/search"
	var importers []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "benchmarks" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(os.DirFS(root), name)
		if bytes.Contains(source, []byte(`"`+searchPath+`"`)) {
			importers = append(importers, filepath.ToSlash(filepath.Dir(name)))
		}
		return err
	})
	if got := slices.Compact(importers); err != nil || !slices.Equal(got, []string{"solve/internal/engine"}) {
		t.Errorf("imported by %v, %v", got, err)
	}
}

func TestRaceTakesTheFirstDecisiveOutcome(t *testing.T) {
	broken := errors.New("broken")
	wins := func(context.Context) (int, error) { return 1, nil }
	fails := func(context.Context) (int, error) { return 0, broken }
	stalls := func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 0, ctx.Err()
	}
	if got, err := race(t.Context(), succeeded, fails, stalls, wins); got != 1 || err != nil {
		t.Errorf("with a winner: got %d, %v", got, err)
	}
	if _, err := race(t.Context(), succeeded, fails, fails); !errors.Is(err, broken) {
		t.Errorf("with none: got %v", err)
	}
}

func TestDecide(t *testing.T) {
	const triangle, path = "blocks: 2\nfaces: 2\nwords: AB BC CA", "blocks: 2\nfaces: 2\nwords: AB BC"
	for backend := range solvers {
		e := newEngine(t, Options{Backend: backend})
		for _, test := range []struct {
			source string
			effort Effort
			found  bool
			err    error
		}{
			{path, Quick, true, nil},
			{path + "\nknown: A C", Patient, true, nil},
			{triangle, Quick, false, work.ErrSpent},
			{triangle, Patient, false, nil},
		} {
			if e.bySATAlone() {
				test.err = nil // even a short run is a proof
			}
			on, err := e.Decide(t.Context(), numbered(t, test.source), nil, test.effort)
			if (on != nil) != test.found || !errors.Is(err, test.err) {
				t.Errorf("%s, effort %d, %q: got %v, %v", backend, test.effort, test.source, on, err)
			}
		}
	}
}

func TestBudgetEndsAHardProof(t *testing.T) {
	own := sat.Factory(gini.New)
	for name, o := range map[string]Options{"gini": {}, "own": {Solver: &own}} {
		e := newEngine(t, o)
		err := e.within(t.Context(), 20e6, func(ctx context.Context) error {
			_, err := e.Formula(ctx, sattest.Pigeonhole(20))
			return err
		})
		if !errors.Is(err, work.ErrSpent) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestBackendsThatProve(t *testing.T) {
	for backend, want := range map[Backend]bool{"": true, Auto: true, Gophersat: true, Gini: false, "exec:x": false} {
		if backend.Proves() != want {
			t.Errorf("%q: got %v", backend, !want)
		}
	}
}

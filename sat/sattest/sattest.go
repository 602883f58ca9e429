// Package sattest is the suite that every [sat.Solver] must pass. It holds the
// smallest case of each trap that the libraries are known to set.
package sattest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Run runs the suite, with the given number of random sessions. It must be
// called from a top-level test, which it runs again in a child process.
func Run(t *testing.T, newSolver sat.Factory, sessions int) {
	t.Helper()
	t.Run("traps", func(t *testing.T) {
		for name, script := range traps {
			if err := replay(t.Context(), newSolver(), script); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	})
	t.Run("random sessions at once", func(t *testing.T) { randomSessions(t, newSolver, sessions) })
	t.Run("enumeration", func(t *testing.T) { enumeration(t, newSolver) })
	t.Run("cancellation", func(t *testing.T) { cancellation(t, newSolver) })
}

// A call adds a clause, or solves under assumptions.
type call struct {
	solve bool
	lits  []cnf.Lit
}

func add(lits ...cnf.Lit) call   { return call{false, lits} }
func solve(lits ...cnf.Lit) call { return call{true, lits} }

var traps = map[string][]call{
	"no clauses":                {solve(), solve(1), solve(1, -1), solve()},
	"the empty clause":          {add(), solve(), add(1), solve(1)},
	"solving after UNSAT":       {add(1, 2), add(-1), add(-2), solve(), solve(), add(3), solve()},
	"UNSAT under an assumption": {add(1, 2), add(1, -2), add(-1, 2), add(-1, -2), solve(2), solve()},
	"assuming against a unit":   {add(1), solve(-1), solve()},
	"a repeated literal":        {add(1, 2), solve(), add(2, 2, 2), solve(), add(-2), solve()},
	"a tautology":               {add(1, -1), solve(), add(2, -2, 1), solve(-1)},
	"a new variable":            {add(1), solve(), add(-1, 129), solve(), solve(300), solve(-129)},
	"no stale model":            {add(1), solve(), add(-1), solve()},
}

// satisfiable tries both values of each variable in turn.
func satisfiable(clauses [][]cnf.Lit) bool {
	if len(clauses) == 0 {
		return true
	}
	shortest := slices.MinFunc(clauses, func(a, b []cnf.Lit) int { return len(a) - len(b) })
	return slices.ContainsFunc(shortest, func(l cnf.Lit) bool {
		var rest [][]cnf.Lit
		for _, clause := range clauses {
			if !slices.Contains(clause, l) {
				rest = append(rest, slices.DeleteFunc(slices.Clone(clause), func(m cnf.Lit) bool { return m == -l }))
			}
		}
		return satisfiable(rest)
	})
}

func withUnits(clauses [][]cnf.Lit, units []cnf.Lit) [][]cnf.Lit {
	return slices.AppendSeq(slices.Clip(clauses), slices.Chunk(units, 1))
}

func replay(ctx context.Context, s sat.Solver, script []call) error {
	var clauses [][]cnf.Lit
	for i, c := range script {
		if !c.solve {
			s.Add(c.lits...)
			clauses = append(clauses, c.lits)
			continue
		}
		r, err := s.Solve(ctx, c.lits...)
		var right bool
		if r.Status == sat.Sat {
			right = !slices.ContainsFunc(withUnits(clauses, c.lits),
				func(clause []cnf.Lit) bool { return !slices.ContainsFunc(clause, r.Model.Holds) })
		} else {
			right = r.Status == sat.Unsat && !satisfiable(withUnits(clauses, r.Core)) &&
				!slices.ContainsFunc(r.Core, func(l cnf.Lit) bool { return !slices.Contains(c.lits, l) })
		}
		if !right || err != nil {
			return errors.Join(fmt.Errorf("wrong result %+v after %v", r, script[:i+1]), err)
		}
	}
	return nil
}

func randomSessions(t *testing.T, newSolver sat.Factory, sessions int) {
	const goroutines = 4
	var running sync.WaitGroup
	for first := range goroutines {
		running.Go(func() {
			for seed := first; seed < sessions && !t.Failed(); seed += goroutines {
				if err := replay(t.Context(), newSolver(),
					randomScript(rand.New(rand.NewPCG(uint64(seed), 0)))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	running.Wait()
}

func randomScript(random *rand.Rand) (script []call) {
	vars := 2 + random.IntN(9)
	for range 6 * vars {
		c := call{solve: random.IntN(4) == 0, lits: make([]cnf.Lit, max(random.IntN(4), random.IntN(4), 1))}
		for i := range c.lits {
			c.lits[i] = cnf.Lit((1 + random.IntN(vars)) * (2*random.IntN(2) - 1))
		}
		if c.solve && random.IntN(2) == 0 {
			c.lits = nil
		}
		script = append(script, c)
	}
	return script
}

func enumeration(t *testing.T, newSolver sat.Factory) {
	var small, queens cnf.Formula
	smallShown := small.NewLits(5)
	small.Add(-2, -3)
	small.Add(5, -3, 2)

	const n = 8
	squares := queens.NewLits(n * n)
	for i, a := range squares {
		for j, b := range squares[:i] {
			if rows, columns := i/n-j/n, i%n-j%n; rows == 0 || columns == 0 || rows == columns || rows == -columns {
				queens.Add(-a, -b)
			}
		}
	}
	for row := range slices.Chunk(squares, n) {
		queens.Add(row...)
	}
	for want, c := range map[int]struct {
		f *cnf.Formula
		p sat.Projection
	}{20: {&small, sat.Projection{Show: smallShown}}, 92: {&queens, sat.Projection{Show: squares, FixedCount: true}}} {
		got := 0
		err := newSolver.Enumerate(t.Context(), c.f, c.p, func(m cnf.Model) bool {
			got++
			return c.f.Check(m) == nil
		})
		if got != want || err != nil {
			t.Errorf("%d models, %v; want %d", got, err, want)
		}
	}
}

// Pigeonhole returns a formula that is unsatisfiable, and for 20 holes beyond any solver.
func Pigeonhole(holes int) *cnf.Formula {
	var f cnf.Formula
	byHole := make([][]cnf.Lit, holes)
	for range holes + 1 {
		pigeon := f.NewLits(holes)
		f.Add(pigeon...)
		for hole, l := range pigeon {
			for _, other := range byHole[hole] {
				f.Add(-l, -other)
			}
			byHole[hole] = append(byHole[hole], l)
		}
	}
	return &f
}

// cancellation runs in a child process, since an abandoned search may never end.
func cancellation(t *testing.T, newSolver sat.Factory) {
	const inChild = "SATTEST_IN_CHILD"
	if os.Getenv(inChild) == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.timeout=1m",
			"-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if output, err := child.CombinedOutput(); err != nil ||
			!strings.Contains(string(output), "--- PASS: "+t.Name()) {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := newSolver().Solve(ended); r.Status != sat.Unknown || !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: %+v, %v", r, err)
	}
	s, err := newSolver.Load(t.Context(), Pigeonhole(20))
	if err != nil {
		t.Fatal(err)
	}
	// The second call may find the first still at work.
	for range 2 {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		if r, err := s.Solve(ctx); r.Status != sat.Unknown || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("after the deadline: %+v, %v", r, err)
		}
		cancel()
	}
}

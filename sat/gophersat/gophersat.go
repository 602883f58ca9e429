// Package gophersat adapts the gophersat solver (github.com/crillab/gophersat).
//
// The library's solvers share one buffer, so only one runs at a time in a
// process, and it cannot be stopped. When a context ends, Solve returns at
// once, but the abandoned search goes on and later ones wait for it. That is
// harmless in a command, which exits. A long-lived program that needs
// time-outs should use package gini or external.
package gophersat

import (
	"context"
	"fmt"
	"slices"

	gs "github.com/crillab/gophersat/solver"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// New returns an empty solver. Its cores are all of the assumptions.
func New() sat.Solver { return &solver{} }

// turn is a lock that a waiting caller can give up on.
var turn = make(chan struct{}, 1)

type solver struct {
	formula cnf.Formula // cleans each clause: AppendClause panics on a repeated literal
	warm    *session    // the last search without assumptions, if it ran to its end
}

// A session is one of the library's solvers, and how much of the formula it has.
type session struct {
	solver        *gs.Solver
	vars, clauses int
	refuted       bool // the library then has no state to append to
}

func (s *solver) Add(clause ...cnf.Lit) { s.formula.Add(clause...) }

func (s *solver) Solve(ctx context.Context, assume ...cnf.Lit) (sat.Result, error) {
	if err := ctx.Err(); err != nil {
		return sat.Result{}, err
	}
	// The library's Assume forgets unit clauses, and AppendClause panics on a
	// new variable. Either case takes a fresh solver.
	current := &session{vars: s.formula.Vars()}
	if len(assume) == 0 && s.warm != nil && s.warm.vars == current.vars {
		current, s.warm = s.warm, nil
	}
	clauses := s.clausesFrom(current.clauses, assume)
	current.clauses = s.formula.Len()

	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return sat.Result{}, ctx.Err()
	}
	var result sat.Result
	done := make(chan error, 1)
	go func() {
		defer func() {
			// The shared buffer overflows on a learnt clause of over 10,000 literals.
			if failure := recover(); failure != nil {
				done <- fmt.Errorf("gophersat failed: %v", failure)
			}
			<-turn
		}()
		result = current.solve(clauses)
		done <- nil
	}()
	select {
	case err := <-done:
		if result.Status == sat.Unsat {
			result.Core = slices.Clone(assume)
		}
		if err == nil && len(assume) == 0 {
			s.warm = current
		}
		return result, err
	case <-ctx.Done():
		return sat.Result{}, ctx.Err()
	}
}

// clausesFrom copies clauses, so that an abandoned search shares nothing with its caller.
func (s *solver) clausesFrom(skip int, units []cnf.Lit) (clauses [][]int) {
	for clause := range s.formula.Clauses() {
		if skip--; skip >= 0 {
			continue
		}
		ints := make([]int, len(clause))
		for i, l := range clause {
			ints[i] = int(l)
		}
		clauses = append(clauses, ints)
	}
	for _, l := range units {
		if l != 0 {
			clauses = append(clauses, []int{int(l)})
		}
	}
	return clauses
}

func (s *session) solve(clauses [][]int) sat.Result {
	if s.solver == nil {
		s.solver, clauses = gs.New(gs.ParseSliceNb(clauses, s.vars)), nil
	}
	for _, clause := range clauses {
		if s.refuted {
			break
		}
		lits := make([]gs.Lit, len(clause))
		for i, l := range clause {
			lits[i] = gs.IntToLit(int32(l))
		}
		s.solver.AppendClause(gs.NewClause(lits))
	}
	// After UNSAT, Model would return the model before.
	if s.refuted = s.solver.Solve() != gs.Sat; s.refuted {
		return sat.Result{Status: sat.Unsat}
	}
	return sat.Result{Status: sat.Sat, Model: append(cnf.Model{false}, s.solver.Model()...)}
}

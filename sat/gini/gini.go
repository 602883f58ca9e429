// Package gini adapts the gini solver (github.com/go-air/gini).
package gini

import (
	"context"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// New returns an empty solver.
func New() sat.Solver { return &solver{} }

type solver struct {
	g       *gini.Gini // nil until Reserve
	refuted bool       // whatever is assumed
}

// The library's verdicts.
const (
	satisfiable   = 1
	unsatisfiable = -1
)

// Reserve sizes a new solver, since growing by steps costs a small formula more than solving it.
func (s *solver) Reserve(vars, clauses int) {
	if s.g == nil {
		s.g = gini.NewVc(max(vars+1, 16), max(clauses, 128))
	}
}

func (s *solver) Add(clause ...cnf.Lit) {
	s.Reserve(0, 0)
	if s.refuted {
		return
	}
	for _, l := range clause {
		if l != 0 {
			s.g.Add(z.Dimacs2Lit(int(l)))
		}
	}
	s.g.Add(z.LitNull)
}

func (s *solver) Solve(ctx context.Context, assume ...cnf.Lit) (sat.Result, error) {
	// A short solve never sees a request to stop, so a loop of them relies on this check.
	if err := ctx.Err(); err != nil {
		return sat.Result{}, err
	}
	if s.refuted {
		return sat.Result{Status: sat.Unsat}, nil
	}
	s.Reserve(0, 0)
	for _, l := range assume {
		if l != 0 {
			s.g.Assume(z.Dimacs2Lit(int(l)))
		}
	}
	switch s.search(ctx) {
	case satisfiable:
		return sat.Result{Status: sat.Sat, Model: s.model()}, nil
	case unsatisfiable:
		return sat.Result{Status: sat.Unsat, Core: s.settleConflict()}, nil
	}
	return sat.Result{}, ctx.Err()
}

// stepWork is what the 20,000 propagations take after which the library lets itself be paused.
const stepWork = 5e6

// search goes step by step, so that it can count its work and be stopped. Stop
// hangs during or after Wait, and Try leaves its deadline set for every later call.
func (s *solver) search(ctx context.Context) int {
	if ctx.Done() == nil {
		return s.g.Solve()
	}
	running := s.g.GoSolve()
	for ctx.Err() == nil {
		if verdict, paused := running.Pause(); !paused {
			return verdict
		}
		work.Charge(ctx, stepWork)
		running.Unpause()
	}
	return running.Stop()
}

// model copies the values, which the next clause erases. Value panics past MaxVar.
func (s *solver) model() cnf.Model {
	model := make(cnf.Model, s.g.MaxVar()+1)
	for v := 1; v < len(model); v++ {
		model[v] = s.g.Value(z.Var(v).Pos())
	}
	return model
}

// settleConflict returns the failed assumptions and adds their negation.
// Without that clause, the next solve can end the process with log.Fatalf.
func (s *solver) settleConflict() (core []cnf.Lit) {
	for _, l := range s.g.Why(nil) {
		core = append(core, cnf.Lit(l.Dimacs()))
	}
	s.Add(cnf.Negated(core)...)
	s.refuted = len(core) == 0
	return core
}

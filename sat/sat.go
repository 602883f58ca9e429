// Package sat is the interface to SAT solvers, and what is built on it once
// for all of them: enumeration and the solvers' answer formats. It knows nothing of blocks.
//
// Begin with [Factory.Solve], on the New of package gini, gophersat or external.
package sat

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/sat/cnf"
)

// A Status is a solver's verdict.
type Status int

// The verdicts. The zero value is Unknown.
const (
	Unknown Status = iota
	Sat
	Unsat
)

// String returns the verdict as the SAT competition writes it.
func (s Status) String() string {
	switch s {
	case Sat:
		return "SATISFIABLE"
	case Unsat:
		return "UNSATISFIABLE"
	default:
		return "UNKNOWN"
	}
}

// A Result is the outcome of one call of a solver.
type Result struct {
	Status Status
	Model  cnf.Model // if Sat
	Core   []cnf.Lit // if Unsat: assumptions that cannot all hold
}

// A Solver holds a formula that can grow between calls. One solver serves one
// goroutine; separate solvers may run at once.
type Solver interface {
	Add(clause ...cnf.Lit)
	// Solve returns Unknown only with an error: the context's, if ctx ends first.
	Solve(ctx context.Context, assume ...cnf.Lit) (Result, error)
}

// A Factory makes empty solvers.
type Factory func() Solver

// Load returns a new solver that holds the formula.
func (newSolver Factory) Load(ctx context.Context, f *cnf.Formula) (Solver, error) {
	s := newSolver()
	if sized, ok := s.(interface{ Reserve(vars, clauses int) }); ok {
		sized.Reserve(f.Vars(), f.Len())
	}
	added := 0
	for clause := range f.Clauses() {
		s.Add(clause...)
		added++
		if added%4096 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return s, nil
}

// Solve solves a formula once, and checks any model against it.
func (newSolver Factory) Solve(ctx context.Context, f *cnf.Formula) (Result, error) {
	dense, original := renumber(f)
	s, err := newSolver.Load(ctx, dense)
	if err != nil {
		return Result{}, err
	}
	result, err := s.Solve(ctx)
	if result.Status != Sat {
		return result, err
	}
	if dense != f {
		model := make(cnf.Model, f.Vars()+1)
		for i, v := range original {
			model[v] = result.Model.Holds(cnf.Lit(i + 1))
		}
		result.Model = model
	}
	if err := f.Check(result.Model); err != nil {
		return Result{}, fmt.Errorf("the solver is wrong: %w", err)
	}
	return result, nil
}

// renumber closes the gaps in a sparse formula, because solvers take memory
// for every number up to the highest variable.
func renumber(f *cnf.Formula) (dense *cnf.Formula, original []int) {
	if f.Vars() <= 4*f.Len()+1024 {
		return f, nil
	}
	dense = &cnf.Formula{}
	numbers := map[int]cnf.Lit{}
	for clause := range f.Clauses() {
		renamed := make([]cnf.Lit, len(clause))
		for i, l := range clause {
			if numbers[l.Var()] == 0 {
				numbers[l.Var()], original = dense.NewLit(), append(original, l.Var())
			}
			renamed[i] = numbers[l.Var()]
			if l < 0 {
				renamed[i] = renamed[i].Not()
			}
		}
		dense.Add(renamed...)
	}
	return dense, original
}

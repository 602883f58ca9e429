// Package gophersat adapts the gophersat solver (github.com/crillab/gophersat).
//
// The library's solvers share one buffer, so only one runs at a time in a
// process, and it cannot be stopped. When a context ends, Solve returns at
// once, but the abandoned search goes on and later ones wait for it. That is
// harmless in a command, which exits. A long-lived program that needs
// time-outs should use package gini or external.
package gophersat

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	gs "github.com/crillab/gophersat/solver"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// New returns an empty solver. Its cores are all of the assumptions.
func New() sat.Solver { return &solver{} }

// Refute solves a formula once, and writes what it learns to proof. If the
// result is Unsat, that is a DRAT proof in text form; otherwise it proves
// nothing. A model is checked against the formula.
func Refute(ctx context.Context, f *cnf.Formula, proof io.Writer) (sat.Result, error) {
	buffered := bufio.NewWriter(proof)
	s, err := sat.Factory(func() sat.Solver { return &solver{proof: buffered} }).Load(ctx, f)
	if err != nil {
		return sat.Result{}, err
	}
	result, err := s.Solve(ctx)
	switch result.Status {
	case sat.Sat:
		if err := f.Check(result.Model); err != nil {
			return sat.Result{}, fmt.Errorf("the solver is wrong: %w", err)
		}
	case sat.Unsat:
		// The library leaves this out if propagation alone refutes the formula.
		_, err = buffered.WriteString(emptyClause + "\n")
	}
	if err := cmp.Or(err, buffered.Flush()); err != nil {
		return sat.Result{}, err
	}
	return result, nil
}

const emptyClause = "0"

// The search runs this many learnt clauses ahead of their writer, so that the two rarely wait for each other.
const lemmaBuffer = 1024

// turn is a lock that a waiting caller can give up on.
var turn = make(chan struct{}, 1)

type solver struct {
	formula cnf.Formula // cleans each clause: AppendClause panics on a repeated literal
	warm    *session    // the last search without assumptions, if it ran to its end
	proof   io.Writer   // if not nil, it is given each learnt clause
}

// A session is one of the library's solvers, and how much of the formula it has.
type session struct {
	solver        *gs.Solver
	vars, clauses int
	refuted       bool        // the library then has no state to append to
	lemmas        chan string // nil unless a proof is wanted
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
	if s.proof != nil {
		current.lemmas = make(chan string, lemmaBuffer)
	}
	var result sat.Result
	done := make(chan error, 1)
	go func() {
		defer func() {
			if current.lemmas != nil {
				close(current.lemmas)
			}
			if failure := recover(); failure != nil {
				done <- fmt.Errorf("gophersat failed, but another solver may not: %v", failure)
			}
			<-turn
		}()
		result = current.solve(clauses)
		done <- nil
	}()
	if s.proof != nil {
		if err := writeLemmas(ctx, s.proof, current.lemmas); err != nil {
			return sat.Result{}, err
		}
	}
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

// writeLemmas writes all but the empty clause, until the search ends.
func writeLemmas(ctx context.Context, proof io.Writer, lemmas <-chan string) (err error) {
	for err == nil {
		select {
		case lemma, searching := <-lemmas:
			if !searching {
				return nil
			}
			if lemma != emptyClause {
				_, err = io.WriteString(proof, lemma+"\n")
			}
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	// Without a reader, the abandoned search would keep its turn for ever.
	go func() {
		for range lemmas { //nolint:revive // only drains
		}
	}()
	return err
}

// clausesFrom copies clauses, so that an abandoned search shares nothing with its caller.
func (s *solver) clausesFrom(skip int, units []cnf.Lit) (clauses [][]int) {
	for clause := range s.formula.Clauses() {
		if skip > 0 {
			skip--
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
		s.solver.Certified, s.solver.CertChan = s.lemmas != nil, s.lemmas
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
	status := s.search()
	for status == gs.Indet {
		// Appending a clause is the one way to undo the decisions. This one says nothing.
		s.solver.AppendClause(gs.NewClause([]gs.Lit{gs.IntToLit(1), gs.IntToLit(-1)}))
		status = s.search()
	}
	s.refuted = status == gs.Unsat
	// After UNSAT, Model would return the model before.
	if s.refuted {
		return sat.Result{Status: sat.Unsat}
	}
	return sat.Result{Status: sat.Sat, Model: append(cnf.Model{false}, s.solver.Model()...)}
}

// search returns Indet if it is to be resumed. Every 2,000 conflicts the
// library thins out its learnt clauses, and panics if all were units, which it
// does not store. By then it has propagated without conflict and put off the
// next thinning, so it is in the same sound state as after finding a model.
func (s *session) search() (status gs.Status) {
	unitsBefore := s.solver.Stats.NbUnitLearned
	defer func() {
		failure := recover()
		if failure == nil {
			return
		}
		stats := s.solver.Stats
		onlyUnits := stats.NbLearned == 0 && stats.NbUnitLearned > unitsBefore
		if !onlyUnits || !strings.HasSuffix(fmt.Sprint(failure), "index out of range [0] with length 0") {
			panic(failure)
		}
		status = gs.Indet
	}()
	return s.solver.Solve()
}

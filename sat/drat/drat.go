// Package drat checks DRAT proofs that a formula has no model. It shares no
// code with any solver, so that a fault in one cannot hide in both.
//
// A proof is a list of steps, each of which adds or deletes a clause. An added
// clause must be RUP (assuming it false, unit propagation finds a conflict) or
// RAT on its first literal (each of its resolvents on that literal is RUP).
// Either keeps a satisfiable formula satisfiable, so a proof that reaches a
// conflict shows that there was no model.
//
// Every step is checked, in order. As in drat-trim, deleting a clause that is
// not there does nothing, a forced literal stays forced whatever is deleted,
// and the proof may stop as soon as propagation alone finds a conflict.
package drat

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The limits, on a formula and its proof together. Near them the checker takes a few gigabytes.
const (
	MaxVar      = 2 * cnf.MaxVars
	MaxClauses  = 2 * cnf.MaxClauses  // held at one time
	MaxLiterals = 4 * cnf.MaxLiterals // held at one time
)

// A StepError says that a proof is well formed, but proves nothing.
type StepError struct {
	Name   string
	Step   int       // counted from 1, with the deletions
	Line   int       // 0 in a binary proof
	Clause []cnf.Lit // the first that does not follow
	Ended  bool      // instead, all Step steps follow, but reach no conflict
}

func (e *StepError) Error() string {
	const shown = 12 // literals; more would not fit a line
	if e.Ended {
		return fmt.Sprintf("%s: the proof ends after step %d, without reaching the empty clause", e.Name, e.Step)
	}
	clause := "the empty clause"
	if len(e.Clause) > shown {
		clause = fmt.Sprintf("the clause of %d literals that starts %v", len(e.Clause), e.Clause[:shown])
	} else if len(e.Clause) > 0 {
		clause = fmt.Sprint("the clause ", e.Clause)
	}
	return fmt.Sprintf("%s: step %d, %s, does not follow", text.Place{Source: e.Name, Line: e.Line}, e.Step, clause)
}

// Check returns nil if the proof, in text or binary form, shows that f has no
// model, and a *StepError if it does not. Any other error leaves that open:
// the proof is malformed, in another format or past a limit, or ctx ended. Errors call the proof name.
func Check(ctx context.Context, f *cnf.Formula, name string, proof io.Reader) error {
	c := newChecker()
	for clause := range f.Clauses() {
		if err := errors.Join(ctx.Err(), c.add(clause)); err != nil {
			return err
		}
	}
	steps := newReader(proof)
	err := c.run(ctx, name, steps)
	// A proof in DRAT may start like one in another format, so that counts only once it has failed.
	if err != nil && ctx.Err() == nil && steps.resembles != "" {
		return fmt.Errorf("%s: this looks like a proof in %s; have the solver write DRAT", name, steps.resembles)
	}
	return err
}

func (c *checker) run(ctx context.Context, name string, steps *reader) error {
	for number := 1; !c.refuted; number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		s, err := steps.next()
		switch {
		case errors.Is(err, io.EOF):
			return &StepError{Name: name, Step: number - 1, Ended: true}
		case err != nil:
		case s.deletes:
			c.delete(s.clause)
		case c.follows(ctx, s.clause):
			err = c.add(s.clause)
		case ctx.Err() != nil:
			return ctx.Err()
		default:
			return &StepError{Name: name, Step: number, Line: s.line, Clause: s.clause}
		}
		if err != nil {
			return fmt.Errorf("%s: step %d: %w", text.Place{Source: name, Line: steps.line}, number, err)
		}
	}
	return nil
}

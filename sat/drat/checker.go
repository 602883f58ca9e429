package drat

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/sat/cnf"
)

// A literal is twice its variable, plus one if negated, so that it can index a slice.
// Variables are numbered as they appear, so that a large number costs little memory.
type literal uint32

func (l literal) not() literal { return l ^ 1 }

// A checker holds the clauses so far, and the literals that they force. Those
// stay forced, so a clause that one of them satisfies need not be held.
type checker struct {
	propagator
	refuted bool

	numbers []literal // the positive literal for each variable of the input, or 0
	clause  []literal // the step's
	marked  []bool    // the literals of that clause
}

func newChecker() *checker {
	c := &checker{}
	c.newVariable() // so that no literal is 0
	return c
}

func (c *checker) newVariable() literal {
	c.marked = append(c.marked, false, false)
	c.grow()
	return literal(len(c.marked) - 2)
}

// load makes a clause the step's, without its repeated literals.
func (c *checker) load(clause []cnf.Lit) {
	for _, l := range c.clause {
		c.marked[l] = false
	}
	c.clause = c.clause[:0]
	for _, given := range clause {
		v := given.Var()
		if v >= len(c.numbers) {
			c.numbers = append(c.numbers, make([]literal, v+1-len(c.numbers))...)
		}
		if c.numbers[v] == 0 {
			c.numbers[v] = c.newVariable()
		}
		l := c.numbers[v]
		if given < 0 {
			l = l.not()
		}
		if !c.marked[l] {
			c.marked[l] = true
			c.clause = append(c.clause, l)
		}
	}
}

// add takes a clause as true.
func (c *checker) add(clause []cnf.Lit) error {
	c.load(clause)
	open := 0
	for i, l := range c.clause {
		if c.isTrue[l] || c.marked[l.not()] {
			return nil
		}
		if !c.isTrue[l.not()] {
			c.clause[open], c.clause[i] = l, c.clause[open]
			open++
		}
	}
	switch {
	case open == 0:
		c.refuted = true
	case open == 1:
		c.assign(c.clause[0], 0)
		c.refuted = c.refuted || c.findsConflict()
	case c.held == MaxClauses || c.heldLiterals+len(c.clause) > MaxLiterals:
		return fmt.Errorf("past the limit of %d clauses or %d literals at one time", MaxClauses, MaxLiterals)
	default:
		c.hold(c.clause)
	}
	return nil
}

func (c *checker) delete(clause []cnf.Lit) {
	c.load(clause)
	c.remove(c.clause, c.marked)
	if c.compact(len(c.isTrue)) { // sorting visits every literal, which enough deletions must pay for
		c.sortIntoTiers()
	}
}

// follows reports whether a clause is RUP or RAT. If ctx ends, it reports false.
func (c *checker) follows(ctx context.Context, clause []cnf.Lit) bool {
	c.load(clause)
	if len(c.clause) == 0 {
		return false // what is forced has been propagated, without conflict
	}
	pivot := c.clause[0]
	// A forced literal stands for a unit clause, whose resolvent is RUP only if the clause is.
	mayBeRAT := !c.isTrue[pivot.not()]
	// With no partner there is nothing to check, whereas trying RUP may propagate every clause.
	if mayBeRAT && c.occurrences != nil && !c.occurs(pivot.not()) {
		return true
	}
	defer c.backtrack(len(c.trail))
	if c.refutesOpposite(c.clause, 0) {
		return true
	}
	if !mayBeRAT {
		return false
	}
	assumed := len(c.trail)
	for _, partner := range c.containing(pivot.not()) {
		if ctx.Err() != nil || !c.refutesOpposite(c.literals(partner), pivot.not()) {
			return false
		}
		c.backtrack(assumed)
	}
	return true
}

// refutesOpposite assumes that a clause's literals, but for one, are false, and reports whether that conflicts.
func (c *checker) refutesOpposite(clause []literal, except literal) bool {
	for _, l := range clause {
		switch {
		case l == except || c.isTrue[l.not()]:
		case c.isTrue[l]:
			return true
		default:
			c.assign(l.not(), 0)
		}
	}
	return c.findsConflict()
}

// Package cnf holds propositional formulas in conjunctive normal form: their
// literals and models, cardinality constraints, and the DIMACS file formats.
package cnf

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// A Lit is a variable, counted from 1, or its negation, as in DIMACS.
type Lit int32

// Not returns the opposite literal.
func (l Lit) Not() Lit { return -l }

// Var returns the number of the literal's variable.
func (l Lit) Var() int { return int(max(l, -l)) }

// A Model gives each variable's value, at the variable's number. Variables past its end are false.
type Model []bool

// Holds reports whether the literal is true.
func (m Model) Holds(l Lit) bool {
	v := l.Var()
	return (v < len(m) && m[v]) == (l > 0)
}

// The largest formulas that are read or built. At these sizes the solver
// libraries take a few gigabytes.
const (
	MaxVars     = 10_000_000
	MaxClauses  = 20_000_000
	MaxLiterals = 100_000_000
)

// A Formula is a list of clauses. The zero value is empty and ready to use.
type Formula struct {
	Cardinality Cardinality // how the constraints that are added from now on count

	vars, clauses, literals int

	lits   []Lit
	ends   []int32
	guards []Lit
	fixed  []Lit // by variable, the literal that [Formula.Fix] made true, or 0
	tally  bool
}

// Tally returns a formula that counts its clauses but keeps none, to learn
// the size of an encoding before spending the memory.
func Tally() *Formula { return &Formula{tally: true} }

// Vars returns the highest variable.
func (f *Formula) Vars() int { return f.vars }

// Len returns the number of clauses.
func (f *Formula) Len() int { return f.clauses }

// CheckSize returns an error that names the limit which the formula is past, if any.
func (f *Formula) CheckSize() error { return checkSize(f.vars, f.clauses, f.literals) }

// ErrTooLarge is in the error of a formula that is past a limit.
var ErrTooLarge = errors.New("the formula has more than the limit")

func checkSize(vars, clauses, literals int) error {
	const format = "%w of %d %s"
	switch {
	case vars > MaxVars:
		return fmt.Errorf(format, ErrTooLarge, MaxVars, "variables")
	case clauses > MaxClauses:
		return fmt.Errorf(format, ErrTooLarge, MaxClauses, "clauses")
	case literals > MaxLiterals:
		return fmt.Errorf(format, ErrTooLarge, MaxLiterals, "literals")
	}
	return nil
}

// Grow makes room for that many more short clauses.
func (f *Formula) Grow(clauses int) {
	f.lits, f.ends = slices.Grow(f.lits, 3*max(0, clauses)), slices.Grow(f.ends, max(0, clauses))
}

// NewLit returns a new variable.
func (f *Formula) NewLit() Lit {
	f.vars++
	return Lit(f.vars)
}

// NewLits returns n new variables.
func (f *Formula) NewLits(n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = f.NewLit()
	}
	return lits
}

// Add adds a clause, without its repeated literals. A tautology is dropped.
func (f *Formula) Add(clause ...Lit) {
	if slices.ContainsFunc(clause, f.IsTrue) {
		return
	}
	if f.tally {
		f.clauses++
		f.literals += len(clause) + len(f.guards)
		return
	}
	start := len(f.lits)
	f.lits = append(append(f.lits, clause...), f.guards...)
	for _, l := range clause {
		f.vars = max(f.vars, l.Var())
	}
	cleaned, needed := clean(slices.DeleteFunc(f.lits[start:], f.IsFalse))
	f.lits = f.lits[:start+len(cleaned)]
	if needed {
		f.ends = append(f.ends, int32(len(f.lits)))
		f.clauses, f.literals = len(f.ends), len(f.lits)
	}
}

// Fix makes a literal true and folds it away:
// a later clause that has it is dropped, and one that has its opposite is shortened.
// It is not for use within [Formula.When].
func (f *Formula) Fix(l Lit) {
	f.Add(l)
	f.fixed = append(f.fixed, make([]Lit, max(0, l.Var()+1-len(f.fixed)))...)
	f.fixed[l.Var()] = l
}

// IsTrue reports whether [Formula.Fix] has made a literal true.
func (f *Formula) IsTrue(l Lit) bool {
	return l != 0 && l.Var() < len(f.fixed) && f.fixed[l.Var()] == l
}

// IsFalse reports whether [Formula.Fix] has made a literal false.
func (f *Formula) IsFalse(l Lit) bool { return f.IsTrue(l.Not()) }

// clean removes repeats and zeros in place, and returns nothing for a tautology.
func clean(clause []Lit) (cleaned []Lit, needed bool) {
	const window = 16
	if len(clause) > window {
		slices.SortFunc(clause, func(a, b Lit) int { return cmp.Compare(a.Var(), b.Var()) })
	}
	cleaned = clause[:0]
next:
	for _, l := range clause {
		for _, earlier := range cleaned[max(0, len(cleaned)-window):] {
			if earlier == l {
				continue next
			} else if earlier == -l {
				return nil, false
			}
		}
		if l != 0 {
			cleaned = append(cleaned, l)
		}
	}
	return cleaned, true
}

// When makes the clauses that add adds hold only if the condition is true.
// A condition of 0 is always true.
func (f *Formula) When(condition Lit, add func()) {
	if condition != 0 {
		f.guards = append(f.guards, condition.Not())
		defer func() { f.guards = f.guards[:len(f.guards)-1] }()
	}
	add()
}

// Clauses yields the clauses, which the caller must not change.
func (f *Formula) Clauses() iter.Seq[[]Lit] {
	return func(yield func([]Lit) bool) {
		start := int32(0)
		for _, end := range f.ends {
			if !yield(f.lits[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// Check returns an error that shows the first clause which the model leaves false.
func (f *Formula) Check(m Model) error {
	for clause := range f.Clauses() {
		if !slices.ContainsFunc(clause, m.Holds) {
			return fmt.Errorf("the model does not satisfy the clause %v", clause[:min(len(clause), 12)])
		}
	}
	return nil
}

// Negated returns the opposite of each literal.
func Negated(lits []Lit) []Lit {
	negated := make([]Lit, len(lits))
	for i, l := range lits {
		negated[i] = l.Not()
	}
	return negated
}

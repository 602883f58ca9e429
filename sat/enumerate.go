package sat

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/sat/cnf"
)

// A Projection says which models count as different.
type Projection struct {
	Show []cnf.Lit // models that agree on these are the same
	// FixedCount promises that every model makes equally many of Show true.
	// The true ones then identify it, and make a much shorter blocking clause.
	FixedCount bool
}

// Enumerate gives visit one model for each value of the projection, until visit returns false.
//
// Each model found is blocked by a clause, which slows every later call. So
// after a batch the space is split on a variable, and each half goes to a new
// solver with only its own blocking clauses. That keeps the time linear.
func (newSolver Factory) Enumerate(
	ctx context.Context, f *cnf.Formula, p Projection, visit func(cnf.Model) bool,
) error {
	const batch = 512
	type part struct {
		fixed []cnf.Lit
		found []cnf.Model
	}
	highest := 0
	for _, l := range p.Show {
		highest = max(highest, l.Var())
	}
	for parts := []part{{}}; len(parts) > 0; {
		next := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		s, err := newSolver.Load(ctx, f)
		if err != nil {
			return err
		}
		for _, l := range next.fixed {
			s.Add(l)
		}
		for _, m := range next.found {
			s.Add(p.blocking(m)...)
		}
		for len(next.found) < batch {
			result, err := s.Solve(ctx)
			if err != nil {
				return err
			}
			if result.Status == Unsat {
				break
			}
			if !visit(result.Model) {
				return nil
			}
			s.Add(p.blocking(result.Model)...)
			next.found = append(next.found, slices.Clone(result.Model[:min(len(result.Model), highest+1)]))
		}
		if len(next.found) == batch {
			pivot := p.bisect(next.found)
			for _, side := range []cnf.Lit{pivot, pivot.Not()} {
				found := slices.DeleteFunc(slices.Clone(next.found), func(m cnf.Model) bool { return !m.Holds(side) })
				parts = append(parts, part{append(slices.Clip(next.fixed), side), found})
			}
		}
	}
	return nil
}

func (p Projection) blocking(m cnf.Model) (clause []cnf.Lit) {
	for _, l := range p.Show {
		if m.Holds(l) {
			clause = append(clause, l.Not())
		} else if !p.FixedCount {
			clause = append(clause, l)
		}
	}
	return clause
}

// bisect returns the shown literal that parts the models most evenly.
func (p Projection) bisect(models []cnf.Model) (pivot cnf.Lit) {
	best := 0
	for _, l := range p.Show {
		holds := 0
		for _, m := range models {
			if m.Holds(l) {
				holds++
			}
		}
		if smaller := min(holds, len(models)-holds); smaller > best {
			pivot, best = l, smaller
		}
	}
	return pivot
}

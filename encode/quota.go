package encode

import (
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// meetQuota bounds the letters of a quota on every block, or on one that is chosen.
func (e *encoder) meetQuota(q problem.Quota) {
	e.annotate(func() string { return "The rule " + text.Quote(e.name(q.Rule.Key, q.Rule.Index)) + " holds" })
	e.describe(func() {
		chosen := make([]cnf.Lit, len(e.Sizes)) // 0 is true
		if !q.OfEveryBlock() {
			chosen = e.f.NewLits(len(e.Sizes))
			e.f.Add(chosen...)
		}
		for b, lit := range chosen {
			e.f.When(lit, func() { e.f.Between(e.column(q.Letters, b), q.Least, q.Most) })
		}
	}, func() string { return "count the letters for " + e.name(q.Rule.Key, q.Rule.Index) })
}

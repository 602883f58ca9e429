package search

import (
	"math"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A share says how many letters of a quota a block has, and how many it could come to have.
type share func(q *problem.Quota, b int) (has, most int)

// quotasInReach reports whether every quota can still be met. If so, it returns one that is not met
// yet with a block that is short of it, or nil.
func quotasInReach(p *problem.Problem, count share) (unmet *problem.Quota, short int, ok bool) {
	for i := range p.Quotas {
		q := &p.Quotas[i]
		var met, inReach blocks
		for b := range p.Sizes {
			has, most := count(q, b)
			if has > q.Most || most < q.Least {
				continue
			}
			inReach |= problem.Block(b)
			if has >= q.Least {
				met |= problem.Block(b)
			}
		}
		if inReach == 0 || q.OfEveryBlock() && inReach != p.AllBlocks() {
			return nil, 0, false
		}
		if unmet == nil && met != inReach && (met == 0 || q.OfEveryBlock()) {
			unmet, short = q, (inReach &^ met).First()
		}
	}
	return unmet, short, true
}

func countOn(letters []letter, on placement, b int) (n int) {
	for _, l := range letters {
		if on[l].Has(b) {
			n++
		}
	}
	return n
}

func quotasHold(p *problem.Problem, on placement) bool {
	return !slices.ContainsFunc(p.Quotas, func(q problem.Quota) bool { return quotaMiss(p, &q, on) > 0 })
}

// quotaMiss returns by how many letters the blocks miss a quota: all together or, if one is enough, the nearest.
func quotaMiss(p *problem.Problem, q *problem.Quota, on placement) int {
	total, least := 0, math.MaxInt
	for b := range p.Sizes {
		has := countOn(q.Letters, on, b)
		miss := max(0, q.Least-has, has-q.Most)
		total, least = total+miss, min(least, miss)
	}
	if q.OfEveryBlock() {
		return total
	}
	return least
}

func (s *backtracker) quotasInReach(n *node) bool {
	_, _, ok := quotasInReach(s.Problem, func(q *problem.Quota, b int) (has, most int) {
		s.meter.spend(2 * len(q.Letters))
		open := 0
		for _, l := range q.Letters {
			if n.has[b].Has(l) {
				has++
			} else if n.may[b].Has(l) {
				open++
			}
		}
		return has, has + min(open, n.room[b])
	})
	return ok
}

// chooseForQuota returns a face that an unmet quota needs, or noLetter. It fails if one is out of reach.
func (s *repeatsSearch) chooseForQuota() (l letter, b int, ok bool) {
	q, b, ok := quotasInReach(s.Problem, func(q *problem.Quota, b int) (int, int) {
		s.meter.spend(4 * len(q.Letters))
		has := countOn(q.Letters, s.painted, b)
		return has, min(has+s.room[b], countOn(q.Letters, s.possible, b))
	})
	if q == nil {
		return noLetter, 0, ok
	}
	i := slices.IndexFunc(q.Letters, func(l letter) bool { return (s.possible[l] &^ s.painted[l]).Has(b) })
	return q.Letters[i], b, true
}

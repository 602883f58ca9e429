package search

import (
	"cmp"
	"slices"
)

// sortByLikelihood puts first the candidates that are likeliest to be in a
// layout. It spreads a fractional cover over them as evenly as it can, by
// scaling the candidates of each letter in turn until they cover it exactly
// (iterative proportional fitting). Those with rare letters gain the most.
func (c *exactCover) sortByLikelihood(m *meter) {
	holders := make([][]int32, len(c.Twins))
	order := make([]int32, len(c.Sets))
	for id, set := range c.Sets {
		order[id] = int32(id)
		for _, l := range set {
			holders[l] = append(holders[l], int32(id))
		}
	}
	share := slices.Repeat([]float64{1}, len(c.Sets))
	for range sweeps {
		for l, ids := range holders {
			var covered float64
			for _, id := range ids {
				covered += share[id]
			}
			scale := float64(len(c.Twins[l])) / max(covered, 1e-100)
			for _, id := range ids {
				share[id] *= scale
			}
			if !m.spend(2 * len(ids)) {
				return
			}
		}
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(cmp.Compare(share[b], share[a]), int(a-b)) })
	sorted := make([][]letter, len(order))
	for rank, id := range order {
		sorted[rank] = c.Sets[id]
	}
	c.Sets = sorted
	m.spend(100 * len(order))
}

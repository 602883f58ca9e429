package search

import (
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// countingOrder returns the known blocks, and then each other letter alone. The
// next is always the one with the most neighbours placed, which has the fewest
// choices (maximum cardinality search: Tarjan and Yannakakis, 1984), and of those
// the one with the fewest still to come, about which the states must remember
// least. Letters in no word come last, when only the blocks' room tells states apart.
func countingOrder(p *problem.Problem, g *problem.Graph) [][]letter {
	n := len(p.Faces)
	merit := make([]int, n)
	for l, apart := range g.Apart {
		merit[l] = -apart.Len()
		if merit[l] == 0 {
			merit[l] = -n
		}
	}
	for _, q := range p.Quotas {
		for _, l := range q.Letters {
			merit[l]++ // the sooner a quota is settled, the sooner states merge
		}
	}
	var order [][]letter
	unplaced := p.EveryLetter()
	place := func(group []letter) {
		order = append(order, group)
		unplaced = slices.DeleteFunc(unplaced, func(l letter) bool { return slices.Contains(group, l) })
		for _, l := range group {
			for other := range g.Apart[l].All() {
				merit[other] += n
			}
		}
	}
	for _, group := range p.Known {
		place(group)
	}
	for len(unplaced) > 0 {
		place([]letter{slices.MaxFunc(unplaced, func(a, b letter) int { return merit[a] - merit[b] })})
	}
	return order
}

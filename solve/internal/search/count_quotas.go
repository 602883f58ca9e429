package search

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// deadBlock is the word of a block that can no longer keep to a quota. It sorts last.
const deadBlock = ^uint64(0)

// A gauge is the part of each block's word that follows one quota. It holds one more than the
// block's letters of the quota, or 0 once no letter to come can break it, so that more states merge.
// Every block must meet an "each" quota, and none a "some" quota: see [countWithout].
type gauge struct {
	*problem.Quota
	shift, width int
	now, later   int // its letters in this step, and after it
}

type gauges []gauge

// newGauges takes the lowest bits of a block's word. It returns their number, and their value on an empty block.
func newGauges(p *problem.Problem) (all gauges, width int, empty uint64) {
	for i, q := range p.Quotas {
		all = append(all, gauge{Quota: &p.Quotas[i], shift: width, width: bits.Len(uint(len(q.Letters) + 1))})
		all[i].later = len(q.Letters)
		empty |= 1 << width
		width += all[i].width
	}
	return all, width, empty
}

// next returns the gauges of the following step, which places the given letters.
func (all gauges) next(letters ...letter) gauges {
	all = slices.Clone(all)
	for i := range all {
		g := &all[i]
		g.now = 0
		for _, l := range letters {
			g.now += problem.Occurrences(g.Letters, l)
		}
		g.later -= g.now
	}
	return all
}

// read returns a block's word after the step, given whether it takes the letters and the room that it then has.
func (all gauges) read(block uint64, takes bool, room int) uint64 {
	for _, g := range all {
		mask := (uint64(1)<<g.width - 1) << g.shift
		least := int(block&mask>>g.shift) - 1
		if least < 0 {
			continue
		}
		if takes {
			least += g.now
			block += uint64(g.now) << g.shift
		}
		most := least + min(g.later, room)
		meets, misses := least >= g.Least && most <= g.Most, most < g.Least || least > g.Most
		if meets || misses {
			if meets != g.OfEveryBlock() {
				return deadBlock
			}
			block &^= mask
		}
	}
	return block
}

package search

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Given the candidate blocks, a layout is an exact cover of the letters. This
// is Knuth's Algorithm X on bit sets: take the letter on the fewest candidates,
// try each, and drop all that overlap it. A choice drops about two thirds of
// the candidates, so the survivors are renumbered to keep the bit sets short.

const (
	manyCandidates = 500     // from here on, their order is worth working out
	maxCandidates  = 1 << 20 // more mean a puzzle so loose that backtracking does better
)

type exactCover struct {
	*problem.Problem
	*Candidates
	levels []coverLevel
	chosen [][]letter
	wanted []int // by letter: how many of its twins are not yet covered
	on     placement
	meter  *meter
}

// A table has a row for each letter, with a bit for each candidate that holds it.
type table struct {
	ids   []int32
	width int
	rows  []uint64
}

func (t *table) row(l letter) []uint64 { return t.rows[int(l)*t.width:][:t.width] }

// A coverLevel is the memory of one depth, kept from node to node.
type coverLevel struct {
	table     table
	alive     []uint64
	uncovered []letter
	options   []int32
}

func coverByBlocks(p *problem.Problem, g *problem.Graph, m *meter) (exhausted bool) {
	candidates := listCandidates(p, g, maxCandidates, m)
	if candidates == nil {
		return false
	}
	c := &exactCover{
		Problem: p, Candidates: candidates, meter: m, levels: make([]coverLevel, len(p.Sizes)+1),
		wanted: make([]int, len(p.Faces)), on: make(placement, len(p.Faces)),
	}
	if len(c.Sets) > manyCandidates {
		c.sortByLikelihood(m)
	}
	root := &c.levels[0]
	for l, twins := range c.Twins {
		c.wanted[l] = len(twins)
		if twins != nil {
			root.uncovered = append(root.uncovered, letter(l))
		}
	}
	for id := range c.Sets {
		root.table.ids = append(root.table.ids, int32(id))
	}
	c.index(root)
	c.cover(0, &root.table, p.Room()-len(p.Faces))
	return true
}

// index fills in a level's table from its ids, all alive.
func (c *exactCover) index(level *coverLevel) {
	t := &level.table
	t.width = (len(t.ids) + 63) / 64
	t.rows = slices.Grow(t.rows[:0], t.width*len(c.Faces))[:t.width*len(c.Faces)]
	level.alive = slices.Grow(level.alive[:0], t.width)[:t.width]
	clear(t.rows)
	clear(level.alive)
	for i, id := range t.ids {
		level.alive[i/64] |= 1 << (i % 64)
		for _, l := range c.Sets[id] {
			t.rows[int(l)*t.width+i/64] |= 1 << (i % 64)
		}
	}
	c.meter.spend(len(t.ids)*c.Sizes[0] + len(t.rows)/4)
}

// cover extends the chosen blocks, which may leave spare more faces blank.
func (c *exactCover) cover(depth int, t *table, spare int) {
	level := &c.levels[depth]
	if len(level.uncovered) == 0 {
		c.assignTwins(0, 0)
		return
	}
	rarest, count := c.rarest(level, t)
	if count == 0 || depth == len(c.Sizes) {
		return
	}
	// Renumbering pays once two thirds are gone, if several branches gain from it.
	if alive := problem.Set(level.alive).Len(); count > 2 && t.width > 2 && alive < t.width*64/3 {
		level.table.ids = level.table.ids[:0]
		for i := range problem.Set(level.alive).All() {
			level.table.ids = append(level.table.ids, t.ids[i])
		}
		c.index(level)
		t = &level.table
	}
	level.options = level.options[:0]
	for i, word := range t.row(rarest) {
		for word &= level.alive[i]; word != 0; word &= word - 1 {
			level.options = append(level.options, int32(i*64+bits.TrailingZeros64(word)))
		}
	}
	for _, i := range level.options {
		block := c.Sets[t.ids[i]]
		if left := spare - (c.Sizes[0] - len(block)); left >= 0 && !c.meter.stopped {
			c.take(block, t, level, &c.levels[depth+1])
			c.chosen = append(c.chosen[:depth], block)
			c.cover(depth+1, t, left)
			for _, l := range block {
				c.wanted[l]++
			}
		}
		// With twins, a later branch could otherwise take this block again.
		level.alive[i/64] &^= 1 << (i % 64)
	}
}

// rarest returns the uncovered letter on the fewest candidates, and their number.
func (c *exactCover) rarest(level *coverLevel, t *table) (letter, int) {
	best, fewest, looked := 0, len(t.ids)+1, 0
	for i, l := range level.uncovered {
		looked++
		if count := problem.Set(level.alive).Common(t.row(l)); count < fewest {
			best, fewest = i, count
			if count == 0 {
				break
			}
		}
	}
	c.meter.spend(looked * (2 + t.width))
	return level.uncovered[best], fewest
}

func (c *exactCover) take(block []letter, t *table, from, to *coverLevel) {
	to.alive = append(to.alive[:0], from.alive...)
	for _, l := range block {
		c.wanted[l]--
		if c.wanted[l] > 0 {
			continue
		}
		for i, word := range t.row(l) {
			to.alive[i] &^= word
		}
	}
	to.uncovered = to.uncovered[:0]
	for _, l := range from.uncovered {
		if c.wanted[l] > 0 {
			to.uncovered = append(to.uncovered, l)
		}
	}
	c.meter.spend(len(block)*(2+t.width) + len(from.uncovered))
}

// assignTwins reports each way to give the twins to the chosen blocks, from the letter at position i of block b on.
func (c *exactCover) assignTwins(b, i int) {
	switch {
	case b == len(c.chosen):
		c.meter.spend(20 * len(c.on))
		c.meter.report(c.on)
	case i == len(c.chosen[b]):
		c.assignTwins(b+1, 0)
	default:
		for _, twin := range c.Twins[c.chosen[b][i]] {
			if c.on[twin] == 0 && !c.meter.stopped {
				c.on[twin] = problem.Block(b)
				c.assignTwins(b, i+1)
				c.on[twin] = 0
			}
		}
	}
}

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

type exactCover struct {
	*problem.Problem
	*problem.Candidates
	levels []coverLevel
	chosen [][]uint16
	wanted []int // by letter: how many of its twins are not yet covered
	on     placement
	column []uint64 // scratch
	meter  *meter
}

// A table has a row for each letter, with a bit for each candidate that holds it.
type table struct {
	size   int
	sets   []uint16 // side by side, each padded to the stride with the number after the last letter
	stride int
	width  int
	rows   []uint64
}

func (t *table) padded(i int) []uint16 { return t.sets[i*t.stride:][:t.stride] }

func (t *table) row(l letter) []uint64 { return t.rows[int(l)*t.width:][:t.width] }

// A coverLevel is the memory of one depth, kept from node to node.
type coverLevel struct {
	table     table
	alive     []uint64
	uncovered []letter
	options   []int32
}

func coverByBlocks(p *problem.Problem, g *problem.Graph, m *meter) (exhausted bool) {
	candidates := listCandidates(p, g, min(maxCandidates, maxCandidateFaces/min(p.Sizes[0], len(p.Faces)+1)), m)
	if candidates == nil {
		return false
	}
	c := &exactCover{
		Problem: p, Candidates: candidates, meter: m, levels: make([]coverLevel, len(p.Sizes)+1),
		wanted: make([]int, len(p.Faces)), on: make(placement, len(p.Faces)), column: make([]uint64, len(p.Faces)+1),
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
	root.table = tableOf(c.Sets, len(p.Faces))
	c.index(root)
	c.cover(0, &root.table, p.Room()-len(p.Faces))
	return true
}

func tableOf(sets [][]letter, letters int) table {
	t := table{size: len(sets)}
	for _, set := range sets {
		t.stride = max(t.stride, len(set))
	}
	t.sets = slices.Repeat([]uint16{uint16(letters)}, t.size*t.stride)
	for i, set := range sets {
		for j, l := range set {
			t.padded(i)[j] = uint16(l)
		}
	}
	return t
}

// index fills in a level's rows from its sets, all alive.
func (c *exactCover) index(level *coverLevel) {
	t, n := &level.table, len(c.Faces)
	t.width = (t.size + 63) / 64
	t.rows = slices.Grow(t.rows[:0], t.width*n)[:t.width*n]
	level.alive = slices.Grow(level.alive[:0], t.width)[:t.width]
	column := c.column // of 64 candidates; it stays in the cache, as the rows would not
	for w := range t.width {
		count := min(64, t.size-w*64)
		level.alive[w] = ^uint64(0) >> (64 - count)
		clear(column)
		for i := range count {
			bit := uint64(1) << (i & 63)
			for _, l := range t.padded(w*64 + i) {
				column[l] |= bit
			}
		}
		for l, word := range column[:n] {
			t.rows[l*t.width+w] = word
		}
	}
	c.meter.spend(t.size*c.Sizes[0] + len(t.rows)/4)
}

// renumber gives the level a table of just its live candidates.
func (c *exactCover) renumber(level *coverLevel, from *table, alive int) {
	t := &level.table
	t.size, t.stride = alive, from.stride
	t.sets = slices.Grow(t.sets[:0], alive*t.stride)
	for i := range problem.Set(level.alive).All() {
		t.sets = append(t.sets, from.padded(int(i))...)
	}
	c.index(level)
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
		c.renumber(level, t, alive)
		t = &level.table
	}
	level.options = level.options[:0]
	for i, word := range t.row(rarest) {
		for word &= level.alive[i]; word != 0; word &= word - 1 {
			level.options = append(level.options, int32(i*64+bits.TrailingZeros64(word)))
		}
	}
	if c.meter.splits(depth, len(level.options)) {
		c.meter.split(len(level.options), func(m *meter) func(int) { return c.worker(depth, t, spare, m) })
		return
	}
	for _, option := range level.options {
		c.try(option, depth, t, spare)
		level.ruleOut(option)
	}
}

// ruleOut keeps a later branch from taking the block again, as it could with twins.
func (level *coverLevel) ruleOut(option int32) { level.alive[option/64] &^= 1 << (option % 64) }

func (c *exactCover) try(option int32, depth int, t *table, spare int) {
	block := t.padded(int(option))
	if end := slices.Index(block, uint16(len(c.Faces))); end >= 0 {
		block = block[:end]
	}
	spare -= c.Sizes[0] - len(block)
	if spare < 0 || c.meter.stopped {
		return
	}
	c.take(block, t, &c.levels[depth], &c.levels[depth+1])
	c.chosen = append(c.chosen[:depth], block)
	c.cover(depth+1, t, spare)
	for _, l := range block {
		c.wanted[l]++
	}
}

// worker returns a function that tries options of one depth, in rising order, in memory of its own.
func (c *exactCover) worker(depth int, t *table, spare int, m *meter) func(branch int) {
	w := &exactCover{
		Problem: c.Problem, Candidates: c.Candidates, meter: m, levels: make([]coverLevel, len(c.levels)),
		chosen: slices.Clone(c.chosen), wanted: slices.Clone(c.wanted), on: make(placement, len(c.on)),
		column: make([]uint64, len(c.column)),
	}
	shared, level := &c.levels[depth], &w.levels[depth]
	level.alive, level.uncovered = slices.Clone(shared.alive), shared.uncovered
	passed := 0
	return func(branch int) {
		for ; passed < branch; passed++ {
			level.ruleOut(shared.options[passed])
		}
		w.try(shared.options[branch], depth, t, spare)
	}
}

// rarest returns the uncovered letter on the fewest candidates, and their number.
func (c *exactCover) rarest(level *coverLevel, t *table) (letter, int) {
	best, fewest, looked := 0, t.size+1, 0
	for i, l := range level.uncovered {
		looked++
		if count := commonUpTo(level.alive, t.row(l), fewest); count < fewest {
			best, fewest = i, count
			if count == 0 {
				break
			}
		}
	}
	c.meter.spend(looked * (2 + t.width))
	return level.uncovered[best], fewest
}

// commonUpTo counts the bits that two rows share, but may stop once they are enough.
func commonUpTo(a, b []uint64, enough int) (count int) {
	b = b[:len(a)]
	for i := 0; i < len(a) && count < enough; i++ {
		count += bits.OnesCount64(a[i] & b[i])
	}
	return count
}

func (c *exactCover) take(block []uint16, t *table, from, to *coverLevel) {
	to.alive = append(to.alive[:0], from.alive...)
	for _, l := range block {
		c.wanted[l]--
		if c.wanted[l] > 0 {
			continue
		}
		for i, word := range t.row(letter(l)) {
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

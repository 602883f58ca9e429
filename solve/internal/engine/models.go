package engine

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A modelCache keeps a solver's last few thousand models of a set of blocks.
// In each, every block shows a letter, so it spells many more words than the
// one that was asked, and most words of a dictionary need no call of the solver.
type modelCache struct {
	cells  []encode.Cell
	models []cnf.Model
	next   int
	// showing has, for a letter and for once, twice and so on, a bit for each model that shows it so often.
	showing map[puzzle.Letter][][]uint64
	wanted  [][]uint64 // scratch
}

func newModelCache(cells []encode.Cell) *modelCache {
	words := max(1, min(mostModels, mostModelBytes/(len(cells)+1))/64)
	return &modelCache{cells: cells, models: make([]cnf.Model, words*64), showing: map[puzzle.Letter][][]uint64{}}
}

func (c *modelCache) add(m cnf.Model) {
	word, bit := c.next/64, uint64(1)<<(c.next%64)
	for _, rows := range c.showing {
		for _, row := range rows {
			row[word] &^= bit
		}
	}
	highest := 0
	for _, cell := range c.cells {
		if !m.Holds(cell.Lit) {
			continue
		}
		rows := c.showing[cell.Face[0]]
		n := slices.IndexFunc(rows, func(row []uint64) bool { return row[word]&bit == 0 })
		if n < 0 {
			n, rows = len(rows), append(rows, make([]uint64, len(c.models)/64))
			c.showing[cell.Face[0]] = rows
		}
		rows[n][word] |= bit
		highest = max(highest, cell.Lit.Var())
	}
	c.models[c.next] = append(c.models[c.next][:0], m[:min(len(m), highest+1)]...)
	c.next = (c.next + 1) % len(c.models)
}

// find returns a model that shows the letters, or nil.
func (c *modelCache) find(letters []puzzle.Letter) cnf.Model {
	c.wanted = c.wanted[:0]
	for i, l := range letters {
		earlier, rows := problem.Occurrences(letters[:i], l), c.showing[l]
		if earlier >= len(rows) {
			return nil
		}
		c.wanted = append(c.wanted, rows[earlier])
	}
	// Neighbours in a dictionary are alike, so the newest models come first.
	for w, left := c.next/64, len(c.models)/64; left > 0; w, left = w-1, left-1 {
		if w < 0 {
			w += len(c.models) / 64
		}
		matches := ^uint64(0)
		for _, row := range c.wanted {
			matches &= row[w]
		}
		if matches != 0 {
			return c.models[w*64+bits.TrailingZeros64(matches)]
		}
	}
	return nil
}

package solve

import (
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/encode"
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
	matches []uint64
}

func newModelCache(cells []encode.Cell) *modelCache {
	const mostModels, mostBytes = 4096, 4 << 20
	words := max(1, min(mostModels, mostBytes/(len(cells)+1))/64)
	return &modelCache{cells: cells, models: make([]cnf.Model, words*64), showing: map[puzzle.Letter][][]uint64{}, matches: make([]uint64, words)}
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
			n, rows = len(rows), append(rows, make([]uint64, len(c.matches)))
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
	for i, l := range letters {
		earlier, rows := 0, c.showing[l]
		for _, other := range letters[:i] {
			if other == l {
				earlier++
			}
		}
		if earlier >= len(rows) {
			return nil
		}
		if i == 0 {
			copy(c.matches, rows[0])
		}
		for w, word := range rows[earlier] {
			c.matches[w] &= word
		}
	}
	for w, word := range c.matches {
		if word != 0 {
			return c.models[w*64+bits.TrailingZeros64(word)]
		}
	}
	return nil
}

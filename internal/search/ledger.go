package search

import (
	"math/bits"

	"github.com/blocksat/blocksat/internal/problem"
)

// A ledger keeps a largest matching for each of many words while faces change.
// Changing one face disturbs only the words that used it, and helps only the
// unspelled words with the new letter; each then needs a single augmenting path.
type ledger struct {
	words   [][]letter
	on      placement
	blocks  int
	with    [][]int32 // by letter: the words that have it
	owners  []int8    // by word and block
	used    []blocks
	missing []uint64
	matcher matcher
	work    int // done since the caller last reset it
}

// An edit repaints one face. Either letter may be noLetter, a blank.
type edit struct {
	block   int
	out, in letter
}

func (e edit) reversed() edit { return edit{e.block, e.in, e.out} }

func (e edit) apply(on placement) {
	if e.out != noLetter {
		on[e.out] &^= problem.Block(e.block)
	}
	if e.in != noLetter {
		on[e.in] |= problem.Block(e.block)
	}
}

// newLedger keeps on, and changes it with each commit.
func newLedger(words [][]letter, on placement, k int) *ledger {
	g := &ledger{
		words: words, on: on, blocks: k, with: make([][]int32, len(on)),
		owners: make([]int8, len(words)*k), used: make([]blocks, len(words)), missing: make([]uint64, len(words)),
	}
	for w, word := range words {
		for _, l := range word {
			if list := g.with[l]; len(list) == 0 || list[len(list)-1] != int32(w) {
				g.with[l] = append(list, int32(w))
			}
		}
		g.matcher.match(word, on)
		g.save(int32(w))
	}
	return g
}

func (g *ledger) save(w int32) {
	copy(g.owners[int(w)*g.blocks:][:g.blocks], g.matcher.owner[:])
	g.used[w], g.missing[w] = g.matcher.used, g.matcher.missing
}

func (g *ledger) load(w int32) *matcher {
	m := &g.matcher
	copy(m.owner[:], g.owners[int(w)*g.blocks:][:g.blocks])
	m.word, m.used, m.missing = g.words[w], g.used[w], g.missing[w]
	return m
}

// short returns how many letters of a word have no block.
func (g *ledger) short(w int32) int { return bits.OnesCount64(g.missing[w]) }

func (g *ledger) uses(w int32, l letter, b int) bool {
	return g.used[w].Has(b) && g.words[w][g.owners[int(w)*g.blocks+b]] == l
}

// probe tells changed of each word that the edit would leave shorter or less short of blocks.
func (g *ledger) probe(e edit, changed func(w int32, before, after int)) {
	g.rematch(e, false, changed)
	e.reversed().apply(g.on)
}

// commit makes the edit, and tells changed, if not nil, as probe does.
func (g *ledger) commit(e edit, changed func(w int32, before, after int)) {
	g.rematch(e, true, changed)
}

func (g *ledger) rematch(e edit, keep bool, changed func(w int32, before, after int)) {
	e.apply(g.on)
	redo := func(w int32, freed bool) {
		m, before := g.load(w), g.short(w)
		if freed {
			m.used &^= problem.Block(e.block)
			m.missing |= 1 << m.owner[e.block]
		}
		for rest := m.missing; rest != 0; rest &= rest - 1 {
			if m.assign(bits.TrailingZeros64(rest)) {
				m.missing &^= rest & -rest
			}
		}
		g.work += 40
		if keep {
			g.save(w)
		}
		if after := bits.OnesCount64(m.missing); after != before && changed != nil {
			changed(w, before, after)
		}
	}
	// The words that gain go first, because a commit changes which words use the face.
	if e.in != noLetter {
		g.work += len(g.with[e.in])
		for _, w := range g.with[e.in] {
			if g.missing[w] != 0 && !g.uses(w, e.out, e.block) {
				redo(w, false)
			}
		}
	}
	if e.out != noLetter {
		g.work += 2 * len(g.with[e.out])
		for _, w := range g.with[e.out] {
			if g.uses(w, e.out, e.block) {
				redo(w, true)
			}
		}
	}
}

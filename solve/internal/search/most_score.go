package search

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// For a few blocks, 64 words are matched at once, one in each bit. A row says
// for which words block b has the letter at position i; an edit flips just the
// bits of the two letters. The words whose first n letters fit on a given n
// blocks then follow from those for n−1, by one AND for each of the blocks.
// That takes k·2^(k−1) steps, so for many blocks a rematcher is quicker.

// A row has a bit for each word of a group.
type row = problem.Set

type slicedScorer struct {
	blocks      int
	groups      []*slicedGroup
	fits        []row // scratch, by set of blocks
	score, next int64
}

// A slicedGroup is some words of one length, few enough to stay in the cache.
type slicedGroup struct {
	length           int
	weights          []int64 // in order, so that most machine words have just one
	at               []row   // by letter and position; nil if no word has it there
	offered          []row   // by block and position
	spelled, pending row
}

func newSlicedScorer(c *Wishlist) *slicedScorer {
	k := len(c.Sizes)
	s := &slicedScorer{blocks: k, fits: problem.NewSets(1<<k, groupWidth*64)}
	byLength := make([][]int, k+1)
	for w, word := range c.Optional {
		byLength[len(word)] = append(byLength[len(word)], w)
	}
	for length, words := range byLength {
		slices.SortStableFunc(words, func(a, b int) int { return cmp.Compare(c.Weights[a], c.Weights[b]) })
		for group := range slices.Chunk(words, groupWidth*64) {
			s.groups = append(s.groups, newSlicedGroup(c, length, group))
		}
	}
	return s
}

func newSlicedGroup(c *Wishlist, length int, words []int) *slicedGroup {
	width := (len(words) + 63) / 64
	g := &slicedGroup{
		length: length, at: make([]row, len(c.Faces)*length),
		offered: problem.NewSets(len(c.Sizes)*length, len(words)),
		spelled: make(row, width), pending: make(row, width),
	}
	for i, w := range words {
		g.weights = append(g.weights, c.Weights[w])
		for position, l := range c.Optional[w] {
			at := &g.at[int(l)*length+position]
			if *at == nil {
				*at = make(row, width)
			}
			at.Add(letter(i))
		}
	}
	return g
}

func (g *slicedGroup) flip(edits []edit) {
	for _, e := range edits {
		for _, l := range [...]letter{e.out, e.in} {
			for position := 0; position < g.length && l != noLetter; position++ {
				words := g.at[int(l)*g.length+position]
				offered := g.offered[e.block*g.length+position][:len(words)]
				for i, word := range words {
					offered[i] ^= word
				}
			}
		}
	}
}

func (s *slicedScorer) try(edits []edit) int64 {
	s.next = s.score
	for _, g := range s.groups {
		g.flip(edits)
		s.match(g)
		for i, now := range g.pending {
			weights := g.weights[i*64 : min(i*64+64, len(g.weights))]
			if weights[0] == weights[len(weights)-1] {
				s.next += weights[0] * int64(bits.OnesCount64(now)-bits.OnesCount64(g.spelled[i]))
				continue
			}
			for gained := now &^ g.spelled[i]; gained != 0; gained &= gained - 1 {
				s.next += weights[bits.TrailingZeros64(gained)]
			}
			for lost := g.spelled[i] &^ now; lost != 0; lost &= lost - 1 {
				s.next -= weights[bits.TrailingZeros64(lost)]
			}
		}
	}
	return s.next
}

// match leaves the words that can be spelled in g.pending.
func (s *slicedScorer) match(g *slicedGroup) {
	width := len(g.pending)
	clear(g.pending)
	for i := range width {
		s.fits[0][i] = ^uint64(0)
	}
	for set := uint(1); set < 1<<s.blocks; set++ {
		n := bits.OnesCount(set)
		if n > g.length {
			continue
		}
		fits := g.pending
		if n < g.length {
			fits = s.fits[set][:width]
			clear(fits)
		}
		// Two blocks a pass halve the stores. An odd one out pairs with itself.
		for rest := set; rest != 0; {
			a := bits.TrailingZeros(rest)
			rest &= rest - 1
			b := a
			if rest != 0 {
				b = bits.TrailingZeros(rest)
				rest &= rest - 1
			}
			orProducts(fits, s.fits[set^1<<a], g.offered[a*g.length+n-1], s.fits[set^1<<b], g.offered[b*g.length+n-1])
		}
	}
}

func orProducts(dst, a, b, c, d row) {
	a, b, c, d = a[:len(dst)], b[:len(dst)], c[:len(dst)], d[:len(dst)]
	for i := range dst {
		dst[i] |= a[i]&b[i] | c[i]&d[i]
	}
}

func (s *slicedScorer) settle(edits []edit, keep bool) {
	for _, g := range s.groups {
		if keep {
			g.spelled, g.pending, s.score = g.pending, g.spelled, s.next
		} else {
			g.flip(edits)
		}
	}
}

func (s *slicedScorer) cost() (work int64) {
	for _, g := range s.groups {
		work += int64((len(g.pending) + 8) * (g.length<<s.blocks/8 + 10))
	}
	return work
}

// A rematchScorer rematches only the words that an edit touches.
type rematchScorer struct {
	*rematcher
	weights []int64
	score   int64
}

func newRematchScorer(c *Wishlist) *rematchScorer {
	blank := make(placement, len(c.Faces))
	return &rematchScorer{rematcher: newRematcher(c.Optional, blank, len(c.Sizes)), weights: c.Weights}
}

func (s *rematchScorer) rescore(w wordIndex, before, after int) {
	if after == 0 {
		s.score += s.weights[w]
	} else if before == 0 {
		s.score -= s.weights[w]
	}
}

func (s *rematchScorer) try(edits []edit) int64 {
	for _, e := range edits {
		s.commit(e, s.rescore)
	}
	return s.score
}

func (s *rematchScorer) settle(edits []edit, keep bool) {
	for i := 0; i < len(edits) && !keep; i++ {
		s.commit(edits[i].reversed(), s.rescore)
	}
}

func (s *rematchScorer) cost() int64 { return 20 * int64(len(s.words)) }

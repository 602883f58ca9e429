package search

import (
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A palette has the faces that local search may change, and knows what may be painted on them.
// Owned faces and those of known blocks are shown, but not among them.
type palette struct {
	rules   *problem.Problem
	shown   placement
	faces   []face
	onBlock [][]face // parts of faces
	copies  []int    // by letter: the faces that it needs
	unspent int      // how many more faces may be painted
}

type face struct {
	block  int
	letter letter
}

// newPalette paints the known blocks, then the faces that each letter needs, where near has them
// if it can, and then what fits of the rest of near. It returns nil if there is no room to start.
func newPalette(p *problem.Problem, near placement, random *rand.Rand) *palette {
	c := &palette{rules: p, shown: make(placement, len(p.Faces)), copies: p.Copies(), unspent: p.Room()}
	room := slices.Clone(p.Sizes)
	if p.Owned != nil {
		copy(c.shown, p.Painted)
		room, c.unspent = slices.Clone(p.Blanks), p.MostNew
	}
	if near == nil {
		near = slices.Clone(c.shown)
	}
	if !c.pinKnown(near, room) {
		return nil
	}
	for b := range room {
		room[b] = min(room[b], len(p.Faces))
		c.faces = append(c.faces, slices.Repeat([]face{{b, noLetter}}, room[b])...)
	}
	for rest, b := c.faces, 0; b < len(room); b++ {
		c.onBlock, rest = append(c.onBlock, rest[:room[b]]), rest[room[b]:]
	}
	unpainted := p.AllBlocks() // are tried first, so that fewer owned blocks change
	for _, painted := range p.Painted {
		unpainted &^= painted
	}
	order := random.Perm(len(p.Faces))
	for _, l := range order {
		c.paintUpTo(letter(l), c.copies[l], near[l], room, random)
	}
	for _, l := range order {
		c.paintUpTo(letter(l), c.copies[l], unpainted, room, random)
		c.paintUpTo(letter(l), c.copies[l], p.AllBlocks(), room, random)
		if c.copies[l] > 0 && c.shown[l] == 0 {
			return nil
		}
	}
	for _, l := range order {
		c.paintUpTo(letter(l), len(room), near[l], room, random)
	}
	return c
}

// pinKnown gives each known line the block on which near has most of it, or else the roomiest.
func (c *palette) pinKnown(near placement, room []int) bool {
	free := c.rules.AllBlocks()
	longestFirst := func(a, b []letter) int { return len(b) - len(a) }
	for _, group := range slices.SortedStableFunc(slices.Values(c.rules.Known), longestFirst) {
		home, bestFit := -1, -1
		for b := range free.All() {
			fit := countOn(group, near, b)*c.rules.Room() + room[b]
			if len(group)-countOn(group, c.shown, b) <= room[b] && fit > bestFit {
				home, bestFit = b, fit
			}
		}
		if home < 0 {
			return false
		}
		free &^= problem.Block(home)
		for _, l := range group {
			if c.shown[l].Has(home) {
				continue
			}
			if !c.mayReplace(noLetter, l) {
				return false
			}
			c.shown[l] |= problem.Block(home)
			room[home]--
			c.unspent--
		}
	}
	return true
}

// paintUpTo puts a letter on blank faces of the blocks, until it is on so many.
func (c *palette) paintUpTo(l letter, most int, where blocks, room []int, random *rand.Rand) {
	where &= c.rules.AllBlocks() &^ c.shown[l]
	for where != 0 && c.shown[l].Len() < most && c.mayReplace(noLetter, l) {
		b := pick(random, where)
		where &^= problem.Block(b)
		if room[b] > 0 {
			room[b]--
			c.shown[l] |= problem.Block(b)
			c.repaint(&c.onBlock[b][room[b]], l)
		}
	}
}

// repaint leaves it to the caller to change what is shown.
func (c *palette) repaint(f *face, l letter) {
	if f.letter == noLetter {
		c.unspent--
	}
	if l == noLetter {
		c.unspent++
	}
	f.letter = l
}

// mayReplace reports whether there may be one face fewer of a letter and one more of another. Either may be a blank.
func (c *palette) mayReplace(out, in letter) bool {
	if out == noLetter && c.unspent <= 0 || out != noLetter && c.shown[out].Len() <= c.copies[out] {
		return false
	}
	return in == noLetter || !c.rules.IsBarred(in) && (!c.rules.Once || c.shown[in] == 0)
}

// faceWith returns one of a letter's faces at random, or nil if that one cannot change.
func (c *palette) faceWith(l letter, random *rand.Rand) *face {
	if c.shown[l] == 0 {
		return nil
	}
	faces := c.onBlock[pick(random, c.shown[l])]
	if i := slices.IndexFunc(faces, func(f face) bool { return f.letter == l }); i >= 0 {
		return &faces[i]
	}
	return nil
}

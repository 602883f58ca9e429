package search

import "math/bits"

// A family is a set of sets of blocks: bit s is set if it has the set s.
type family uint64

const (
	mostFamilyBlocks = 6 // a bit for each set of six blocks fills a machine word

	onlyEmptySet family = 1
)

// setsWithout has, for each block, the sets that lack it.
var setsWithout = [mostFamilyBlocks]family{
	0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
	0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF,
}

// with takes the sets of blocks that some letters could use, and returns those
// that they could use with one more letter, which is on the given blocks.
func (f family) with(on blocks) (larger family) {
	for ; on != 0; on &= on - 1 {
		b := on.First()
		larger |= f & setsWithout[b] << (1 << b & 63)
	}
	return larger
}

// A wide is a family of sets of more than six blocks: the further blocks choose a part, and the first six a bit of it.
// Each width is compiled apart, so that few blocks pay nothing for many.
type wide interface {
	[1]family | [2]family | [4]family | [8]family
}

const mostWideBlocks = mostFamilyBlocks + 3

func both[F wide](f, g F) F {
	for i := range len(f) {
		f[i] &= g[i]
	}
	return f
}

func without[F wide](f, g F) F {
	for i := range len(f) {
		f[i] &^= g[i]
	}
	return f
}

func overlap[F wide](f, g *F) bool {
	var common family
	for i := range len(*f) {
		common |= (*f)[i] & (*g)[i]
	}
	return common != 0
}

func countSets[F wide](f F) (n int) {
	for i := range len(f) {
		n += bits.OnesCount64(uint64(f[i]))
	}
	return n
}

// withLetter is [family.with] for a wide family. It also returns the blocks that some of its sets lack.
func withLetter[F wide](f *F, on blocks) (larger F, lacked blocks) {
	const low = 1<<mostFamilyBlocks - 1
	var all family
	for i := range len(*f) {
		part := (*f)[i].with(on & low)
		for high := int(on>>mostFamilyBlocks) & i; high != 0; high &= high - 1 {
			part |= (*f)[i&^(high&-high)]
		}
		larger[i] = part
		if part != 0 {
			all |= part
			lacked |= blocks(^i) << mostFamilyBlocks
		}
	}
	for b, sets := range &setsWithout {
		if all&sets != 0 {
			lacked |= 1 << b
		}
	}
	return larger, lacked
}

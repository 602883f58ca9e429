package search

import "math/bits"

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

func either[F wide](f, g F) F {
	for i := range len(f) {
		f[i] |= g[i]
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

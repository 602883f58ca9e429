package search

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

package search

import (
	"math/big"
	"math/bits"
	"slices"
)

// A tally is a hash table from states to the numbers of ways to reach them.
// States and numbers have fixed widths and lie in one array, so that adding
// allocates nothing and touches little memory.
type tally struct {
	stateWidth, numberWidth int
	entries                 []uint64 // each a state, then its number with the low word first
	slots                   []slot
	size                    int
}

type slot struct {
	hash  uint32
	entry uint32 // counted from 1
}

// newTally has room for numbers below 2 to the power of numberBits.
func newTally(stateWidth, numberBits int) *tally {
	return &tally{stateWidth: stateWidth, numberWidth: numberBits/64 + 1, slots: make([]slot, 16)}
}

func (t *tally) entry(i int) (state, number []uint64) {
	entry := t.entries[i*(t.stateWidth+t.numberWidth):]
	return entry[:t.stateWidth], entry[t.stateWidth:][:t.numberWidth]
}

func (t *tally) isFull() bool { return len(t.entries) > mostTallyWords }

func (t *tally) reset() {
	t.slots = t.slots[:min(len(t.slots), 4<<bits.Len(uint(t.size)))]
	clear(t.slots)
	t.entries, t.size = t.entries[:0], 0
}

// add counts times × number more ways to reach the state.
func (t *tally) add(state, number []uint64, times uint64) {
	sum := t.find(state)
	var carry uint64
	for i, word := range number {
		high, low := bits.Mul64(word, times)
		low, first := bits.Add64(low, carry, 0)
		low, second := bits.Add64(low, sum[i], 0)
		sum[i], carry = low, high+first+second
	}
}

// find returns the state's number, which starts at 0.
func (t *tally) find(state []uint64) []uint64 {
	const golden = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio spreads bits well
	var mixed uint64
	for _, word := range state {
		mixed = (bits.RotateLeft64(mixed, 29) ^ word) * golden
	}
	hash, mask := uint32((mixed^mixed>>32)*golden>>32), uint32(len(t.slots)-1)
	at := hash & mask
	for ; t.slots[at].entry != 0; at = (at + 1) & mask {
		if t.slots[at].hash != hash {
			continue
		}
		if known, number := t.entry(int(t.slots[at].entry - 1)); slices.Equal(known, state) {
			return number
		}
	}
	t.size++
	t.slots[at] = slot{hash, uint32(t.size)}
	if cap(t.entries)-len(t.entries) < t.stateWidth+t.numberWidth {
		t.entries = slices.Grow(t.entries, min(len(t.entries), mostTallyWords/4)) // append alone copies too often
	}
	t.entries = append(append(t.entries, state...), make([]uint64, t.numberWidth)...)
	if 2*t.size > len(t.slots) {
		t.grow()
	}
	return t.entries[len(t.entries)-t.numberWidth:]
}

func (t *tally) grow() {
	old := t.slots
	t.slots = make([]slot, 2*len(old))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.entry == 0 {
			continue
		}
		at := s.hash & mask
		for t.slots[at].entry != 0 {
			at = (at + 1) & mask
		}
		t.slots[at] = s
	}
}

// total adds up all the numbers.
func (t *tally) total() *big.Int {
	total := new(big.Int)
	for i := range t.size {
		_, number := t.entry(i)
		for place, word := range number {
			part := new(big.Int).SetUint64(word)
			total.Add(total, part.Lsh(part, uint(64*place)))
		}
	}
	return total
}

package tiles

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
)

// A word can split in exponentially many ways, and mostly they fail for the
// same few reasons. So each failure is turned into a quota that every good
// split must keep, and the next split is one that keeps all quotas so far
// (Benders decomposition). Two beginnings that leave the same of each quota are
// as good as each other, and one that leaves less than the rest needs is hopeless.

// A Quota says that a split may have only so many pieces of some kind.
type Quota[L ~string] struct {
	Counts func(piece L) bool
	Most   int
}

// Fit returns the first split, in the order of [Starting], to which object has
// no objection, or nil. An objection is a quota that the split exceeds.
func Fit[L ~string](ctx context.Context, letters, tiles []L, object func(pieces []L) *Quota[L]) ([]L, error) {
	f := &fitter[L]{ctx: ctx, steps: make([][]step[L], len(letters))}
	for at := range letters {
		for piece, covered := range Starting(letters[at:], tiles) {
			f.steps[at] = append(f.steps[at], step[L]{piece: piece, to: at + covered})
		}
	}
	for {
		f.pieces, f.failed, f.failedBytes = f.pieces[:0], nil, 0
		if !f.extend(0) {
			return nil, ctx.Err()
		}
		quota := object(f.pieces)
		if quota == nil {
			return f.pieces, nil
		}
		f.learn(quota)
	}
}

// Past this much memory the failures are forgotten, which costs only time.
const mostFailedBytes = 64 << 20

type fitter[L ~string] struct {
	ctx         context.Context
	steps       [][]step[L] // by position in the word
	quotas      []account
	pieces      []L
	failed      map[string]bool
	failedBytes int
}

type step[L ~string] struct {
	piece   L
	to      int
	charged []int // the quotas that count it
}

// An account follows one quota.
type account struct {
	most, used        int
	cheapest, dearest []int // by position: what the rest of the word can take of it
}

func (f *fitter[L]) learn(quota *Quota[L]) {
	n := len(f.steps)
	a := account{most: quota.Most, cheapest: make([]int, n+1), dearest: make([]int, n+1)}
	for at, steps := range slices.Backward(f.steps) {
		a.cheapest[at] = math.MaxInt
		for i, s := range steps {
			cost := 0
			if quota.Counts(s.piece) {
				cost = 1
				steps[i].charged = append(steps[i].charged, len(f.quotas))
			}
			a.cheapest[at] = min(a.cheapest[at], cost+a.cheapest[s.to])
			a.dearest[at] = max(a.dearest[at], cost+a.dearest[s.to])
		}
	}
	f.quotas = append(f.quotas, a)
}

// extend completes the pieces from a position on, within the quotas, if it can.
func (f *fitter[L]) extend(at int) bool {
	key := binary.AppendUvarint(make([]byte, 0, 32), uint64(at))
	for _, a := range f.quotas {
		left := a.most - a.used
		if left < a.cheapest[at] {
			return false
		}
		key = binary.AppendUvarint(key, uint64(min(left, a.dearest[at])))
	}
	if at == len(f.steps) {
		return true
	}
	if f.failed[string(key)] || f.ctx.Err() != nil {
		return false
	}
	for _, s := range f.steps[at] {
		f.pieces = append(f.pieces, s.piece)
		f.charge(s, 1)
		found := f.extend(s.to)
		f.charge(s, -1)
		if found {
			return true
		}
		f.pieces = f.pieces[:len(f.pieces)-1]
	}
	f.remember(key)
	return false
}

func (f *fitter[L]) charge(s step[L], amount int) {
	for _, quota := range s.charged {
		f.quotas[quota].used += amount
	}
}

func (f *fitter[L]) remember(key []byte) {
	const entryBytes = 48 // of a map, beside the key's own
	if f.failed == nil || f.failedBytes > mostFailedBytes {
		f.failed, f.failedBytes = map[string]bool{}, 0
	}
	f.failed[string(key)] = true
	f.failedBytes += entryBytes + len(key)
}

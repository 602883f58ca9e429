package cnf

import (
	"math/bits"
	"slices"
)

// WeighAtMost requires that the weights of the true literals, which must not
// be negative, add up to no more than most.
func (f *Formula) WeighAtMost(lits []Lit, weights []int64, most int64) {
	var light []Lit
	var lightWeights []int64
	for i, l := range lits[:min(len(lits), len(weights))] {
		if weights[i] > most {
			f.Add(l.Not())
		} else if weights[i] > 0 {
			light, lightWeights = append(light, l), append(lightWeights, weights[i])
		}
	}
	switch {
	case most < 0:
		f.Add()
	case len(light) == 0:
	case slices.Min(lightWeights) == slices.Max(lightWeights):
		f.Between(light, 0, int(min(most/lightWeights[0], int64(len(light)))))
	default:
		f.binaryAtMost(f.binarySum(light, lightWeights), uint64(most))
	}
}

// binarySum returns the bits of the total, lowest first, with 0 for a bit that
// is never set. Adders propagate poorly, but stay small for any weights.
func (f *Formula) binarySum(lits []Lit, weights []int64) (sum []Lit) {
	highest := bits.Len64(uint64(slices.Max(weights)))
	var column []Lit
	for bit := 0; bit < highest || len(column) > 0; bit++ {
		for i, l := range lits {
			if weights[i]>>bit&1 != 0 {
				column = append(column, l)
			}
		}
		var carries []Lit
		for len(column) > 1 {
			n := min(3, len(column))
			low, carry := f.adder(column[:n])
			column, carries = append(column[n:], low), append(carries, carry)
		}
		sum, column = append(sum, append(column, 0)[0]), carries
	}
	return sum
}

func (f *Formula) adder(inputs []Lit) (low, carry Lit) {
	low, carry = f.NewLit(), f.NewLit()
	signed := func(l Lit, positive bool) Lit {
		if positive {
			return l
		}
		return l.Not()
	}
	for row := range uint(1) << len(inputs) {
		var otherRow []Lit
		for i, l := range inputs {
			otherRow = append(otherRow, signed(l, row>>i&1 == 0))
		}
		ones := bits.OnesCount(row)
		f.Add(append(otherRow, signed(low, ones&1 != 0))...)
		f.Add(append(otherRow, signed(carry, ones&2 != 0))...)
	}
	return low, carry
}

func (f *Formula) binaryAtMost(number []Lit, most uint64) {
	if bits.Len64(most) > len(number) {
		return
	}
	var alreadyLess []Lit
	for bit, l := range slices.Backward(number) {
		switch set := most>>bit&1 != 0; {
		case set && l == 0:
			return
		case set:
			alreadyLess = append(alreadyLess, l.Not())
		case l != 0:
			f.Add(append(alreadyLess, l.Not())...)
		}
	}
}

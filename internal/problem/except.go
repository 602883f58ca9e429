package problem

import "slices"

// Excepting returns the problem in which just the given doubtful words cannot
// be spelled, or nil if one of the others never can be.
func (p *Problem) Excepting(missed []int) *Problem {
	one := *p
	one.Words, one.Not = slices.Clone(p.Words), slices.Clone(p.Not)
	one.Doubtful, one.Except = nil, 0
	for w, word := range p.Doubtful {
		fits := p.CanFit(word)
		if !slices.Contains(missed, w) {
			if !fits {
				return nil
			}
			one.Words = append(one.Words, word)
			continue
		}
		if fits {
			one.Not = append(one.Not, [][]Letter{word})
		}
		// A word of one letter says that it is on some block.
		one.Words = slices.AppendSeq(one.Words, slices.Chunk(word, 1))
	}
	return &one
}

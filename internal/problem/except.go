package problem

import "slices"

// Excepting returns the problem in which just the given doubtful words cannot
// be spelled, or nil if one of the others never can be.
func (p *Problem) Excepting(missed []int) *Problem {
	one := *p
	one.Words, one.Not = slices.Clone(p.Words), slices.Clone(p.Not)
	if p.Except > 0 {
		one.Doubtful, one.Except, one.Splits = nil, 0, map[int][][]Letter{}
	}
	for w, word := range p.Doubtful {
		ways := p.Ways(w, word)
		if !slices.Contains(missed, w) {
			if len(ways) == 0 {
				return nil
			}
			if _, several := p.Splits[w]; several {
				one.Splits[len(one.Words)] = ways
			}
			one.Words = append(one.Words, word)
			continue
		}
		one.Not = append(one.Not, ways)
		// A word of one letter says that it is on some block.
		one.Words = slices.AppendSeq(one.Words, slices.Chunk(word, 1))
	}
	return &one
}

package problem

import (
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

func (p *Problem) addWords() {
	p.Splits = map[int][][]Letter{}
	for w, choice := range p.Puzzle.Choices() {
		sure, _ := p.Number(choice.Sure)
		p.Words = append(p.Words, sure)
		if choice.Splits != nil {
			p.Splits[w] = p.fitting(choice.Splits)
		}
	}
}

// fitting numbers the splits that some layout might spell.
func (p *Problem) fitting(splits [][]puzzle.Letter) (possible [][]Letter) {
	for _, split := range splits {
		if letters, ok := p.Number(split); ok && p.canFit(letters) {
			possible = append(possible, letters)
		}
	}
	return possible
}

// addElectives needs the words and the quotas.
func (p *Problem) addElectives() {
	if p.Repeats || len(p.Splits)+len(p.Quotas) == 0 {
		return
	}
	required, _ := p.Number(slices.Concat(p.Puzzle.Required()...))
	p.Elective = slices.DeleteFunc(p.EveryLetter(), func(l Letter) bool { return slices.Contains(required, l) })
	p.Fillers = slices.Clone(p.Elective)
	for _, splits := range p.Splits {
		pieces := slices.Concat(splits...)
		p.Fillers = slices.DeleteFunc(p.Fillers, func(l Letter) bool { return slices.Contains(pieces, l) })
	}
}

// IsElective reports whether a layout without repeats may lack the letter.
func (p *Problem) IsElective(l Letter) bool { return slices.Contains(p.Elective, l) }

// IsFiller reports whether the letter is one of Fillers.
func (p *Problem) IsFiller(l Letter) bool { return slices.Contains(p.Fillers, l) }

// OnDemand returns the elective letters that no quota calls for. A layout has one only if a word needs it.
func (p *Problem) OnDemand() []Letter {
	return slices.DeleteFunc(slices.Clone(p.Elective), func(l Letter) bool {
		return slices.ContainsFunc(p.Quotas, func(q Quota) bool { return q.Least > 0 && slices.Contains(q.Letters, l) })
	})
}

// Ways returns the splits that could spell word w, of which the given letters are sure.
func (p *Problem) Ways(w int, sure []Letter) [][]Letter {
	if splits, several := p.Splits[w]; several || !p.canFit(sure) {
		return splits
	}
	return [][]Letter{sure}
}

func byLength(a, b []Letter) int { return len(a) - len(b) }

// Widest returns the first word that needs the most blocks however it is split, and their number.
func (p *Problem) Widest() (widest, blocks int) {
	for w, word := range p.Words {
		if splits := p.Splits[w]; len(splits) > 0 {
			word = slices.MinFunc(splits, byLength)
		}
		if len(word) > blocks {
			widest, blocks = w, len(word)
		}
	}
	return widest, blocks
}

// SplitFaces returns the most faces that the words with several splits can take.
func (p *Problem) SplitFaces() (faces int) {
	for _, splits := range p.Splits {
		if len(splits) > 0 {
			faces += len(slices.MaxFunc(splits, byLength))
		}
	}
	return faces
}

// Untiled returns a placement that has all but the tiles on every block.
func (p *Problem) Untiled() Placement {
	on := make(Placement, len(p.Faces))
	for l, face := range p.Faces {
		if !face[0].IsTile() {
			on[l] = p.AllBlocks()
		}
	}
	return on
}

package problem

import (
	"maps"
	"slices"

	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
)

func (p *Problem) addWords() {
	p.Splits = map[int][][]Letter{}
	for w, choice := range p.Puzzle.Choices() {
		sure, _ := p.Number(choice.Sure)
		p.Words = append(p.Words, sure)
		for _, split := range choice.Splits {
			letters, _ := p.Number(split)
			p.Splits[w] = append(p.Splits[w], letters)
		}
		if choice.Splits != nil {
			p.choices = append(p.choices, p.Splits[w])
		}
	}
}

// fitting numbers the splits that some layout might spell.
func (p *Problem) fitting(splits [][]puzzle.Letter) (possible [][]Letter) {
	for _, split := range splits {
		if letters, ok := p.Number(split); ok && p.CanFit(letters) {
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
	pieces := slices.Concat(slices.Concat(p.choices...)...)
	p.Fillers = slices.DeleteFunc(slices.Clone(p.Elective), func(l Letter) bool { return slices.Contains(pieces, l) })
}

// IsElective reports whether a layout without repeats may lack the letter.
func (p *Problem) IsElective(l Letter) bool { return slices.Contains(p.Elective, l) }

// IsFiller reports whether the letter is one of Fillers.
func (p *Problem) IsFiller(l Letter) bool { return slices.Contains(p.Fillers, l) }

// IsWanted reports whether a quota may call for the letter.
func (p *Problem) IsWanted(l Letter) bool {
	return slices.ContainsFunc(p.Quotas, func(q Quota) bool { return q.Least > 0 && slices.Contains(q.Letters, l) })
}

// Core returns a placement without the elective letters that the words can do without, which it drops in order.
// Placements with one core are one layout. Quotas have no say in that, so a quota never adds a layout.
func (p *Problem) Core(on Placement) Placement {
	if len(p.Elective) == 0 {
		return on
	}
	core := slices.Clone(on)
	isWorseOff := func(splits [][]Letter) bool { return standing(splits, core) < standing(splits, on) }
	for _, l := range p.Elective {
		core[l] = 0
		if on[l] != 0 && slices.ContainsFunc(p.choices, isWorseOff) {
			core[l] = on[l]
		}
	}
	return core
}

// standing is, without repeats, 2 if one of a word's splits is spelled, and else 1 if all the faces of one are placed.
func standing(splits [][]Letter, on Placement) (best int) {
	for _, split := range splits {
		var taken Blocks
		for _, l := range split {
			taken |= on[l]
		}
		if taken.Len() == len(split) {
			return 2
		}
		if !slices.ContainsFunc(split, func(l Letter) bool { return on[l] == 0 }) {
			best = 1
		}
	}
	return best
}

// A Step is a face that gives the positions of a word from From up to To.
type Step struct {
	Letter   Letter
	From, To int
}

// Steps returns those that the splits of the puzzle's word w are made of, or nil if it has just one.
func (p *Problem) Steps(w int) (steps []Step) {
	if p.Splits[w] == nil {
		return nil
	}
	letters, pieces := p.Puzzle.Words[w].LettersWith(p.Puzzle.Tiles), Distinct(slices.Concat(p.Splits[w]...))
	for at := range letters {
		for piece, covered := range tiles.Starting(letters[at:], p.Puzzle.Tiles) {
			if l, named := p.numbers[piece]; named && slices.Contains(pieces, l) {
				steps = append(steps, Step{l, at, at + covered})
			}
		}
	}
	return steps
}

// Wholes returns the splits of word w, of which the given letters are sure.
func (p *Problem) Wholes(w int, sure []Letter) [][]Letter {
	if splits, several := p.Splits[w]; several {
		return splits
	}
	return [][]Letter{sure}
}

// Ways returns those of the Wholes that could be spelled.
func (p *Problem) Ways(w int, sure []Letter) [][]Letter {
	return slices.DeleteFunc(slices.Clone(p.Wholes(w, sure)), func(split []Letter) bool { return !p.CanFit(split) })
}

// Taking returns the problem in which word w is spelled by the given split.
func (p *Problem) Taking(w int, split []Letter) *Problem {
	one := *p
	one.Words, one.Splits = slices.Clone(p.Words), maps.Clone(p.Splits)
	one.Words[w] = split
	delete(one.Splits, w)
	return &one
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

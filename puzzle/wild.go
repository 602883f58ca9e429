package puzzle

import (
	"slices"

	"github.com/blocksat/blocksat/internal/text"
)

// Wild is the face of a set that serves as any one letter or digit. It is written *, and the sign itself [*].
const Wild Letter = "\uE000" // of private use, so that no word has it

// IsWild reports whether the face serves as any letter.
func (f Face) IsWild() bool { return len(f) > 0 && f[0] == Wild }

func (f Face) shows(l Letter) bool { return slices.Contains(f, l) || f.IsWild() && l.isSingle() }

func (l Letter) isSingle() bool { return text.IsLetter(string(l)) && !l.IsTile() }

// HasWild reports whether any face serves as any letter.
func (l Layout) HasWild() bool {
	return slices.ContainsFunc(l, func(block Block) bool { return slices.ContainsFunc(block, Face.IsWild) })
}

// Showing returns the layout with each wild face as one that turns to all of the letters, so that
// a solver need not know of wild faces. Tiles, signs and pictures are passed over.
func (l Layout) Showing(letters []Letter) Layout {
	if !l.HasWild() {
		return l
	}
	wide := Face{Wild}
	for _, letter := range letters {
		if letter.isSingle() && !slices.Contains(wide, letter) {
			wide = append(wide, letter)
		}
	}
	result := make(Layout, len(l))
	for b, block := range l {
		result[b] = slices.Clone(block)
		if f := slices.IndexFunc(block, Face.IsWild); f >= 0 {
			result[b][f] = wide
		}
	}
	return result
}

// everyLetter returns all that the rules may ask a wild face to show, with repeats.
func (p *Puzzle) everyLetter() []Letter {
	letters := slices.Concat(p.Letters()...)
	for _, w := range p.Not {
		letters = append(letters, w.LettersWith(p.Tiles)...)
	}
	return letters
}

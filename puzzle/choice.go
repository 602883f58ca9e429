package puzzle

import (
	"iter"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
)

// A Choice is the faces that a word may take.
type Choice struct {
	// Sure is the faces that every one of the splits has.
	Sure []Letter
	// Splits is those that could fit the puzzle, or with Except all that the alphabet allows,
	// since the word need not be spelled. It is nil if Sure is the only one to consider.
	Splits [][]Letter
}

// Choices yields a choice for each of Words, which is valid until the next.
func (p *Puzzle) Choices() iter.Seq2[int, Choice] {
	return func(yield func(int, Choice) bool) {
		var letters []Letter
		var misfits []func([]Letter) bool
		for i, w := range p.Words {
			letters = text.AppendFaces(letters[:0], string(w), p.Tiles)
			choice := Choice{Sure: letters}
			if tiles.Occur(letters, p.Tiles) && len(letters) <= mostLettersToSplit {
				if misfits == nil {
					misfits = p.misfits()
				}
				choice = choose(p.Splits(w), misfits)
			}
			if !yield(i, choice) {
				return
			}
		}
	}
}

// misfits returns the tests that rule a split out. The last is the only one that more blocks can change.
func (p *Puzzle) misfits() []func([]Letter) bool {
	turn, isBarred, blocks := newTurning(p.Turn), p.barring(), len(p.Sizes())
	misfits := []func([]Letter) bool{
		func(split []Letter) bool { return slices.ContainsFunc(split, isBarred) },
		func(split []Letter) bool { return !p.Repeats && turn.repeats(split) },
		func(split []Letter) bool { return len(split) > blocks },
	}
	if p.Except > 0 {
		return misfits[:1]
	}
	return misfits
}

func choose(splits [][]Letter, misfits []func([]Letter) bool) Choice {
	for _, isMisfit := range misfits {
		left := slices.DeleteFunc(slices.Clone(splits), isMisfit)
		if len(left) == 0 {
			// The one that comes nearest shows why there is no layout.
			return Choice{Sure: slices.MinFunc(splits, func(a, b []Letter) int { return len(a) - len(b) })}
		}
		splits = left
	}
	if len(splits) == 1 {
		return Choice{Sure: splits[0]}
	}
	return Choice{tiles.Common(splits), splits}
}

// repeats reports whether two of the letters are one face.
func (t turning) repeats(letters []Letter) bool {
	for i, l := range letters {
		if slices.ContainsFunc(letters[:i], func(earlier Letter) bool { return t.key(earlier) == t.key(l) }) {
			return true
		}
	}
	return false
}

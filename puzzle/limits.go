package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// The largest inputs that are accepted. Later releases may raise them.
const (
	MaxBlocks    = 64               // blocks of a puzzle; a set of them is one machine word
	MaxSetBlocks = shape.MaxBlocks  // blocks of a given set, for spelling
	MaxFaces     = 1024             // faces of one block
	MaxLetters   = shape.MaxLetters // different letters
	MaxWords     = 1_000_000        // words, phrases and "not" words together

	maxSplits = 1024 // ways to split one word into tiles
	maxTile   = 16   // characters of one tile

	mostLettersToSplit = MaxBlocks * maxTile // a longer word fits no puzzle
)

func overLimit(n int, what string, limit int) error {
	if n <= limit {
		return nil
	}
	return fmt.Errorf("%d %s are more than the limit of %d", n, what, limit)
}

// Validate reports whether the puzzle is well formed and within the limits.
// It does not ask if there is a solution.
func (p *Puzzle) Validate() error {
	for _, check := range []func() error{p.validateLetters, p.validateWords, p.validateSizes, p.validateQuotas} {
		if err := check(); err != nil {
			return err
		}
	}
	// A short puzzle cannot be past this limit, and counting takes as long as solving it.
	size := len(p.Allowed()) + len(p.Tiles) + len(slices.Concat(p.Turn...)) + len(slices.Concat(p.Known...))
	size += len(p.quotaLetters())
	for _, w := range slices.Concat(p.Words, p.Not) {
		size += len(w)
	}
	if size <= MaxLetters {
		return nil
	}
	return overLimit(len(p.Letters()), "different letters", MaxLetters)
}

func (p *Puzzle) validateSizes() error {
	if p.Blocks < 0 || slices.ContainsFunc(p.Faces, func(n int) bool { return n < 1 }) {
		return errors.New("the numbers of blocks and faces must be at least 1")
	}
	if p.Blocks > 0 && len(p.Faces) > 1 && p.Blocks != len(p.Faces) {
		return fmt.Errorf("there are %s, but faces gives %d sizes", text.Count(p.Blocks, "block"), len(p.Faces))
	}
	if err := overLimit(p.Blocks, "blocks", MaxBlocks); err != nil {
		return err
	}
	sizes := p.Sizes()
	if len(sizes) == 0 {
		return errors.New("the puzzle has no words")
	}
	if err := overLimit(len(sizes), "blocks", MaxBlocks); err != nil {
		return err
	}
	return overLimit(slices.Max(sizes), "faces on a block", MaxFaces)
}

func (p *Puzzle) validateLetters() error {
	groups := slices.Concat(slices.Concat(p.Known...), slices.Concat(p.Turn...))
	for _, l := range slices.Concat(p.Alphabet, p.Omit, p.Tiles, p.quotaLetters(), groups) {
		if err := l.validate(); err != nil {
			return err
		}
		if l.needsNaming() && !slices.Contains(p.Tiles, l) {
			return fmt.Errorf("%s is not one of the puzzle's tiles", l)
		}
	}
	if slices.ContainsFunc(p.Known, func(group []Letter) bool { return len(group) == 0 }) {
		return errors.New("a known block has no letters")
	}
	return overLimit(len(p.Tiles), "tiles", MaxLetters)
}

func (l Letter) validate() error {
	if picture, _ := text.Picture(string(l)); l.isSign() || l != "" && Letter(picture) == l {
		return nil
	}
	if s := string(l); s == "" || text.FirstNonLetter(s) != "" || text.Fold(s) != s {
		return fmt.Errorf("%s is not a letter in capitals", text.Quote(s))
	}
	if l.IsTile() {
		return overLimit(len(Word(l).LettersWith(nil)), "characters in a tile", maxTile)
	}
	return nil
}

func (p *Puzzle) validateWords() error {
	if err := overLimit(len(p.Words)+len(p.Not), "words", MaxWords); err != nil {
		return err
	}
	for _, w := range slices.Concat(p.Words, p.Not) {
		if !text.IsLetter(string(w)) && len(w.LettersWith(p.Tiles)) == 0 {
			return fmt.Errorf("the word %s has no letters", text.Quote(string(w)))
		}
		if len(p.Tiles) == 0 {
			continue
		}
		if _, ok := p.splits(w); !ok {
			return fmt.Errorf("%s splits into tiles in more ways than the limit of %d",
				text.Quote(string(w)), maxSplits)
		}
	}
	return nil
}

// Splits returns the ways to split a word into letters and the puzzle's tiles,
// leaving out mere reorderings. It is nil for a word too long for any puzzle.
func (p *Puzzle) Splits(w Word) [][]Letter {
	splits, _ := p.splits(w)
	return splits
}

func (p *Puzzle) splits(w Word) ([][]Letter, bool) {
	letters := w.LettersWith(p.Tiles)
	if len(letters) > mostLettersToSplit {
		return nil, true
	}
	return tiles.All(letters, p.Tiles, maxSplits)
}

// Validate reports whether the layout is well formed and within the limits.
func (l Layout) Validate() error {
	if len(l) == 0 {
		return errors.New("the set has no blocks")
	}
	if err := overLimit(len(l), "blocks", MaxSetBlocks); err != nil {
		return err
	}
	letters := map[Letter]bool{}
	for _, block := range l {
		if err := overLimit(len(block), "faces on a block", MaxFaces); err != nil {
			return err
		}
		for _, letter := range slices.Concat(block...) {
			if err := letter.validate(); err != nil && letter != Wild {
				return err
			}
			letters[letter] = true
		}
	}
	return overLimit(len(letters), "different letters", MaxLetters)
}

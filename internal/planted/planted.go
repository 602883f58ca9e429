// Package planted makes random puzzles round a hidden layout.
package planted

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A Shape is a kind of planted puzzle.
type Shape struct {
	Blocks, Faces     int
	Shortest, Longest int // the letters in a word
}

// FullWords returns the shape whose words are as long as there are blocks.
func FullWords(blocks, faces int) Shape { return Shape{blocks, faces, blocks, blocks} }

// String gives the blocks and faces, and the words' lengths unless they are full.
func (s Shape) String() string {
	switch s.Shortest {
	case s.Blocks:
		return fmt.Sprintf("%dx%d", s.Blocks, s.Faces)
	case s.Longest:
		return fmt.Sprintf("%dx%d-len%d", s.Blocks, s.Faces, s.Shortest)
	}
	return fmt.Sprintf("%dx%d-len%dto%d", s.Blocks, s.Faces, s.Shortest, s.Longest)
}

// Name names a puzzle by all that it depends on.
func (s Shape) Name(words int, seed uint64) string { return fmt.Sprintf("%s-%dw-s%d", s, words, seed) }

// Validate reports whether there are such puzzles, within the limits. [New] needs that.
func (s Shape) Validate(words int) error {
	refuse := puzzle.Remedy.Errorf
	switch {
	case s.Blocks < 2 || s.Blocks > puzzle.MaxBlocks:
		return refuse("blocks", "a planted puzzle has from 2 to %d blocks", puzzle.MaxBlocks)
	case s.Faces < 2 || s.Faces > puzzle.MaxFaces || s.Blocks*s.Faces > puzzle.MaxLetters:
		most := min(puzzle.MaxFaces, puzzle.MaxLetters/s.Blocks)
		return refuse("faces", "each of %d blocks has from 2 to %d faces", s.Blocks, most)
	case s.Shortest < 2 || s.Shortest > s.Longest || s.Longest > s.Blocks:
		return refuse("length", "a word has from 2 to %d letters, and a range starts with the fewer", s.Blocks)
	case words < 1 || words >= puzzle.MaxWords: // which leaves room for a slip
		return refuse("clues", "a planted puzzle has from 1 to %d words, not %d", puzzle.MaxWords-1, words)
	}
	return nil
}

// WordsAt returns a multiple of the hardest number of words.
func (s Shape) WordsAt(density float64) int { return max(1, int(math.Round(density*s.WordsFor(1)))) }

func logFactorial(n int) float64 {
	v, _ := math.Lgamma(float64(n + 1))
	return v
}

// WordsFor returns the number of words at which that many chance layouts are
// expected beside the planted one. Puzzles are hardest near one.
func (s Shape) WordsFor(chanceLayouts float64) float64 {
	k, f := s.Blocks, s.Faces
	layouts := logFactorial(k*f) - float64(k)*logFactorial(f) - logFactorial(k)
	var perWord float64
	for length := s.Shortest; length <= s.Longest; length++ {
		for i := range length {
			perWord -= math.Log(float64((k-i)*f) / float64(k*f-i))
		}
	}
	return (layouts - math.Log(chanceLayouts)) / (perWord / float64(s.Longest-s.Shortest+1))
}

// letter uses CJK ideographs beyond A to Z, since they have no case.
func (s Shape) letter(n int) puzzle.Letter {
	if s.Blocks*s.Faces <= 26 {
		return puzzle.Letter(rune('A' + n))
	}
	return puzzle.Letter(rune(0x4E00 + n))
}

// A Planted is a puzzle and the layout that its words came from.
type Planted struct {
	*puzzle.Puzzle
	hidden puzzle.Layout
	shape  Shape
	random *rand.Rand
}

// New draws each word's letters at random from different blocks. A letter that
// no word draws is not part of the puzzle.
func New(s Shape, words int, seed uint64) Planted {
	return plant(s, words, rand.New(rand.NewPCG(seed, uint64(s.Blocks<<32|s.Faces<<16|words))))
}

// Again returns the seed's next puzzle.
func (p Planted) Again() Planted { return plant(p.shape, len(p.Words), p.random) }

func plant(s Shape, words int, random *rand.Rand) Planted {
	sized := &puzzle.Puzzle{Blocks: s.Blocks, Faces: []int{s.Faces}}
	p := Planted{sized, make(puzzle.Layout, s.Blocks), s, random}
	for i, n := range random.Perm(s.Blocks * s.Faces) {
		p.hidden[i%s.Blocks] = append(p.hidden[i%s.Blocks], puzzle.Face{s.letter(n)})
	}
	for range words {
		blocks := random.Perm(s.Blocks)
		length := s.Shortest + random.IntN(s.Longest-s.Shortest+1)
		p.Words = append(p.Words, p.draw(blocks[:length]))
	}
	return p
}

// draw takes a letter from each of the blocks, and never the same one twice.
func (p Planted) draw(blocks []int) (word puzzle.Word) {
	var letters []puzzle.Letter
	for len(letters) < len(blocks) {
		block := p.hidden[blocks[len(letters)]]
		if l := block[p.random.IntN(len(block))][0]; !slices.Contains(letters, l) {
			letters, word = append(letters, l), word+puzzle.Word(l)
		}
	}
	return word
}

// Layout returns the hidden layout in alphabetical order.
func (p Planted) Layout() (layout puzzle.Layout) {
	for _, block := range p.hidden {
		layout = append(layout, slices.SortedFunc(slices.Values(block), slices.Compare))
	}
	slices.SortFunc(layout, func(a, b puzzle.Block) int { return slices.Compare(a[0], b[0]) })
	return layout
}

// WithAlphabet returns the puzzle with all of the layout's letters, even those that no word drew.
func (p Planted) WithAlphabet() *puzzle.Puzzle {
	whole := *p.Puzzle
	whole.Alphabet = slices.Concat(slices.Concat(p.hidden...)...)
	slices.Sort(whole.Alphabet)
	return &whole
}

// WithSlip returns the puzzle with one more word, two of whose letters are from one block.
func (p Planted) WithSlip() *puzzle.Puzzle {
	blocks := p.random.Perm(p.Blocks)[:p.shape.Longest]
	blocks[0] = blocks[len(blocks)-1]
	slipped := *p.Puzzle
	slipped.Words = append(slices.Clip(p.Words), p.draw(blocks))
	return &slipped
}

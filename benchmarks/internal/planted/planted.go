// Package planted makes random puzzles round a hidden layout.
package planted

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A Shape is a kind of planted puzzle.
type Shape struct {
	Blocks, Faces int
	// Mixed makes words from half as long as there are blocks up to that
	// length. Otherwise all are as long as there are blocks.
	Mixed bool
}

func (s Shape) shortest() int {
	if s.Mixed {
		return s.Blocks / 2
	}
	return s.Blocks
}

func logFactorial(n int) float64 {
	v, _ := math.Lgamma(float64(n + 1))
	return v
}

// Threshold returns the number of words at which one chance layout is expected
// beside the planted one. Puzzles are hardest near it.
func (s Shape) Threshold() float64 {
	k, f := s.Blocks, s.Faces
	layouts := logFactorial(k*f) - float64(k)*logFactorial(f) - logFactorial(k)
	var perWord float64
	for length := s.shortest(); length <= k; length++ {
		for i := range length {
			perWord -= math.Log(float64((k-i)*f) / float64(k*f-i))
		}
	}
	return layouts / (perWord / float64(k-s.shortest()+1))
}

// letter uses CJK ideographs beyond A to Z, since they have no case.
func (s Shape) letter(n int) string {
	if s.Blocks*s.Faces <= 26 {
		return string(rune('A' + n))
	}
	return string(rune(0x4E00 + n))
}

// A Planted is a puzzle and the layout that its words came from.
type Planted struct {
	*puzzle.Puzzle
	blocks [][]string
	random *rand.Rand
}

// New draws each word's letters at random from different blocks. A letter that
// no word draws is not part of the puzzle.
func New(s Shape, words int, seed uint64) Planted {
	random := rand.New(rand.NewPCG(seed, uint64(s.Blocks<<32|s.Faces<<16|words)))
	p := Planted{&puzzle.Puzzle{Blocks: s.Blocks, Faces: []int{s.Faces}}, make([][]string, s.Blocks), random}
	for i, n := range random.Perm(s.Blocks * s.Faces) {
		p.blocks[i%s.Blocks] = append(p.blocks[i%s.Blocks], s.letter(n))
	}
	for range words {
		p.Words = append(p.Words, p.draw(random.Perm(s.Blocks)[:s.shortest()+random.IntN(s.Blocks-s.shortest()+1)]))
	}
	return p
}

// draw takes a letter from each of the blocks, and never the same one twice.
func (p Planted) draw(blocks []int) (word puzzle.Word) {
	var letters []string
	for len(letters) < len(blocks) {
		block := p.blocks[blocks[len(letters)]]
		if l := block[p.random.IntN(len(block))]; !slices.Contains(letters, l) {
			letters, word = append(letters, l), word+puzzle.Word(l)
		}
	}
	return word
}

// WithSlip returns the puzzle with one more word, two of whose letters are from one block.
func (p Planted) WithSlip() *puzzle.Puzzle {
	blocks := p.random.Perm(p.Blocks)
	blocks[0] = blocks[len(blocks)-1]
	slipped := *p.Puzzle
	slipped.Words = append(slices.Clip(p.Words), p.draw(blocks))
	return &slipped
}

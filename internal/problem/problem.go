// Package problem is a puzzle with its letters numbered and its tiles, turns
// and defaults resolved: the form that the encoder and direct search both take.
package problem

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A Letter is an index into a problem's Faces.
type Letter int32

// Blocks is a set of blocks, one bit each.
type Blocks uint64

// Block returns the set of just block b.
func Block(b int) Blocks { return 1 << uint(b&63) }

// Has reports whether block b is in the set.
func (s Blocks) Has(b int) bool { return s&Block(b) != 0 }

// Len returns the number of blocks.
func (s Blocks) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest block, or 64.
func (s Blocks) First() int { return bits.TrailingZeros64(uint64(s)) }

// All yields the blocks in order.
func (s Blocks) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// A Placement gives the blocks that each letter is on.
type Placement []Blocks

// A Problem keeps the indexes of its puzzle's Words, Not and Known.
type Problem struct {
	Puzzle  *puzzle.Puzzle
	Faces   []puzzle.Face
	Sizes   []int
	Repeats bool
	Words   [][]Letter
	Not     [][][]Letter // for each word, the splits that some layout might spell
	Known   [][]Letter
	Quotas  []Quota
	// With exceptions, no word is sure to be spelled. The puzzle's are then in Doubtful
	// and not in Words, so that nothing pins them or draws a conflict graph from them.
	Doubtful [][]Letter
	Except   int
	// Splits has, by its index, each word that can split in several ways, with those of its
	// [puzzle.Choice]. Words or Doubtful then has only the letters that it is sure to take.
	Splits map[int][][]Letter
	// Without repeats, an Elective letter is on one face or none. Fillers are those
	// that only quotas name, and so are in no layout's [Problem.Core].
	Elective, Fillers []Letter

	// Owned is nil, or blocks that keep their order and their Painted faces. See [NewExtension].
	Owned   puzzle.Layout
	Source  *puzzle.Puzzle // with the rules for new faces, which Puzzle lacks
	Painted Placement
	Blanks  []int // by block
	MostNew int   // faces to paint
	Once    bool  // whether a new face must be the only one with its letter

	numbers map[puzzle.Letter]Letter
	choices [][][]Letter // the Splits as they are before any variant narrows them
	other   Features
	barred  []Letter
}

// New numbers a puzzle's letters. It fails only on a malformed puzzle.
func New(source *puzzle.Puzzle) (*Problem, error) {
	if err := source.Validate(); err != nil {
		return nil, err
	}
	p := &Problem{Puzzle: source, Faces: source.Letters(), Sizes: source.Sizes(), Repeats: source.Repeats}
	p.other = otherRules(source)
	p.numbers = make(map[puzzle.Letter]Letter, len(p.Faces))
	for n, face := range p.Faces {
		for _, l := range face {
			p.numbers[l] = Letter(n)
		}
	}
	p.addWords()
	if source.Except > 0 {
		p.Words, p.Doubtful, p.Except = nil, p.Words, source.Except
	}
	p.addQuotas(puzzle.KeyEach, source.Each)
	p.addQuotas(puzzle.KeySome, source.Some)
	p.addElectives()
	for _, w := range source.Not {
		p.Not = append(p.Not, p.fitting(source.Splits(w)))
	}
	for _, group := range source.Known {
		letters, _ := p.Number(group)
		p.Known = append(p.Known, Distinct(letters))
	}
	return p, nil
}

// Possible is [New] for a puzzle that is to be solved. If the puzzle is plainly
// impossible, the error is a *puzzle.NoSolutionError with the reason.
func Possible(source *puzzle.Puzzle) (*Problem, error) {
	p, err := New(source)
	if err != nil {
		return nil, err
	}
	if err := p.obstacle(); err != nil {
		return nil, err
	}
	return p, nil
}

// Number returns the numbers of letters, or false if no layout has them all.
func (p *Problem) Number(letters []puzzle.Letter) ([]Letter, bool) {
	numbers := make([]Letter, len(letters))
	for i, l := range letters {
		n, ok := p.numbers[l]
		if !ok {
			return nil, false
		}
		numbers[i] = n
	}
	return numbers, true
}

// CanFit reports whether a word is short enough, and repeats a letter only if that is allowed.
func (p *Problem) CanFit(word []Letter) bool {
	return len(word) <= len(p.Sizes) && (p.Repeats || repeated(word) < 0)
}

// repeated returns the position of the first letter that came before, or -1.
func repeated(word []Letter) int {
	for i, l := range word {
		if slices.Contains(word[:i], l) {
			return i
		}
	}
	return -1
}

// Distinct returns each letter once, in order of appearance.
func Distinct[L comparable](word []L) (letters []L) {
	for _, l := range word {
		if !slices.Contains(letters, l) {
			letters = append(letters, l)
		}
	}
	return letters
}

// Occurrences returns how often the word has the letter.
func Occurrences[L comparable](word []L, l L) (n int) {
	for _, other := range word {
		if other == l {
			n++
		}
	}
	return n
}

// AllBlocks returns the set of every block.
func (p *Problem) AllBlocks() Blocks { return ^Blocks(0) >> (64 - len(p.Sizes)) }

// SameSize returns the blocks as large as block b.
func (p *Problem) SameSize(b int) (same Blocks) {
	for other, size := range p.Sizes {
		if size == p.Sizes[b] {
			same |= Block(other)
		}
	}
	return same
}

// Uniform reports whether all blocks are equally large.
func (p *Problem) Uniform() bool { return p.SameSize(0) == p.AllBlocks() }

// Room returns the number of faces.
func (p *Problem) Room() int { return sum(p.Sizes) }

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Least returns how many letters block b must have if none repeats, since the others hold only so many.
func (p *Problem) Least(b int) int { return len(p.Faces) - len(p.Elective) - (p.Room() - p.Sizes[b]) }

// EveryLetter returns the letters in order.
func (p *Problem) EveryLetter() []Letter {
	letters := make([]Letter, len(p.Faces))
	for l := range letters {
		letters[l] = Letter(l)
	}
	return letters
}

// Copies returns for each letter how many faces it needs at least.
func (p *Problem) Copies() []int {
	copies := make([]int, len(p.Faces))
	for _, group := range p.Known {
		for _, l := range group {
			copies[l]++
		}
	}
	for _, l := range slices.Concat(p.Doubtful...) {
		copies[l] = max(copies[l], 1)
	}
	seen := make([]int, len(p.Faces))
	for _, word := range p.Words {
		for _, l := range word {
			seen[l]++
			copies[l] = max(copies[l], seen[l])
		}
		for _, l := range word {
			seen[l] = 0
		}
	}
	return copies
}

// Countable reports whether a puzzle's layouts can be counted. With repeats only
// full layouts count, but a word that must not be spelled may call for blanks.
func Countable(p *puzzle.Puzzle) bool { return !p.Repeats || len(p.Not) == 0 && p.Except == 0 }

// FillsFreely reports whether, with repeats, every layout is part of a full one.
func (p *Problem) FillsFreely() bool {
	return Countable(p.Puzzle) && p.Within(Repeats|KnownBlocks|UnevenBlocks|SplitWords)
}

// Longest returns the index of the first longest word, or -1.
func (p *Problem) Longest() int {
	longest := -1
	for i, word := range p.Words {
		if longest < 0 || len(word) > len(p.Words[longest]) {
			longest = i
		}
	}
	return longest
}

// Forbidden returns the splits of all "not" words.
func (p *Problem) Forbidden() [][]Letter { return slices.Concat(p.Not...) }

// Layout returns the layout that a placement stands for.
func (p *Problem) Layout(on Placement) puzzle.Layout {
	if p.Owned != nil {
		return p.paint(on)
	}
	layout, faces := make(puzzle.Layout, len(p.Sizes)), make(puzzle.Block, p.Room())
	for b, size := range p.Sizes {
		layout[b], faces = faces[:0:size], faces[size:]
	}
	for l, blocks := range on {
		for b := range blocks.All() {
			layout[b] = append(layout[b], p.Faces[l])
		}
	}
	for b, size := range p.Sizes {
		layout[b] = layout[b][:max(size, len(layout[b]))]
	}
	return layout
}

// Placement is the inverse of Layout. Unless they are owned, the blocks may be in any order:
// each goes to the first free block of its size. It passes over letters that the problem lacks.
func (p *Problem) Placement(layout puzzle.Layout) Placement {
	on := make(Placement, len(p.Faces))
	var taken Blocks
	for b, block := range layout {
		if p.Owned == nil {
			b = (p.SameSize(slices.Index(p.Sizes, len(block))) &^ taken).First()
			taken |= Block(b)
		}
		for _, letter := range slices.Concat(block...) {
			if l, named := p.numbers[letter]; named {
				on[l] |= Block(b)
			}
		}
	}
	return on
}

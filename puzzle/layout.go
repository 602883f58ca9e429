package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Block is its faces, blank ones included.
type Block []Face

// String returns the faces, separated by spaces.
func (b Block) String() string { return text.Spaced(b) }

// faceWith returns the index of the first face that can show the letter, or -1.
func (b Block) faceWith(l Letter) int {
	return slices.IndexFunc(b, func(f Face) bool { return slices.Contains(f, l) })
}

func (b Block) startsWithPicture() bool { return len(b) > 0 && len(b[0]) > 0 && b[0][0].IsPicture() }

// A Layout says which letters are on which block.
type Layout []Block

// String returns one line for each block, which [ReadSet] reads back.
func (l Layout) String() string { return l.Numbered(nil) }

// Numbered is [Layout.String] with a reader's numbers for the blocks.
func (l Layout) Numbered(numbers Numbering) string {
	var b strings.Builder
	// Unless it is named, a picture that starts a line could be a block in brackets.
	if slices.ContainsFunc(l, Block.startsWithPicture) {
		fmt.Fprintf(&b, "%s: %s\n", KeyTiles, text.Spaced(symbolsOf(l.Tiles())))
	}
	// Unless it is in brackets, a 6/9 that is all of each block could be two faces.
	format := "Block %d: %s\n"
	if !slices.ContainsFunc(l, func(block Block) bool { return len(block) != 1 || len(block[0]) < 2 }) {
		format = "Block %d: (%s)\n"
	}
	for i, block := range l {
		fmt.Fprintf(&b, format, numbers.Of(i), block)
	}
	return b.String()
}

// Tiles returns the tiles, signs and pictures on the blocks.
func (l Layout) Tiles() []Letter {
	var found []Letter
	for _, block := range l {
		for _, face := range block {
			for _, letter := range face {
				if letter.needsNaming() && !slices.Contains(found, letter) {
					found = append(found, letter)
				}
			}
		}
	}
	return found
}

// turned returns the layout with every face able to show its whole turn group.
func (l Layout) turned(t turning) Layout {
	if len(t) == 0 {
		return l
	}
	result := make(Layout, len(l))
	for b, block := range l {
		result[b] = make(Block, len(block))
		for f, face := range block {
			for _, letter := range face {
				if !slices.Contains(result[b][f], letter) {
					result[b][f] = append(result[b][f], t.face(letter)...)
				}
			}
		}
	}
	return result
}

// Arrange returns the layout in its standard order: faces alphabetically, block
// i giving letter i of the first longest word, and any ties alphabetically.
// Layouts that differ only in order become equal.
func (c *Checker) Arrange(l Layout) Layout {
	rest := make(Layout, len(l))
	for i, block := range l {
		rest[i] = slices.Clone(block)
		slices.SortFunc(rest[i], compareFaces)
	}
	slices.SortFunc(rest, func(a, b Block) int { return slices.CompareFunc(a, b, compareFaces) })

	arranged := make(Layout, 0, len(l))
	longest := c.longest
	if len(c.puzzle.Tiles) > 0 {
		longest, _ = newIndex(rest).matchAnySplit(longest, c.puzzle.Tiles)
	}
	for i, letter := range longest {
		var holders []int
		for b, block := range rest {
			if block.faceWith(letter) >= 0 {
				holders = append(holders, b)
			}
		}
		for n, b := range holders {
			others := slices.Delete(slices.Clone(rest), b, b+1)
			if n == len(holders)-1 || newIndex(others).match(longest[i+1:]).complete() {
				arranged, rest = append(arranged, rest[b]), others
				break
			}
		}
	}
	return append(arranged, rest...)
}

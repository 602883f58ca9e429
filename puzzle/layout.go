package puzzle

import (
	"slices"
	"strconv"
)

// A Block is its faces, blank ones included.
type Block []Face

// String returns the faces, separated by spaces.
func (b Block) String() string { return string(b.appendTo(nil)) }

func (b Block) appendTo(line []byte) []byte {
	for i, face := range b {
		if i > 0 {
			line = append(line, ' ')
		}
		line = append(line, face.String()...)
	}
	return line
}

// faceWith returns the index of the first face that can show the letter, or -1.
func (b Block) faceWith(l Letter) int {
	return slices.IndexFunc(b, func(f Face) bool { return slices.Contains(f, l) })
}

// HasAll reports whether the block can show each of the letters.
func (b Block) HasAll(letters []Letter) bool {
	return !slices.ContainsFunc(letters, func(l Letter) bool { return b.faceWith(l) < 0 })
}

// A Layout says which letters are on which block.
type Layout []Block

// String returns one line for each block, which [ReadSet] reads back.
func (l Layout) String() string { return l.Numbered(nil) }

// Numbered is [Layout.String] with a reader's numbers for the blocks.
func (l Layout) Numbered(numbers Numbering) string {
	lines := make([]byte, 0, 256) // enough for most, so that it stays on the stack
	// Unless it is in brackets, a 6/9 that is all of each block could be two faces.
	before, after := ": ", "\n"
	if !slices.ContainsFunc(l, func(block Block) bool { return len(block) != 1 || len(block[0]) < 2 }) {
		before, after = ": (", ")\n"
	}
	for i, block := range l {
		lines = strconv.AppendInt(append(lines, "Block "...), int64(numbers.Of(i)), 10)
		lines = append(block.appendTo(append(lines, before...)), after...)
	}
	return string(lines)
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
			result[b][f] = t.whole(face)
		}
	}
	return result
}

// Arrange returns the layout in its standard order: faces alphabetically, block
// i giving letter i of the first longest word, and any ties alphabetically.
// Layouts that differ only in order become equal. A block that is in order is not copied.
func (c *Checker) Arrange(l Layout) Layout {
	arranged := slices.Clone(l)
	for i, block := range l {
		if !slices.IsSortedFunc(block, compareFaces) {
			arranged[i] = slices.SortedFunc(slices.Values(block), compareFaces)
		}
	}
	slices.SortFunc(arranged, func(a, b Block) int { return slices.CompareFunc(a, b, compareFaces) })

	rest, longest := arranged, c.longest
	if len(c.puzzle.Tiles) > 0 {
		longest, _ = newIndex(rest).matchAnySplit(longest, c.puzzle.Tiles)
	}
	for i := range longest {
		if b := rest.giver(longest[i:]); b >= 0 {
			block := rest[b]
			copy(rest[1:], rest[:b])
			rest[0] = block
			rest = rest[1:]
		}
	}
	return arranged
}

// Ordered returns the layout with a block that fits each of the first places, and then the
// other blocks in their order. It returns nil if the places cannot all have one.
func (l Layout) Ordered(places int, fits func(place int, block Block) bool) Layout {
	m := new(matching).match(l.options(places, fits), len(l))
	if !m.complete() {
		return nil
	}
	ordered := make(Layout, places, len(l))
	for b, place := range m.owner {
		if place < 0 {
			ordered = append(ordered, l[b])
		} else {
			ordered[place] = l[b]
		}
	}
	return ordered
}

// options returns the blocks that fit each item of a matching.
func (l Layout) options(items int, fits func(item int, block Block) bool) [][]int {
	options := make([][]int, items)
	for b, block := range l {
		for item := range options {
			if fits(item, block) {
				options[item] = append(options[item], b)
			}
		}
	}
	return options
}

// giver returns the first block that can give the first letter while the others
// give the rest. Failing that, it returns the last block with the letter, or -1.
func (l Layout) giver(letters []Letter) int {
	giver := -1
	for b, block := range l {
		if block.faceWith(letters[0]) < 0 {
			continue
		}
		if giver >= 0 && l.spellsWithout(giver, letters[1:]) {
			break
		}
		giver = b
	}
	return giver
}

func (l Layout) spellsWithout(taken int, letters []Letter) bool {
	others := slices.Concat(l[:taken], l[taken+1:])
	options := others.options(len(letters), func(i int, block Block) bool { return block.faceWith(letters[i]) >= 0 })
	return new(matching).match(options, len(others)).complete()
}

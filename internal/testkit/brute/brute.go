// Package brute answers tiny puzzles by trying everything, for tests to compare
// with. It works on plain ASCII strings, and shares no logic with the product.
package brute

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
)

// A Puzzle has one byte for each face. If Tile is set, the face '@' is the
// tile QU. If Turn is set, the face 'A' also shows V.
type Puzzle struct {
	Sizes             []int
	Alphabet          string
	Words, Not, Known []string
	Repeats           bool
	Tile, Turn        bool
	Quotas            []Quota
	Except            int
}

// A Quota is an "each" or a "some" line.
type Quota struct {
	Key, Bound string
	N          int
	Letters    string
}

func (p Puzzle) meets(l Layout, q Quota) bool {
	meeting := 0
	for _, block := range l {
		n := 0
		for _, face := range distinct(p.turned(q.Letters)) {
			if strings.ContainsRune(block, face) {
				n++
			}
		}
		if map[string]bool{"at least": n >= q.N, "at most": n <= q.N, "exactly": n == q.N}[q.Bound] {
			meeting++
		}
	}
	return meeting == len(l) || q.Key == "some" && meeting > 0
}

// HasLayout reports whether there is any, full or not.
func (p Puzzle) HasLayout() (found bool) {
	p.Each(p.Letters(), p.Repeats, func(Layout) { found = true })
	return found
}

// Uncountable reports whether, with repeats, some word must not be spelled.
func (p Puzzle) Uncountable() bool { return p.Repeats && len(p.Not)+p.Except > 0 }

// NeedsBlanks reports whether there is a layout, but with repeats no full one.
func (p Puzzle) NeedsBlanks() bool {
	mayNeed := p.Repeats && !p.Uncountable() && len(p.Quotas) > 0
	return mayNeed && len(p.Layouts()) == 0 && p.HasLayout()
}

// A Layout is the faces of each block.
type Layout []string

// String returns the puzzle file.
func (p Puzzle) String() string {
	s := fmt.Sprintf("blocks: %d\nfaces: %s\nrepeats: %v\n", len(p.Sizes),
		strings.Trim(fmt.Sprint(p.Sizes), "[]"), p.Repeats)
	spaced := func(faces string) string {
		return strings.ReplaceAll(strings.Join(strings.Split(faces, ""), " "), "@", "[Qu]")
	}
	if p.Tile {
		s += "tiles: Qu\n"
	}
	if p.Turn {
		s += "turn: A V\n"
	}
	if p.Alphabet != "" {
		s += "alphabet: " + spaced(p.Alphabet) + "\n"
	}
	for _, known := range p.Known {
		s += "known: " + spaced(known) + "\n"
	}
	for _, q := range p.Quotas {
		s += fmt.Sprintf("%s: %s %d of %s\n", q.Key, q.Bound, q.N, spaced(q.Letters))
	}
	s += fmt.Sprintf("except: %d\n", p.Except)
	s += "words: " + strings.Join(p.Words, ", ") + "\n"
	if len(p.Not) > 0 {
		s += "not: " + strings.Join(p.Not, ", ") + "\n"
	}
	return s
}

// splits returns every way to write a word, with the tile for any of its QUs.
func (p Puzzle) splits(word string) []string {
	before, after, found := strings.Cut(p.turned(word), "QU")
	if !found || !p.Tile {
		return []string{p.turned(word)}
	}
	var all []string
	for _, rest := range p.splits(after) {
		all = append(all, before+"@"+rest, before+"QU"+rest)
	}
	return all
}

// possible returns the splits that have few enough faces, all in the alphabet, and repeat one only if they may.
func (p Puzzle) possible(word string) []string {
	return slices.DeleteFunc(p.splits(word), func(split string) bool {
		return len(split) > len(p.Sizes) || !p.Repeats && distinct(split) != sorted(split) || !p.allows(split)
	})
}

func (p Puzzle) allows(faces string) bool {
	return p.Alphabet == "" || strings.Trim(faces, p.turned(p.Alphabet)+"@") == ""
}

// inAll returns the faces that all the splits have.
func inAll(splits []string) (faces string) {
	for _, face := range distinct(strings.Join(splits, "")) {
		if !slices.ContainsFunc(splits, func(split string) bool { return !strings.ContainsRune(split, face) }) {
			faces += string(face)
		}
	}
	return faces
}

func (p Puzzle) turned(word string) string {
	if p.Turn {
		return strings.ReplaceAll(word, "V", "A")
	}
	return word
}

// Spells reports whether each face of word is on a different block. If
// anySplit is set, a face '@' may also give QU.
func (l Layout) Spells(word string, anySplit bool) bool {
	if word == "" {
		return true
	}
	for b, block := range l {
		others := slices.Delete(slices.Clone(l), b, b+1)
		if strings.Contains(block, word[:1]) && others.Spells(word[1:], anySplit) ||
			anySplit && strings.HasPrefix(word, "QU") && strings.Contains(block, "@") &&
				others.Spells(word[2:], anySplit) {
			return true
		}
	}
	return false
}

func (l Layout) holds(known []string) bool {
	if len(known) == 0 {
		return true
	}
	for b, block := range l {
		if strings.Trim(known[0], block) == "" && slices.Delete(slices.Clone(l), b, b+1).holds(known[1:]) {
			return true
		}
	}
	return false
}

// isWhole reports whether all the faces of some split are on the blocks.
func (p Puzzle) isWhole(l Layout, word string) bool {
	return slices.ContainsFunc(p.splits(word), func(s string) bool { return strings.Trim(s, strings.Join(l, "")) == "" })
}

// Fits reports whether a layout meets the rules about its letters.
func (p Puzzle) Fits(l Layout) bool {
	known := slices.Clone(p.Known)
	for i := range known {
		known[i] = p.turned(known[i])
	}
	missed := 0
	for _, w := range p.Words {
		if !p.isWhole(l, w) {
			return false
		}
		if !l.Spells(p.turned(w), true) {
			missed++
		}
	}
	return missed == p.Except && l.holds(known) &&
		!slices.ContainsFunc(p.Quotas, func(q Quota) bool { return !p.meets(l, q) }) &&
		!slices.ContainsFunc(p.Not, func(w string) bool { return l.Spells(p.turned(w), true) })
}

func sorted(s string) string { return string(slices.Sorted(slices.Values([]byte(s)))) }

func distinct(s string) string { return string(slices.Compact([]byte(sorted(s)))) }

// Letters returns the faces that layouts are made of.
func (p Puzzle) Letters() string {
	required, pieces, wanted := p.kinds()
	return distinct(required + pieces + wanted)
}

// kinds returns the faces that must be placed, those of the words' splits, and those that quotas ask for.
func (p Puzzle) kinds() (required, pieces, wanted string) {
	required = p.turned(strings.Join(p.Known, ""))
	for _, w := range p.Words {
		splits := p.possible(w)
		if p.Except > 0 {
			splits = slices.DeleteFunc(p.splits(w), func(split string) bool { return !p.allows(split) })
		}
		pieces += strings.Join(splits, "")
		if len(splits) == 0 {
			splits = p.splits(w)
		}
		required += inAll(splits)
	}
	for _, q := range p.Quotas {
		for _, face := range p.turned(q.Letters) {
			if p.allows(string(face)) && (p.Repeats || q.N > 0 && q.Bound != "at most") {
				wanted += string(face)
			}
		}
	}
	room, extras := 0, ""
	for _, size := range p.Sizes {
		room += size
	}
	if p.Tile {
		extras = "@"
	}
	switch alphabet := distinct(p.turned(p.Alphabet) + extras); {
	case p.Alphabet != "" && (p.Repeats || len(alphabet) <= room):
		required = alphabet
	case p.Repeats && p.Turn:
		required += extras + "A"
	case p.Repeats:
		required += extras
	}
	return required, pieces, wanted
}

func (l Layout) without(faces string) (rest Layout) {
	for _, block := range l {
		for _, face := range faces {
			block = strings.ReplaceAll(block, string(face), "")
		}
		rest = append(rest, block)
	}
	return rest
}

// Key is [Key] without the letters that only quotas need.
func (p Puzzle) Key(layout puzzle.Layout) string {
	return key(p.Core(From(layout)), sizesOf(layout))
}

// Core returns a layout without the faces that its words can do without.
func (p Puzzle) Core(l Layout) Layout {
	if p.Repeats {
		return l
	}
	required, _, _ := p.kinds()
	p.Quotas = nil
	for _, face := range strings.Replace(p.turned("ABCDEFGQUVX"), "Q", "Q@", 1) {
		if rest := l.without(string(face)); !strings.ContainsRune(required, face) && p.Fits(rest) {
			l = rest
		}
	}
	return l
}

// HasNeedless reports whether a layout fits without one of the given faces, which need not be placed.
func (p Puzzle) HasNeedless(l Layout, faces string) bool {
	required, _, _ := p.kinds()
	for _, face := range (Layout{faces}).without(required)[0] {
		if !p.Repeats && strings.ContainsRune(strings.Join(l, ""), face) && p.Fits(l.without(string(face))) {
			return true
		}
	}
	return false
}

// Each visits every layout of the letters that fits, in every order of its
// blocks. With repeats they are the full ones, unless blanks are allowed.
func (p Puzzle) Each(letters string, blanks bool, visit func(Layout)) {
	layout := make(Layout, len(p.Sizes))
	required, _, _ := p.kinds()
	var place func(rest string)
	place = func(rest string) {
		if rest == "" {
			for b, block := range layout {
				if p.Repeats && !blanks && len(block) < min(p.Sizes[b], len(letters)) {
					return
				}
			}
			if p.Fits(layout) {
				visit(layout)
			}
			return
		}
		optional := blanks || !strings.Contains(required, rest[:1])
		for on := range 1 << len(layout) {
			before, fits := slices.Clone(layout), p.Repeats || on&(on-1) == 0 && (on > 0 || optional)
			for b := 0; b < len(layout) && fits; b++ {
				if on>>b&1 != 0 {
					layout[b] += rest[:1]
					fits = len(layout[b]) <= p.Sizes[b]
				}
			}
			if fits {
				place(rest[1:])
			}
			copy(layout, before)
		}
	}
	place(letters)
}

// Layouts returns the [Key] of each layout, sorted. If they are uncountable, they include those with blanks.
func (p Puzzle) Layouts() (keys []string) {
	p.Each(p.Letters(), p.Uncountable(), func(l Layout) { keys = append(keys, key(p.Core(l), p.Sizes)) })
	slices.Sort(keys)
	return slices.Compact(keys)
}

func key(l Layout, sizes []int) string {
	blocks := make([]string, len(l))
	for b, block := range l {
		blocks[b] = fmt.Sprint(sizes[b], ":", distinct(block))
	}
	return strings.Join(slices.Sorted(slices.Values(blocks)), " ")
}

// Face returns the byte that stands for one of the product's faces.
func Face(face puzzle.Face) string {
	if len(face) == 0 {
		return ""
	}
	return strings.Replace(string(face[0]), "QU", "@", 1)
}

// From converts one of the product's layouts.
func From(layout puzzle.Layout) (l Layout) {
	for _, block := range layout {
		faces := ""
		for _, face := range block {
			faces += Face(face)
		}
		l = append(l, faces)
	}
	return l
}

// Key writes one of the product's layouts whatever its order.
func Key(layout puzzle.Layout) string { return key(From(layout), sizesOf(layout)) }

func sizesOf(layout puzzle.Layout) (sizes []int) {
	for _, block := range layout {
		sizes = append(sizes, len(block))
	}
	return sizes
}

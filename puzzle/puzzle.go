// Package puzzle is the model of a letter-block puzzle: its letters, words,
// rules and layouts, their readers and writers, and the [Checker] that judges
// every answer. It holds no solver.
package puzzle

import (
	"slices"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
)

// A Puzzle asks for a layout. Its fields are the keys of a puzzle file.
type Puzzle struct {
	Title    string
	Blocks   int        // 0 means as many as the longest word needs
	Faces    []int      // one number for all blocks, or one for each; nil means 6
	Alphabet []Letter   // nil means A–Z if Omit is set, else the letters that the puzzle names
	Omit     []Letter   // letters taken out of the alphabet
	Words    []Word     // words and phrases that can be spelled
	Not      []Word     // words that cannot be spelled
	Known    [][]Letter // letters that share a block; each group has a different block
	Turn     []Face     // letters that are one face, turned
	Tiles    []Letter   // faces of several characters, and the signs and pictures that words may use
	Repeats  bool       // whether a letter may be on more than one face
	Each     []Quota    // that every block meets
	Some     []Quota    // that at least one block meets
	Except   int        // how many of Words cannot be spelled; their letters are still placed

	// FoldAccents says that the words were read without their accents, as any that are added are to be.
	FoldAccents bool

	typed map[Letter]string
	given map[Key]bool // the rules that were read, and so are not defaults
}

const cubeFaces = 6

// Split returns a word's letters, with the longest tile first. That gives the
// default number of blocks, but any split spells the word: see [Puzzle.Spell].
func (p *Puzzle) Split(w Word) []Letter { return tiles.Longest(w.LettersWith(p.Tiles), p.Tiles) }

// longest returns the first word that splits into the most letters.
func (p *Puzzle) longest() (longest Word) {
	most := 0
	for _, w := range p.Words {
		if utf8.RuneCountInString(string(w)) <= most {
			continue
		}
		if n := len(p.Split(w)); n > most {
			longest, most = w, n
		}
	}
	return longest
}

// Sizes returns the number of faces of each block, with the defaults filled in.
func (p *Puzzle) Sizes() []int {
	if len(p.Faces) > 1 {
		return slices.Clone(p.Faces)
	}
	blocks, faces := p.Blocks, cubeFaces
	if blocks <= 0 {
		blocks = len(p.Split(p.longest()))
	}
	if len(p.Faces) == 1 {
		faces = p.Faces[0]
	}
	return slices.Repeat([]int{faces}, blocks)
}

// Typed returns a letter in the case in which the puzzle's text first gave it.
// Drawings need that: d turns into p, and D does not.
func (p *Puzzle) Typed(l Letter) string {
	if typed, ok := p.typed[l]; ok {
		return typed
	}
	if l.IsPicture() {
		return l.String()
	}
	if l.IsTile() {
		return l.String()[1 : len(l.String())-1]
	}
	for _, w := range p.Words {
		for c := range text.Characters(string(w)) {
			if text.Fold(c) == string(l) {
				return c
			}
		}
	}
	return string(l)
}

// Latin returns A to Z, the alphabet of a puzzle that sets only Omit.
func Latin() []Letter { return Word("ABCDEFGHIJKLMNOPQRSTUVWXYZ").LettersWith(nil) }

// hasAlphabet reports whether the puzzle limits its letters.
func (p *Puzzle) hasAlphabet() bool { return len(p.Alphabet)+len(p.Omit) > 0 }

// Allowed returns the letters that may appear, or nil if the puzzle sets
// neither Alphabet nor Omit.
func (p *Puzzle) Allowed() []Letter {
	if !p.hasAlphabet() {
		return nil
	}
	letters := p.Alphabet
	if len(letters) == 0 {
		letters = Latin()
	}
	return slices.DeleteFunc(slices.Concat(letters, p.Tiles), func(l Letter) bool {
		return slices.Contains(p.Omit, l)
	})
}

// barring returns a test for the letters whose face shows nothing that is [Puzzle.Allowed].
func (p *Puzzle) barring() func(Letter) bool {
	turn, allowed := newTurning(p.Turn), map[Letter]bool{}
	for _, l := range p.Allowed() {
		allowed[turn.key(l)] = true
	}
	return func(l Letter) bool { return p.hasAlphabet() && !allowed[turn.key(l)] }
}

// Letters returns, in alphabetical order, the faces that layouts are made of.
// Without repeats they are those of [Puzzle.Required], and those that a split of a
// word or a quota may call for. With repeats it is the alphabet, from which each block may choose.
func (p *Puzzle) Letters() []Face { return p.letters(true) }

// Required returns the faces that are each placed exactly once if there are no repeats: the whole
// alphabet if there is room for it, else the letters of Known and those that Words are sure to take.
// With repeats it is [Puzzle.Letters].
func (p *Puzzle) Required() []Face { return p.letters(p.Repeats) }

func (p *Puzzle) letters(elective bool) []Face {
	turn := newTurning(p.Turn)
	keys := map[Letter]bool{}
	add := func(letters []Letter) {
		for _, l := range letters {
			keys[turn.key(l)] = true
		}
	}
	add(p.Allowed())
	room := 0 // for letters that are placed once
	if !p.Repeats {
		for _, size := range p.Sizes() {
			room += size
		}
		if len(keys) > room {
			clear(keys)
		}
	}
	var pieces []Letter
	for _, choice := range p.Choices() {
		add(choice.Sure)
		pieces = append(pieces, slices.Concat(choice.Splits...)...)
	}
	add(slices.Concat(p.Known...))
	if elective && len(keys) < room {
		add(p.wantedByQuotas())
	}
	if elective {
		add(pieces)
	}
	if p.Repeats && !p.hasAlphabet() {
		for _, w := range p.Not {
			add(w.LettersWith(p.Tiles))
		}
		add(slices.Concat(p.Turn...))
		add(p.Tiles)
		add(p.quotaLetters())
	}
	faces := make([]Face, 0, len(keys))
	for key := range keys {
		faces = append(faces, turn.face(key))
	}
	slices.SortFunc(faces, compareFaces)
	return faces
}

// wantedByQuotas returns the letters of the alphabet that could help a block to meet a quota.
func (p *Puzzle) wantedByQuotas() (letters []Letter) {
	for _, q := range slices.Concat(p.Each, p.Some) {
		if !q.allows(0) {
			letters = append(letters, q.Letters...)
		}
	}
	return slices.DeleteFunc(letters, p.barring())
}

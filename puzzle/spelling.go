package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Use is one letter of a word and the face that shows it.
type Use struct {
	Letter Letter `json:"letter"`
	Block  int    `json:"block"`
	Face   int    `json:"-"`
}

// A Spelling is the faces that show a word, in order.
type Spelling []Use

// String gives "C:2 O:0 W:3", each letter with its block.
func (s Spelling) String() string {
	parts := make([]string, len(s))
	for i, use := range s {
		parts[i] = fmt.Sprintf("%s:%d", use.Letter, use.Block)
	}
	return strings.Join(parts, " ")
}

// CheckSpelling returns an error unless s shows just the given letters, each on
// a different block.
func (l Layout) CheckSpelling(letters []Letter, s Spelling) error {
	var used [MaxSetBlocks / 64]uint64
	for _, use := range s {
		b := use.Block
		if b < 0 || b >= min(len(l), MaxSetBlocks) || use.Face < 0 || use.Face >= len(l[b]) ||
			!l[b][use.Face].shows(use.Letter) {
			return fmt.Errorf("block %d does not have %s", b, use.Letter)
		}
		if used[b/64]>>(b%64)&1 != 0 {
			return fmt.Errorf("block %d is used twice", b)
		}
		used[b/64] |= 1 << (b % 64)
		if len(letters) > 0 && letters[0] == use.Letter {
			letters = letters[1:]
			continue
		}
		for tile, ok := string(use.Letter), true; tile != ""; letters = letters[1:] {
			if len(letters) > 0 {
				tile, ok = strings.CutPrefix(tile, string(letters[0]))
			}
			if len(letters) == 0 || !ok || letters[0].IsTile() {
				return fmt.Errorf("%s is not the next letter of the word", use.Letter)
			}
		}
	}
	if len(letters) > 0 {
		return errors.New("the spelling ends before the word")
	}
	return nil
}

// Spell takes each of the given letters or tiles from a different block. If
// that cannot be done, the error is a [Sentence] that says why.
func (l Layout) Spell(letters []Letter) (Spelling, error) { return l.spell(letters, nil) }

// Spell spells a word on a layout by any split into letters and the puzzle's tiles.
// If that cannot be done, the error is a [Sentence] that says why.
func (p *Puzzle) Spell(l Layout, w Word) (Spelling, error) {
	return l.spell(w.LettersWith(p.Tiles), p.Tiles)
}

func (l Layout) spell(letters, tiles []Letter) (Spelling, error) {
	l = l.Showing(letters)
	pieces, m := newIndex(l).matchAnySplit(letters, tiles)
	if !m.complete() {
		return nil, whyNot(letters, pieces, m)
	}
	spelling := make(Spelling, len(pieces))
	for b, i := range m.owner {
		if i >= 0 {
			spelling[i] = Use{pieces[i], b, l[b].faceWith(pieces[i])}
		}
	}
	return spelling, nil
}

// whyNot words the reason why no split of the letters matches, by that of one split.
func whyNot(letters, pieces []Letter, m *matching) Sentence {
	if len(pieces) == len(letters) {
		return shortage(pieces, m)
	}
	return text.Say("as %s, %s; no other split works either", text.Spaced(pieces), shortage(pieces, m))
}

// shortage words the reason why a matching of letters is incomplete.
func shortage(letters []Letter, m *matching) Sentence {
	var missing []Letter
	for _, i := range m.unmatched {
		if len(m.options[i]) == 0 && !slices.Contains(missing, letters[i]) {
			missing = append(missing, letters[i])
		}
	}
	if len(missing) > 0 {
		return text.Say("no block has %s", text.Or(missing))
	}
	if n, blocks := len(letters), len(m.owner); n > blocks {
		return text.Say("%d letters need %d blocks, but there %s only %d",
			n, n, text.Plural(blocks, "is", "are"), blocks)
	}

	items, blocks := m.crowd()
	crowd := make([]Letter, len(items))
	for i, item := range items {
		crowd[i] = letters[item]
	}
	holders := text.Say("block %s has", text.Blocks(blocks, "and"))
	if len(blocks) > 6 {
		holders = text.Say("%d blocks have", len(blocks))
	} else if len(blocks) > 1 {
		holders = text.Say("blocks %s have", text.Blocks(blocks, "and"))
	}
	if len(slices.Compact(slices.Clone(crowd))) == 1 {
		return text.Say("%s is needed %d times, but only %s it", crowd[0], len(crowd), holders)
	}
	return text.Say("%s need %d blocks, but only %s any of them", text.And(crowd), len(crowd), holders)
}

// Uses returns every letter that each block can show, once, block by block.
func (l Layout) Uses() []Use {
	var uses []Use
	for b, block := range l {
		for f, face := range block {
			for i, letter := range face {
				if block.faceWith(letter) == f && slices.Index(face, letter) == i {
					uses = append(uses, Use{letter, b, f})
				}
			}
		}
	}
	return uses
}

package search

import (
	"slices"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
)

// A Speller matches words to a given set of blocks. A set may have more blocks
// than fit in a machine word, so it keeps lists where a matcher keeps bits.
type Speller struct {
	ascii [utf8.RuneSelf][]puzzle.Use
	other map[puzzle.Letter][]puzzle.Use

	options  [][]puzzle.Use // by position in the word
	spelling puzzle.Spelling
	blocks   []spellerBlock
	clock    uint64 // stamps save clearing the blocks for each word and path
	word     uint64
}

type spellerBlock struct {
	usedAt, visitedAt uint64
	owner             int
}

// NewSpeller indexes a set.
func NewSpeller(set puzzle.Layout) *Speller {
	s := &Speller{other: map[puzzle.Letter][]puzzle.Use{}, blocks: make([]spellerBlock, len(set))}
	for _, use := range set.Uses() {
		if l := use.Letter; len(l) == 1 && l[0] < utf8.RuneSelf {
			s.ascii[l[0]] = append(s.ascii[l[0]], use)
		} else {
			s.other[l] = append(s.other[l], use)
		}
	}
	return s
}

// Spell takes each letter from a different block, or returns nil. The next call overwrites the spelling.
func (s *Speller) Spell(letters []puzzle.Letter) puzzle.Spelling {
	if len(letters) > len(s.blocks) {
		return nil
	}
	if cap(s.options) < len(letters) {
		s.options, s.spelling = make([][]puzzle.Use, len(s.blocks)), make(puzzle.Spelling, len(s.blocks))
	}
	s.clock++
	s.word = s.clock
	for i, l := range letters {
		s.options[i] = s.uses(l)
		s.clock++
		if !s.augment(i) {
			return nil
		}
	}
	return s.spelling[:len(letters)]
}

func (s *Speller) uses(l puzzle.Letter) []puzzle.Use {
	if len(l) == 1 && l[0] < utf8.RuneSelf {
		return s.ascii[l[0]]
	}
	return s.other[l]
}

// Shortage returns nil if the set spells the pieces. If not, some blocks are
// too few for the pieces that are on no others (Hall's theorem), and it returns
// that as a quota, which is valid until the next call.
func (s *Speller) Shortage(pieces []puzzle.Letter) *tiles.Quota[puzzle.Letter] {
	if len(pieces) > len(s.blocks) {
		return &tiles.Quota[puzzle.Letter]{Counts: func(puzzle.Letter) bool { return true }, Most: len(s.blocks)}
	}
	if s.Spell(pieces) != nil {
		return nil
	}
	// They are the blocks that the failed search for a free one went through.
	isOutside := func(use puzzle.Use) bool { return s.blocks[use.Block].visitedAt != s.clock }
	quota := &tiles.Quota[puzzle.Letter]{
		Counts: func(piece puzzle.Letter) bool { return !slices.ContainsFunc(s.uses(piece), isOutside) },
	}
	for _, block := range s.blocks {
		if block.visitedAt == s.clock {
			quota.Most++
		}
	}
	return quota
}

func (s *Speller) augment(position int) bool {
	options := s.options[position]
	for i := range options {
		if block := &s.blocks[options[i].Block]; block.usedAt != s.word {
			block.usedAt, block.owner, s.spelling[position] = s.word, position, options[i]
			return true
		}
	}
	for i := range options {
		if block := &s.blocks[options[i].Block]; block.visitedAt != s.clock {
			block.visitedAt = s.clock
			if s.augment(block.owner) {
				block.owner, s.spelling[position] = position, options[i]
				return true
			}
		}
	}
	return false
}

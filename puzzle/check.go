package puzzle

import (
	"fmt"
	"slices"
	"sync"

	"github.com/blocksat/blocksat/internal/text"
)

// A Violation is one way in which a layout breaks a puzzle.
type Violation struct {
	Rule   Rule
	Reason Sentence
}

// A Checker judges layouts by the rules of one puzzle. It is safe for concurrent use.
type Checker struct {
	puzzle   *Puzzle
	sizes    []int // largest first
	turn     turning
	isBarred func(Letter) bool
	required []Face
	words    [][]Letter   // not yet split
	splits   [][][]Letter // of each word, with exceptions
	longest  []Letter     // not yet split
	not      [][][]Letter
	idle     sync.Pool // of judgements, since a list has many layouts with the same letters
}

// NewChecker returns a checker for p, which must not change afterwards.
func NewChecker(p *Puzzle) (*Checker, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	c := &Checker{puzzle: p, sizes: p.Sizes(), turn: newTurning(p.Turn), isBarred: p.barring()}
	slices.SortFunc(c.sizes, func(a, b int) int { return b - a })
	if p.hasAlphabet() && !p.Repeats {
		c.required = p.Required()
	}
	c.longest = p.longest().LettersWith(p.Tiles)
	for _, w := range p.Words {
		c.words = append(c.words, w.LettersWith(p.Tiles))
	}
	if p.Except > 0 {
		for _, w := range p.Words {
			c.splits = append(c.splits, p.Splits(w))
		}
	}
	for _, w := range p.Not {
		c.not = append(c.not, p.Splits(w))
	}
	return c, nil
}

// Check returns an error for the first rule that a layout breaks. For many layouts, use a [Checker].
func (p *Puzzle) Check(l Layout) error {
	checker, err := NewChecker(p)
	if err != nil {
		return err
	}
	if violations := checker.Check(l); len(violations) > 0 {
		return fmt.Errorf("the layout does not solve the puzzle: %w", violations[0].Reason)
	}
	return nil
}

// Check returns every rule that the layout breaks. Blank faces may be left out of it.
func (c *Checker) Check(l Layout) []Violation {
	j, reused := c.idle.Get().(*judgement)
	if !reused {
		j = &judgement{Checker: c}
		for _, face := range c.required {
			j.note(face[0])
		}
	}
	defer c.idle.Put(j)
	j.layout, j.violations = l.turned(c.turn), nil
	if l.HasWild() {
		j.layout = j.layout.Showing(c.puzzle.everyLetter())
	}
	j.index.fill(j.layout)
	j.checkSizes()
	j.checkFaces()
	j.checkWords()
	j.checkNotWords()
	j.checkKnown()
	j.checkQuotas()
	return j.violations
}

type judgement struct {
	*Checker
	layout     Layout
	index      index
	notes      byLetter[*faceNote]
	copies     []int // by the number of a face; the required ones come first
	violations []Violation
}

// A faceNote is what the puzzle says of a letter's face.
type faceNote struct {
	number              int
	strangeTile, barred bool
}

func (j *judgement) note(l Letter) *faceNote {
	if n := *j.notes.at(l); n != nil {
		return n
	}
	n := faceNote{number: len(j.copies), barred: j.isBarred(l)}
	if key := j.turn.key(l); key != l {
		n = *j.note(key)
	} else {
		j.copies = append(j.copies, 0)
	}
	n.strangeTile = l.IsTile() && !slices.Contains(j.puzzle.Tiles, l)
	*j.notes.at(l) = &n
	return &n
}

func (j *judgement) fail(key Key, index int, format string, args ...any) {
	j.violations = append(j.violations, Violation{Rule{key, index}, text.Say(format, args...)})
}

func (j *judgement) checkSizes() {
	if len(j.layout) != len(j.sizes) {
		j.fail(KeyBlocks, 0, "the layout has %s, but the puzzle has %d",
			text.Count(len(j.layout), "block"), len(j.sizes))
	}
	order := make([]int, 0, MaxBlocks)
	for b := range j.layout {
		order = append(order, b)
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(j.layout[b]) - len(j.layout[a]) })
	for rank, b := range order {
		if room := j.sizes[min(rank, len(j.sizes)-1)]; len(j.layout[b]) > room {
			j.fail(KeyFaces, 0, "block %d has %d faces, but there is room for only %d",
				text.Block(b), len(j.layout[b]), room)
		}
	}
}

func (j *judgement) checkFaces() {
	clear(j.copies)
	var repeated []Face
	for b, block := range j.layout {
		for _, face := range block {
			if len(face) == 0 || face.IsWild() {
				continue
			}
			note := j.note(face[0])
			if slices.ContainsFunc(face[1:], func(l Letter) bool { return j.note(l).number != note.number }) {
				j.fail(KeyTurn, 0, "block %d has the face %s, but the puzzle does not turn it so", text.Block(b), face)
			}
			if note.strangeTile {
				j.fail(KeyTiles, 0, "block %d has %s, which is not a tile of the puzzle", text.Block(b), face)
			} else if note.barred {
				j.fail(KeyAlphabet, 0, "block %d has %s, which is not in the alphabet", text.Block(b), face)
			}
			j.copies[note.number]++
			if j.copies[note.number] == 2 && !j.puzzle.Repeats {
				repeated = append(repeated, face)
			}
		}
	}
	if len(repeated) > 0 {
		j.fail(KeyRepeats, 0, "%s %s on more than one face",
			text.And(repeated), text.Plural(len(repeated), "is", "are"))
	}
	for number, face := range j.required {
		if j.copies[number] == 0 {
			j.fail(KeyAlphabet, 0, "%s must be on a block, but is on none", face)
		}
	}
}

func (j *judgement) checkWords() {
	if j.puzzle.Except > 0 {
		j.checkExceptions()
		return
	}
	for i, letters := range j.words {
		if pieces, m := j.index.matchAnySplit(letters, j.puzzle.Tiles); !m.complete() {
			j.fail(KeyWords, i, "%s cannot be spelled: %s", j.puzzle.Words[i], whyNot(letters, pieces, m))
		}
	}
}

func (j *judgement) checkExceptions() {
	var missed []Word
	for i, letters := range j.words {
		if _, m := j.index.matchAnySplit(letters, j.puzzle.Tiles); !m.complete() {
			missed = append(missed, j.puzzle.Words[i])
		}
		lacking := j.lacking(letters)
		for _, split := range j.splits[i] {
			if others := j.lacking(split); len(others) < len(lacking) {
				lacking = others
			}
		}
		if len(lacking) > 0 {
			j.fail(KeyExcept, 0, "%s of %s must be on a block, but is on none", lacking[0], j.puzzle.Words[i])
		}
	}
	wanted := "exactly " + text.Count(j.puzzle.Except, "word") + " must not be spelled"
	if missed == nil {
		j.fail(KeyExcept, 0, "%s, but all can be", wanted)
	} else if len(missed) != j.puzzle.Except {
		j.fail(KeyExcept, 0, "%s, but %d cannot be: %s", wanted, len(missed), text.And(missed))
	}
}

// lacking returns the letters that are on no block.
func (j *judgement) lacking(letters []Letter) []Letter {
	return slices.DeleteFunc(slices.Clone(letters), func(l Letter) bool { return len(j.index.holders(l)) > 0 })
}

func (j *judgement) checkQuotas() {
	for i, q := range j.puzzle.Each {
		for b, n := range j.shares(q) {
			if !q.allows(n) {
				j.fail(KeyEach, i, "each block must have %s, but block %d has %d", q, text.Block(b), n)
			}
		}
	}
	for i, q := range j.puzzle.Some {
		if !slices.ContainsFunc(j.shares(q), q.allows) {
			j.fail(KeySome, i, "some block must have %s, but none has", q)
		}
	}
}

// shares returns how many different letters of a quota each block has.
func (j *judgement) shares(q Quota) []int {
	shares := make([]int, len(j.layout))
	counted := make([]int, 0, len(q.Letters))
	for _, l := range q.Letters {
		if face := j.note(l).number; !slices.Contains(counted, face) {
			counted = append(counted, face)
			for _, b := range j.index.holders(l) {
				shares[b]++
			}
		}
	}
	return shares
}

func (j *judgement) checkNotWords() {
	for i, splits := range j.not {
		if slices.ContainsFunc(splits, func(letters []Letter) bool { return j.index.match(letters).complete() }) {
			j.fail(KeyNot, i, "%s can be spelled, but must not be", j.puzzle.Not[i])
		}
	}
}

func (j *judgement) checkKnown() {
	known := j.puzzle.Known
	options := j.layout.options(len(known), func(i int, block Block) bool { return block.HasAll(known[i]) })
	for _, i := range j.index.last.match(options, len(j.layout)).unmatched {
		cause := "no block has all of it"
		if len(options[i]) > 0 {
			cause = "another known line needs the block that has it"
		}
		j.fail(KeyKnown, i, "%s does not hold: %s", j.puzzle.Describe(Rule{KeyKnown, i}), cause)
	}
}

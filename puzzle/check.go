package puzzle

import (
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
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
	allowed  map[Letter]bool // by face; nil if any letter may appear
	required []Face
	words    [][]Letter // not yet split
	placed   [][]Letter // of each word, with exceptions
	longest  []Letter   // not yet split
	not      [][][]Letter
}

// NewChecker returns a checker for p, which must not change afterwards.
func NewChecker(p *Puzzle) (*Checker, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	c := &Checker{puzzle: p, sizes: descending(p.Sizes()), turn: newTurning(p.Turn), allowed: p.allowedFaces()}
	if p.hasAlphabet() && !p.Repeats {
		c.required = p.Required()
	}
	most := 0
	for _, w := range p.Words {
		letters := w.LettersWith(p.Tiles)
		c.words = append(c.words, letters)
		if n := len(tiles.Longest(letters, p.Tiles)); n > most {
			c.longest, most = letters, n
		}
	}
	if p.Except > 0 {
		for _, choice := range p.Choices() {
			c.placed = append(c.placed, slices.Clone(choice.Sure))
		}
	}
	for _, w := range p.Not {
		c.not = append(c.not, p.Splits(w))
	}
	return c, nil
}

func descending(numbers []int) []int {
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

// Check returns every rule that the layout breaks. Blank faces may be left out of it.
func (c *Checker) Check(l Layout) []Violation {
	j := judgement{Checker: c, layout: l.turned(c.turn)}
	j.index = newIndex(j.layout)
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
	violations []Violation
}

func (j *judgement) fail(key Key, index int, format string, args ...any) {
	j.violations = append(j.violations, Violation{Rule{key, index}, text.Say(format, args...)})
}

func (j *judgement) checkSizes() {
	if len(j.layout) != len(j.sizes) {
		j.fail(KeyBlocks, 0, "the layout has %s, but the puzzle has %d",
			text.Count(len(j.layout), "block"), len(j.sizes))
	}
	order := make([]int, len(j.layout))
	for b := range order {
		order[b] = b
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(j.layout[b]) - len(j.layout[a]) })
	for rank, b := range order {
		if room := j.sizes[min(rank, len(j.sizes)-1)]; len(j.layout[b]) > room {
			j.fail(KeyFaces, 0, "block %d has %d faces, but there is room for only %d", text.Block(b), len(j.layout[b]), room)
		}
	}
}

func (j *judgement) checkFaces() {
	copies := map[Letter]int{}
	var repeated []Face
	for b, block := range j.layout {
		for _, face := range block {
			if len(face) == 0 {
				continue
			}
			key := j.turn.key(face[0])
			if slices.ContainsFunc(face, func(l Letter) bool { return j.turn.key(l) != key }) {
				j.fail(KeyTurn, 0, "block %d has the face %s, but the puzzle does not turn it so", text.Block(b), face)
			}
			if face[0].IsTile() && !slices.Contains(j.puzzle.Tiles, face[0]) {
				j.fail(KeyTiles, 0, "block %d has %s, which is not a tile of the puzzle", text.Block(b), face)
			} else if j.allowed != nil && !j.allowed[key] {
				j.fail(KeyAlphabet, 0, "block %d has %s, which is not in the alphabet", text.Block(b), face)
			}
			copies[key]++
			if copies[key] == 2 && !j.puzzle.Repeats {
				repeated = append(repeated, face)
			}
		}
	}
	if len(repeated) > 0 {
		j.fail(KeyRepeats, 0, "%s %s on more than one face",
			text.And(repeated), text.Plural(len(repeated), "is", "are"))
	}
	for _, face := range j.required {
		if copies[face[0]] == 0 {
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
		placed := j.placed[i]
		if at := slices.IndexFunc(placed, func(l Letter) bool { return j.index.holders[l] == nil }); at >= 0 {
			j.fail(KeyExcept, 0, "%s of %s must be on a block, but is on none", placed[at], j.puzzle.Words[i])
		}
	}
	wanted := "exactly " + text.Count(j.puzzle.Except, "word") + " must not be spelled"
	if missed == nil {
		j.fail(KeyExcept, 0, "%s, but all can be", wanted)
	} else if len(missed) != j.puzzle.Except {
		j.fail(KeyExcept, 0, "%s, but %d cannot be: %s", wanted, len(missed), text.And(missed))
	}
}

func (j *judgement) checkQuotas() {
	for i, q := range j.puzzle.Each {
		for b, block := range j.layout {
			if n := j.share(q, block); !q.allows(n) {
				j.fail(KeyEach, i, "each block must have %s, but block %d has %d", q, text.Block(b), n)
			}
		}
	}
	for i, q := range j.puzzle.Some {
		if !slices.ContainsFunc(j.layout, func(block Block) bool { return q.allows(j.share(q, block)) }) {
			j.fail(KeySome, i, "some block must have %s, but none has", q)
		}
	}
}

// share returns how many different letters of a quota a block has.
func (j *judgement) share(q Quota, block Block) int {
	faces := map[Letter]bool{}
	for _, l := range q.Letters {
		if block.faceWith(l) >= 0 {
			faces[j.turn.key(l)] = true
		}
	}
	return len(faces)
}

func (j *judgement) checkNotWords() {
	for i, splits := range j.not {
		if slices.ContainsFunc(splits, func(letters []Letter) bool { return j.index.match(letters).complete() }) {
			j.fail(KeyNot, i, "%s can be spelled, but must not be", j.puzzle.Not[i])
		}
	}
}

func (j *judgement) checkKnown() {
	options := make([][]int, len(j.puzzle.Known))
	for i, group := range j.puzzle.Known {
		for b, block := range j.layout {
			if !slices.ContainsFunc(group, func(l Letter) bool { return block.faceWith(l) < 0 }) {
				options[i] = append(options[i], b)
			}
		}
	}
	for _, i := range match(options, len(j.layout)).unmatched {
		cause := "no block has all of it"
		if len(options[i]) > 0 {
			cause = "another known line needs the block that has it"
		}
		j.fail(KeyKnown, i, "%s does not hold: %s", j.puzzle.Describe(Rule{KeyKnown, i}), cause)
	}
}

package design

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// wishes are a dictionary made ready for search: words that cannot fit are
// gone, anagrams are one word, and weights are whole numbers.
type wishes struct {
	engine.Wishlist
	rules   *puzzle.Puzzle
	set     *ownedSet // or nil
	entries []Entry
	whole   []int64 // the weight of each entry, scaled
	scale   float64
	exact   bool  // whether scaling lost nothing
	granted int64 // the weight that an owned set spells as it is
}

func newWishes(ctx context.Context, p *puzzle.Puzzle, dictionary []Entry) (*wishes, error) {
	c := &wishes{rules: p}
	if err := c.choose(ctx, dictionary); err != nil {
		return nil, err
	}
	all := c.withEntries()
	all.Repeats = true
	numbered, err := problem.New(all)
	if err != nil {
		return nil, err
	}
	words := c.adopt(numbered)
	c.KeepAll = c.Distinct && p.Allowed() != nil && len(p.Required()) == len(c.Faces)
	c.enter(words, func(_ int, split []problem.Letter) bool {
		return !c.Distinct || len(problem.Distinct(split)) == len(split)
	})
	if len(c.whole) > 0 && slices.Max(c.whole) == 0 {
		return nil, errors.New("every word that fits has the weight 0")
	}
	if len(c.Optional) == 0 {
		return nil, problem.Impossible("blocks", "no word of the dictionary fits these blocks and letters")
	}
	return c, nil
}

// newOwnedWishes leaves out the words that are spelled already, and those that lack more faces than are blank.
func newOwnedWishes(ctx context.Context, set *ownedSet, dictionary []Entry) (*wishes, error) {
	c := &wishes{rules: set.unmet, set: set}
	if err := c.choose(ctx, dictionary); err != nil {
		return nil, err
	}
	p, err := problem.NewExtension(c.withEntries(), set.grown(set.fixed))
	if err != nil {
		return nil, err
	}
	words := c.adopt(p)
	spelled := make([]bool, len(words))
	for i, word := range words {
		if slices.Contains(search.Shortages(c.ways(i, word), p.Painted), 0) {
			c.granted += c.whole[i]
			spelled[i] = true
		}
	}
	open := c.OpenBlocks()
	c.enter(words, func(entry int, split []problem.Letter) bool {
		return !spelled[entry] && search.Shortages([][]problem.Letter{split}, p.Painted)[0] <= open
	})
	return c, nil
}

func (c *wishes) withEntries() *puzzle.Puzzle {
	all := *c.rules
	all.Words = slices.Clone(all.Words)
	for _, e := range c.entries {
		all.Words = append(all.Words, e.Word)
	}
	return &all
}

// adopt takes a problem made from withEntries, and returns the entries' words, which it no longer requires.
func (c *wishes) adopt(p *problem.Problem) (words [][]problem.Letter) {
	required := len(c.rules.Words)
	words, p.Words = p.Words[required:], p.Words[:required]
	c.Problem, c.Distinct = p, !c.rules.Repeats
	c.Asked = new(*c.rules)
	c.Asked.Words, c.Asked.Repeats = slices.Clone(c.rules.Words), c.rules.Repeats || c.set == nil
	c.scaleWeights()
	return words
}

// ways returns the splits of an entry, given the letters that it is sure to take.
func (c *wishes) ways(entry int, sure []problem.Letter) [][]problem.Letter {
	return c.Ways(len(c.Words)+entry, sure)
}

// enter makes optional words of the entries that painting could gain by some split.
func (c *wishes) enter(words [][]problem.Letter, canGain func(entry int, split []problem.Letter) bool) {
	classes := map[string]int{}
	c.Choices = map[int][][]problem.Letter{}
	for i, word := range words {
		splits := slices.DeleteFunc(c.ways(i, word), func(split []problem.Letter) bool { return !canGain(i, split) })
		if c.whole[i] == 0 || len(splits) == 0 {
			continue
		}
		var key []rune
		for _, split := range splits {
			slices.Sort(split)
			for _, l := range split {
				key = append(key, rune(l))
			}
			key = append(key, puzzle.MaxLetters)
		}
		class, seen := classes[string(key)]
		if !seen {
			class = len(c.Optional)
			classes[string(key)] = class
			if len(splits) > 1 {
				c.Choices[class] = splits
			}
			c.Optional = append(c.Optional, splits[0])
			c.Weights = append(c.Weights, 0)
			c.Asked.Words = append(c.Asked.Words, c.entries[i].Word)
		}
		c.Weights[class] += c.whole[i]
		c.Total += c.whole[i]
	}
}

// choose keeps, once each, the entries with a split that is short enough, and in the alphabet or on owned blocks.
func (c *wishes) choose(ctx context.Context, dictionary []Entry) error {
	var allowed map[puzzle.Letter]bool
	if c.rules.Allowed() != nil {
		allowed = map[puzzle.Letter]bool{}
		free := *c.rules
		free.Repeats = true
		faces := free.Letters()
		if c.set != nil {
			faces = append(faces, slices.Concat(c.set.blocks...)...)
		}
		for _, l := range slices.Concat(faces...) {
			allowed[l] = true
		}
	}
	blocks, index := len(c.rules.Sizes()), map[string]int{}
	isBarred := func(l puzzle.Letter) bool { return allowed != nil && !allowed[l] }
	fits := func(split []puzzle.Letter) bool { return len(split) <= blocks && !slices.ContainsFunc(split, isBarred) }
	for _, e := range dictionary {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !(e.Weight >= 0) || math.IsInf(e.Weight, 0) {
			return fmt.Errorf("the weight of %s is not a number from 0 up", e.Word)
		}
		letters := e.Word.LettersWith(c.rules.Tiles)
		if len(letters) == 0 || !slices.ContainsFunc(c.rules.Splits(e.Word), fits) {
			continue
		}
		key := text.Spaced(letters)
		if i, seen := index[key]; seen {
			c.entries[i].Weight = max(c.entries[i].Weight, e.Weight)
		} else {
			index[key], c.entries = len(c.entries), append(c.entries, e)
		}
	}
	return nil
}

// scaleWeights finds a power of ten that makes every weight whole, so that sums are exact.
func (c *wishes) scaleWeights() {
	const mostTotal = 1 << 52 // a float64 holds whole numbers exactly up to twice this
	largest := math.SmallestNonzeroFloat64
	for _, e := range c.entries {
		largest = max(largest, e.Weight)
	}
	fits := func(scale float64) bool { return largest*scale < mostTotal/float64(len(c.entries)+1) }
	for c.scale = 1; !fits(c.scale); {
		c.scale /= 10
	}
	for ; ; c.scale *= 10 {
		isRounded := func(e Entry) bool { return math.Round(e.Weight*c.scale)/c.scale != e.Weight }
		c.exact = !slices.ContainsFunc(c.entries, isRounded)
		if c.exact || !fits(c.scale*10) {
			break
		}
	}
	for _, e := range c.entries {
		c.whole = append(c.whole, int64(math.Round(e.Weight*c.scale)))
	}
}

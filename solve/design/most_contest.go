package design

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A contest is a dictionary made ready for search: words that cannot fit are
// gone, anagrams are one word, and weights are whole numbers.
type contest struct {
	search.Contest
	rules   *puzzle.Puzzle
	entries []Entry
	whole   []int64       // the weight of each entry, scaled
	samples []puzzle.Word // an entry for each optional word
	scale   float64
	exact   bool  // whether scaling lost nothing
	total   int64 // of the optional words

	// These are for owned blocks.
	owned     *ownedSet
	extension *problem.Extension
	granted   int64 // the weight that they spell as they are
}

// An attempt is a placement and its scaled weight.
type attempt struct {
	on    problem.Placement
	score int64
}

func newContest(p *puzzle.Puzzle, dictionary []Entry) (*contest, error) {
	c := &contest{rules: p}
	if err := c.choose(dictionary); err != nil {
		return nil, err
	}
	all := c.withEntries()
	all.Repeats = true
	numbered, err := problem.New(all)
	if err != nil {
		return nil, err
	}
	words := c.adopt(numbered)
	c.KeepAll = c.Distinct && p.Allowed() != nil && len(p.Letters()) == len(c.Faces)
	c.enter(words, func(i int) bool { return !c.Distinct || len(problem.Distinct(words[i])) == len(words[i]) })
	if len(c.whole) > 0 && slices.Max(c.whole) == 0 {
		return nil, errors.New("every word that fits has the weight 0")
	}
	if len(c.Optional) == 0 {
		return nil, problem.Impossible("blocks", "no word of the dictionary fits these blocks and letters")
	}
	return c, nil
}

// newOwnedContest leaves out the words that are spelled already, and those that lack more faces than are blank.
func newOwnedContest(set *ownedSet, wishes []Entry) (_ *contest, err error) {
	c := &contest{rules: set.unmet, owned: set}
	if err := c.choose(wishes); err != nil {
		return nil, err
	}
	c.extension, err = problem.NewExtension(c.withEntries(), set.grown(set.fixed))
	if err != nil {
		return nil, err
	}
	words := c.adopt(c.extension.Problem)
	c.Painted = c.extension.Painted
	shortages := search.Shortages(words, c.Painted)
	for i, short := range shortages {
		if short == 0 {
			c.granted += c.whole[i]
		}
	}
	open := c.openBlocks()
	c.enter(words, func(i int) bool { return 0 < shortages[i] && shortages[i] <= open })
	return c, nil
}

// openBlocks returns the number of blocks that have a face to choose.
func (c *contest) openBlocks() (open int) {
	for b := range c.Sizes {
		if c.owned == nil || c.extension.Blanks[b] > 0 {
			open++
		}
	}
	return open
}

func (c *contest) withEntries() *puzzle.Puzzle {
	all := *c.rules
	all.Words = slices.Clone(all.Words)
	for _, e := range c.entries {
		all.Words = append(all.Words, e.Word)
	}
	return &all
}

// adopt takes a problem made from withEntries, and returns the entries' words, which it no longer requires.
func (c *contest) adopt(p *problem.Problem) (words [][]problem.Letter) {
	required := len(c.rules.Words)
	words, p.Words = p.Words[required:], p.Words[:required]
	c.Problem, c.Distinct = p, !c.rules.Repeats
	c.scaleWeights()
	return words
}

// enter makes optional words of the entries that painting could gain.
func (c *contest) enter(words [][]problem.Letter, canGain func(entry int) bool) {
	classes := map[string]int{}
	for i, word := range words {
		if c.whole[i] == 0 || !canGain(i) {
			continue
		}
		slices.Sort(word)
		key := make([]rune, len(word))
		for i, l := range word {
			key[i] = rune(l)
		}
		class, seen := classes[string(key)]
		if !seen {
			class = len(c.Optional)
			classes[string(key)] = class
			c.Optional = append(c.Optional, word)
			c.Weights = append(c.Weights, 0)
			c.samples = append(c.samples, c.entries[i].Word)
		}
		c.Weights[class] += c.whole[i]
		c.total += c.whole[i]
	}
}

// choose keeps, once each, the entries that are short enough and in the alphabet.
func (c *contest) choose(dictionary []Entry) error {
	var allowed map[puzzle.Letter]bool
	if c.rules.Allowed() != nil {
		allowed = map[puzzle.Letter]bool{}
		free := *c.rules
		free.Repeats = true
		for _, l := range slices.Concat(free.Letters()...) {
			allowed[l] = !slices.Contains(free.Omit, l)
		}
	}
	blocks, index := len(c.rules.Sizes()), map[string]int{}
	for _, e := range dictionary {
		if !(e.Weight >= 0) || math.IsInf(e.Weight, 0) {
			return fmt.Errorf("the weight of %s is not a number from 0 up", e.Word)
		}
		letters := c.rules.Split(e.Word)
		if len(letters) == 0 || len(letters) > blocks ||
			allowed != nil && slices.ContainsFunc(letters, func(l puzzle.Letter) bool { return !allowed[l] }) {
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
func (c *contest) scaleWeights() {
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

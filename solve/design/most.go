package design

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// An Entry is a word of a dictionary, and what spelling it is worth.
type Entry struct {
	Word   puzzle.Word
	Weight float64
}

// A Score is a layout and what it spells of a dictionary.
type Score struct {
	Layout  puzzle.Layout
	Spelled []puzzle.Word
	Weight  float64
	Optimal bool  // proved
	Stopped error // why a proof ended early, if one did
}

// Most finds the layout that spells the most weight of a dictionary, and meets
// the rules of p, which must give a number of blocks and need have no words.
// Entries that differ only in case count once, with the highest weight.
//
// If ctx has a deadline, Most searches until then, unless it has proved the
// optimum. If not, it stops when much longer runs have stopped helping, with
// the same answer for the same seed. It tells progress, if not nil, of each
// higher weight.
func Most(ctx context.Context, p *puzzle.Puzzle, dictionary []Entry, opts solve.Options, progress func(weight float64)) (Score, error) {
	if p.Blocks == 0 && len(p.Faces) < 2 {
		return Score{}, puzzle.Remedy("blocks").Errorf("the most words on how many blocks?")
	}
	start, err := Layout(ctx, p, opts)
	if err != nil {
		return Score{}, err
	}
	c, err := newContest(p, dictionary)
	if err != nil {
		return Score{}, err
	}
	c.Start = c.Placement(start)

	_, timed := ctx.Deadline()
	provable := c.isSmall(timed)
	best := c.anneal(ctx, opts.Seed, timed && !provable, func(score int64) {
		if progress != nil {
			progress(float64(score) / c.scale)
		}
	})
	optimal := best.score == c.total
	var stopped error
	if provable && !optimal {
		optimal, stopped = c.prove(ctx, &best, opts)
	}
	score, err := c.check(best)
	score.Optimal, score.Stopped = optimal && c.exact && err == nil, stopped
	return score, err
}

// A contest is a dictionary made ready for search: words that cannot fit are
// gone, anagrams are one word, and weights are whole numbers.
type contest struct {
	search.Contest
	rules   *puzzle.Puzzle
	entries []Entry
	whole   []int64       // the weight of each entry, scaled
	samples []puzzle.Word // an entry for each optional word
	scale   float64
	exact   bool // whether scaling lost nothing
	total   int64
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
	all := *p
	all.Repeats, all.Words = true, slices.Clone(p.Words)
	for _, e := range c.entries {
		all.Words = append(all.Words, e.Word)
	}
	numbered, err := problem.New(&all)
	if err != nil {
		return nil, err
	}
	words := numbered.Words[len(p.Words):]
	numbered.Words = numbered.Words[:len(p.Words)]
	c.Problem, c.Distinct = numbered, !p.Repeats
	c.KeepAll = c.Distinct && p.Allowed() != nil && len(p.Letters()) == len(c.Faces)
	c.scaleWeights()

	classes := map[string]int{}
	for i, word := range words {
		slices.Sort(word)
		if c.Distinct && len(problem.Distinct(word)) < len(word) || c.whole[i] == 0 {
			continue
		}
		key := make([]rune, len(word))
		for i, l := range word {
			key[i] = rune(l)
		}
		class, seen := classes[string(key)]
		if !seen {
			class, classes[string(key)] = len(c.Optional), len(c.Optional)
			c.Optional, c.Weights, c.samples = append(c.Optional, word), append(c.Weights, 0), append(c.samples, c.entries[i].Word)
		}
		c.Weights[class] += c.whole[i]
		c.total += c.whole[i]
	}
	if len(c.whole) > 0 && slices.Max(c.whole) == 0 {
		return nil, errors.New("every word that fits has the weight 0")
	}
	if len(c.Optional) == 0 {
		return nil, problem.Impossible("blocks", "no word of the dictionary fits these blocks and letters")
	}
	return c, nil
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
		key := strings.ReplaceAll(e.Word.String(), " ", "")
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
	const mostTotal = 1 << 52
	largest := math.SmallestNonzeroFloat64
	for _, e := range c.entries {
		largest = max(largest, e.Weight)
	}
	fits := func(scale float64) bool { return largest*scale < mostTotal/float64(len(c.entries)+1) }
	for c.scale = 1; !fits(c.scale); {
		c.scale /= 10
	}
	for ; ; c.scale *= 10 {
		c.exact = !slices.ContainsFunc(c.entries, func(e Entry) bool { return math.Round(e.Weight*c.scale)/c.scale != e.Weight })
		if c.exact || !fits(c.scale*10) {
			break
		}
	}
	for _, e := range c.entries {
		c.whole = append(c.whole, int64(math.Round(e.Weight*c.scale)))
	}
}

// check has the checker confirm the rules, and count the words again.
func (c *contest) check(best attempt) (Score, error) {
	gate, err := answer.NewGate(c.rules)
	if err != nil {
		return Score{}, err
	}
	layout, err := gate.Pass(c.Layout(best.on))
	if err != nil {
		return Score{}, err
	}
	everyWord, err := puzzle.NewChecker(c.Puzzle)
	if err != nil {
		return Score{}, err
	}
	unspelled := map[int]bool{}
	for _, v := range everyWord.Check(layout) {
		if v.Rule.Key == puzzle.KeyWords {
			unspelled[v.Rule.Index-len(c.rules.Words)] = true
		}
	}
	score, total := Score{Layout: layout}, int64(0)
	for i, e := range c.entries {
		if !unspelled[i] {
			score.Spelled, total = append(score.Spelled, e.Word), total+c.whole[i]
		}
	}
	if total != best.score {
		return Score{}, fmt.Errorf("the checker counts a weight of %d where the search counted %d", total, best.score)
	}
	score.Weight = float64(total) / c.scale
	return score, nil
}

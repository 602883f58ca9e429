package job

import (
	"cmp"
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// A Tally is some entries of a dictionary, and how many of them a set spells. Without weights, each weighs 1.
type Tally struct {
	Words         int     `json:"words"`
	Spelled       int     `json:"spelled"`
	Weight        float64 `json:"weight"`
	SpelledWeight float64 `json:"spelled_weight"`
}

func (t *Tally) add(weight float64, spelled bool) {
	t.Words++
	t.Weight += weight
	if spelled {
		t.Spelled++
		t.SpelledWeight += weight
	}
}

// A LengthTally is for the entries of one length.
type LengthTally struct {
	Length int `json:"length"`
	Tally
}

// A Lack is what the set would gain from one more block with a face, among words no longer than the set.
type Lack struct {
	Letter string  `json:"letter"`
	Words  int     `json:"words"`
	Weight float64 `json:"weight"`
}

// A Summary scores a set against a dictionary.
type Summary struct {
	Total        Tally         `json:"total"`
	Weighted     bool          `json:"weighted"`
	Lengths      []LengthTally `json:"lengths"` // shortest first
	Lacking      []Lack        `json:"lacking"` // costliest first
	*design.Roll               // if odds were asked for
}

// Summarize holds the dictionary in memory, since a later twin may raise an entry's weight.
func Summarize(ctx context.Context, env Env, owned puzzle.Set, d Dictionary, odds bool) (*Summary, error) {
	set := owned.Layout
	env.Options = env.Options.InBulk()
	speller, err := solve.NewSpeller(ctx, set, env.Options)
	if err != nil {
		return nil, err
	}
	hasSigns := d.signsOn(set)
	d = d.with(set.Tiles())
	entries, err := d.weighed(env)
	if err != nil {
		return nil, err
	}
	s := &Summary{Lengths: []LengthTally{}, Weighted: hasWeights(entries)}
	var rollable []design.Entry
	lacks := newLackCounter(owned, env.Options)
	for _, e := range entries {
		spelled, err := speller.CanSpell(ctx, e.Word)
		if err == nil && !spelled && hasSigns(e.Word) {
			err = lacks.blame(ctx, e.Word, e.Weight)
		}
		if err != nil {
			return nil, err
		}
		spelled = spelled && hasSigns(e.Word)
		if spelled && odds {
			rollable = append(rollable, e)
		}
		s.Total.add(e.Weight, spelled)
		s.ofLength(len(e.Word.LettersWith(d.Tiles))).add(e.Weight, spelled)
	}
	s.Lacking = lacks.ranked()
	if odds {
		score, err := design.Rate(ctx, set, rollable, env.Options)
		if err != nil {
			return nil, err
		}
		s.Roll = score.Roll
	}
	return s, nil
}

func (s *Summary) ofLength(length int) *LengthTally {
	i, found := slices.BinarySearchFunc(s.Lengths, length, func(t LengthTally, n int) int { return t.Length - n })
	if !found {
		s.Lengths = slices.Insert(s.Lengths, i, LengthTally{Length: length})
	}
	return &s.Lengths[i]
}

// A lackCounter tries each unspelled word on the set with each of its letters added.
type lackCounter struct {
	set   puzzle.Layout
	rules puzzle.Puzzle
	opts  solve.Options
	turns []puzzle.Face
	with  map[puzzle.Letter]*trial
}

type trial struct {
	Lack
	speller *solve.Speller
}

func newLackCounter(set puzzle.Set, opts solve.Options) *lackCounter {
	turn := cmp.Or(set.Record, &puzzle.Puzzle{}).Turn
	turns := (&puzzle.Puzzle{Turn: turn, Alphabet: slices.Concat(turn...), Repeats: true}).Letters()
	return &lackCounter{set.Layout, puzzle.Puzzle{Tiles: set.Layout.Tiles()}, opts, turns, map[puzzle.Letter]*trial{}}
}

// face returns a letter with those that it turns into.
func (c *lackCounter) face(l puzzle.Letter) puzzle.Face {
	for _, face := range c.turns {
		if slices.Contains(face, l) {
			return face
		}
	}
	return puzzle.Face{l}
}

func (c *lackCounter) blame(ctx context.Context, word puzzle.Word, weight float64) error {
	// A word that is too long lacks a block, and every letter would be blamed alike.
	if len(c.rules.Split(word)) > len(c.set) || len(c.set) == puzzle.MaxSetBlocks {
		return nil
	}
	letters := word.LettersWith(c.rules.Tiles)
	for i, l := range letters {
		letters[i] = c.face(l)[0]
	}
	slices.Sort(letters)
	for _, l := range slices.Compact(letters) {
		if c.with[l] == nil {
			speller, err := solve.NewSpeller(ctx, slices.Concat(c.set, puzzle.Layout{{c.face(l)}}), c.opts)
			if err != nil {
				return err
			}
			c.with[l] = &trial{Lack{Letter: c.face(l).String()}, speller}
		}
		gained, err := c.with[l].speller.CanSpell(ctx, word)
		if err != nil {
			return err
		}
		if gained {
			c.with[l].Words++
			c.with[l].Weight += weight
		}
	}
	return nil
}

func (c *lackCounter) ranked() []Lack {
	lacks := []Lack{}
	for _, t := range c.with {
		if t.Words > 0 {
			lacks = append(lacks, t.Lack)
		}
	}
	slices.SortFunc(lacks, func(a, b Lack) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), b.Words-a.Words, text.Compare(a.Letter, b.Letter))
	})
	return lacks
}

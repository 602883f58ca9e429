package job

import (
	"cmp"
	"context"
	"maps"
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
	missed := entries[:0] // in place, since they may be millions
	for _, e := range entries {
		spelled, err := speller.CanSpell(ctx, e.Word)
		if err != nil {
			return nil, err
		}
		switch {
		case !hasSigns(e.Word):
			spelled = false
		case !spelled:
			missed = append(missed, e)
		case odds:
			rollable = append(rollable, e)
		}
		s.Total.add(e.Weight, spelled)
		s.ofLength(len(e.Word.LettersWith(d.Tiles))).add(e.Weight, spelled)
	}
	if s.Lacking, err = lacks(ctx, owned, missed, env.Options); err != nil {
		return nil, err
	}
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

// lacks tries each missed word on the set with each of its letters added, and ranks the letters by their gain.
func lacks(ctx context.Context, owned puzzle.Set, missed []design.Entry, opts solve.Options) (_ []Lack, err error) {
	set, rules, faceOf := owned.Layout, puzzle.Puzzle{Tiles: owned.Layout.Tiles()}, turning(owned)
	with, gains := map[puzzle.Letter]*solve.Speller{}, map[puzzle.Letter]Lack{}
	for _, e := range missed {
		// A word that is too long lacks a block, and every letter would be blamed alike.
		if len(rules.Split(e.Word)) > len(set) || len(set) == puzzle.MaxSetBlocks {
			continue
		}
		letters := e.Word.LettersWith(rules.Tiles)
		for i, l := range letters {
			letters[i] = faceOf(l)[0]
		}
		slices.Sort(letters)
		for _, l := range slices.Compact(letters) {
			if with[l] == nil {
				larger := slices.Concat(set, puzzle.Layout{{faceOf(l)}})
				if with[l], err = solve.NewSpeller(ctx, larger, opts); err != nil {
					return nil, err
				}
			}
			if gained, err := with[l].CanSpell(ctx, e.Word); err != nil {
				return nil, err
			} else if gained {
				gains[l] = Lack{faceOf(l).String(), gains[l].Words + 1, gains[l].Weight + e.Weight}
			}
		}
	}
	ranked := slices.AppendSeq([]Lack{}, maps.Values(gains))
	slices.SortFunc(ranked, func(a, b Lack) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), b.Words-a.Words, text.Compare(a.Letter, b.Letter))
	})
	return ranked, nil
}

// turning returns a function that gives a letter with those that it turns into on a set.
func turning(set puzzle.Set) func(puzzle.Letter) puzzle.Face {
	turn := cmp.Or(set.Record, &puzzle.Puzzle{}).Turn
	faces := (&puzzle.Puzzle{Turn: turn, Alphabet: slices.Concat(turn...), Repeats: true}).Letters()
	return func(l puzzle.Letter) puzzle.Face { return faceWith(faces, l) }
}

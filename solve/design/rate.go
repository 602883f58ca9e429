package design

import (
	"context"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Roll says how much of a dictionary one roll of some dice can spell.
type Roll struct {
	Words  float64      `json:"odds"` // on average over all rolls, from each word's [solve.Odds]
	Weight float64      `json:"odds_weight"`
	Sample solve.Sample `json:"sample"`
}

// Rate scores dice against a dictionary, and says what to expect of a roll. Every entry counts, even a twin.
func Rate(ctx context.Context, dice puzzle.Layout, dictionary []Entry, opts solve.Options) (Score, error) {
	speller, err := solve.NewSpeller(ctx, dice, opts.InBulk())
	if err != nil {
		return Score{}, err
	}
	score := Score{Layout: dice, Roll: &Roll{}}
	for _, e := range dictionary {
		odds, err := speller.Odds(ctx, e.Word)
		if err != nil {
			return Score{}, err
		}
		if odds.Chance > 0 {
			score.Spelled = append(score.Spelled, e.Word)
			score.Weight += e.Weight
			score.Roll.Words += odds.Chance
			score.Roll.Weight += odds.Chance * e.Weight
		}
	}
	score.Roll.Sample, err = speller.Sample(ctx, score.Spelled)
	return score, err
}

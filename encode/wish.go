package encode

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A Wish makes the last words of a puzzle with repeats optional, and bounds the weight of those left unspelled.
type Wish struct {
	Weights    []int64 // of the optional words
	MostMissed int64
	// AtMostOnce and AtLeastOnce bound the faces of each letter.
	AtMostOnce, AtLeastOnce bool
}

// Layout encodes the question "which layout meets the wish?".
func (w Wish) Layout(ctx context.Context, p *puzzle.Puzzle) (*Encoding, error) {
	required := len(p.Words) - len(w.Weights)
	if required < 0 {
		return nil, errors.New("there are more weights than words")
	}
	e, err := Layout(ctx, p, Options{Selectors: true})
	if err != nil {
		return nil, err
	}
	var missed []cnf.Lit
	for _, s := range e.Selectors {
		if s.Rule.Key == puzzle.KeyWords && s.Rule.Index >= required {
			missed = append(missed, s.Lit.Not())
		} else {
			e.Formula.Add(s.Lit)
		}
	}
	e.Formula.WeighAtMost(missed, w.Weights, w.MostMissed)
	for _, row := range e.on {
		if w.AtMostOnce {
			e.Formula.AtMostOne(row)
		}
		if w.AtLeastOnce {
			e.Formula.Add(row...)
		}
	}
	return e, nil
}

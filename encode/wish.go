package encode

import (
	"context"
	"errors"

	"github.com/blocksat/blocksat/internal/problem"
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
	x, err := problem.New(p)
	if err != nil {
		return nil, err
	}
	e, err := encodeWishing(ctx, x, AnyLayout, w.Weights, w.MostMissed)
	if err != nil {
		return nil, err
	}
	for _, row := range e.on {
		if w.AtMostOnce {
			e.Formula.AtMostOne(row)
		}
		if w.AtLeastOnce {
			e.Formula.Add(row...)
		}
	}
	return e.Encoding, nil
}

// encodeWishing makes the last words optional, and bounds the weight of those that are missed.
func encodeWishing(
	ctx context.Context, p *problem.Problem, symmetry Symmetry, weights []int64, mostMissed int64,
) (*encoder, error) {
	words, required := p.Words, len(p.Words)-len(weights)
	if required < 0 {
		return nil, errors.New("there are more weights than words")
	}
	p.Words = words[:required] // which alone the short cuts may rely on
	if p.Needed() > p.Room() {
		return nil, problem.Impossible("blocks", "the words need more faces than are blank")
	}
	e := newEncoder(p, Options{Symmetry: symmetry}, &cnf.Formula{})
	if err := e.encode(ctx); err != nil {
		return nil, err
	}
	missed := e.f.NewLits(len(weights))
	for i, lit := range missed {
		e.f.When(lit.Not(), func() { e.spellAnyWay(required+i, words[required+i]) })
	}
	e.f.WeighAtMost(missed, weights, mostMissed)
	return e, e.f.CheckSize()
}

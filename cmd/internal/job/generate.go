package job

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

// A GenerateRequest asks for puzzles from consecutive seeds, starting with that of the options.
type GenerateRequest struct {
	Rules      *puzzle.Puzzle // its words are to be included, and its "not" words kept out
	Dictionary Dictionary     // if not given, the built-in one
	// Difficulty is a ramp: each grade in turn has an equal share of the puzzles. Nil means any grade.
	Difficulty []explain.Grade
	Number     int
	// Explain fills in each puzzle's grade, score, layout and steps, which takes longer than setting it.
	Explain bool
	// Each, if not nil, takes each puzzle as soon as it is set.
	Each func(*Generated) error
}

// A GenerateResult is the new puzzles.
type GenerateResult struct {
	Verdict
	Puzzles []*Generated `json:"puzzles"`
}

// Generated is one new puzzle.
type Generated struct {
	Seed   uint64        `json:"seed"`
	Words  []string      `json:"words"`
	Grade  explain.Grade `json:"grade"`
	Score  int           `json:"score"`
	Layout Layout        `json:"layout"`
	File   string        `json:"file"`

	Sheet `json:"-"`
}

// Generate sets puzzles.
func Generate(ctx context.Context, env Env, req GenerateRequest) (*GenerateResult, error) {
	ramp, err := newGenerators(env, req)
	if err != nil {
		return nil, err
	}
	r := &GenerateResult{Verdict: solved}
	for opts := env.Options; len(r.Puzzles) < req.Number; opts.Seed++ {
		p, err := ramp[len(r.Puzzles)*len(ramp)/req.Number].Puzzle(ctx, opts)
		if err != nil {
			return nil, err
		}
		p.Title = cmp.Or(req.Rules.Title, fmt.Sprint("Letter Blocks ", opts.Seed))
		g := &Generated{Seed: opts.Seed, Words: text.Strings(p.Words), File: p.String(), Sheet: Sheet{Puzzle: p}}
		if req.Each != nil {
			if err := req.Each(g); err != nil {
				return nil, err
			}
		}
		if req.Explain {
			e, err := explain.Explain(ctx, p, 0, opts)
			if err != nil {
				return nil, err
			}
			g.Explanation, g.Grade, g.Score, g.Layout = e, e.Grade, e.Score, Layout(e.Layout)
		}
		r.Puzzles = append(r.Puzzles, g)
	}
	return r, nil
}

// Sheets returns puzzles that were explained in the order of a booklet: by grade, and then by score.
func (r *GenerateResult) Sheets() []Sheet {
	sheets := make([]Sheet, len(r.Puzzles))
	for i, g := range r.Puzzles {
		sheets[i] = g.Sheet
	}
	grades := []explain.Grade{explain.Easy, explain.Medium, explain.Hard}
	slices.SortStableFunc(sheets, func(a, b Sheet) int {
		return cmp.Or(
			slices.Index(grades, a.Explanation.Grade)-slices.Index(grades, b.Explanation.Grade),
			a.Explanation.Score-b.Explanation.Score)
	})
	return sheets
}

// newGenerators returns one for each grade of the ramp.
func newGenerators(env Env, req GenerateRequest) (ramp []*generate.Generator, err error) {
	const defaultBlocks = 4 // as in package generate
	rules, grades := req.Rules, req.Difficulty
	if len(grades) == 0 {
		grades = []explain.Grade{""}
	}
	if len(grades) > req.Number {
		return nil, puzzle.Remedy("number").Errorf("%d grades need at least as many puzzles", len(grades))
	}
	spec := generate.Spec{
		Blocks: rules.Blocks, Faces: rules.Faces, Alphabet: rules.Alphabet, Omit: rules.Omit,
		Include: rules.Words, Exclude: rules.Not,
	}
	spec.Dictionary, err = req.Dictionary.wordsUpTo(env, max(rules.Blocks, len(rules.Faces), defaultBlocks))
	if err != nil {
		return nil, err
	}
	for _, spec.Difficulty = range grades {
		generator, err := generate.New(spec)
		if err != nil {
			return nil, err
		}
		ramp = append(ramp, generator)
	}
	return ramp, nil
}

package job

import (
	"cmp"
	"context"
	"fmt"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

// A GenerateRequest asks for puzzles from consecutive seeds, starting with that of the options.
type GenerateRequest struct {
	Rules      *puzzle.Puzzle // its words are to be included
	Dictionary Dictionary     // if not given, the built-in one
	Difficulty explain.Grade
	Number     int
	// Explain fills in each puzzle's grade, layout and steps, which takes longer than setting it.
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
	Layout Layout        `json:"layout"`
	File   string        `json:"file"`

	Puzzle      *puzzle.Puzzle       `json:"-"`
	Explanation *explain.Explanation `json:"-"`
}

// Generate sets puzzles.
func Generate(ctx context.Context, env Env, req GenerateRequest) (*GenerateResult, error) {
	generator, err := newGenerator(env, req)
	if err != nil {
		return nil, err
	}
	r := &GenerateResult{Verdict: solved}
	for opts := env.Options; len(r.Puzzles) < req.Number; opts.Seed++ {
		p, err := generator.Puzzle(ctx, opts)
		if err != nil {
			return nil, err
		}
		p.Title = cmp.Or(req.Rules.Title, fmt.Sprint("Letter Blocks ", opts.Seed))
		g := &Generated{Seed: opts.Seed, Words: text.Strings(p.Words), File: p.String(), Puzzle: p}
		if req.Each != nil {
			if err := req.Each(g); err != nil {
				return nil, err
			}
		}
		if req.Explain {
			if g.Explanation, err = explain.Explain(ctx, p, 0, opts); err != nil {
				return nil, err
			}
			g.Grade, g.Layout = g.Explanation.Grade, Layout(g.Explanation.Layout)
		}
		r.Puzzles = append(r.Puzzles, g)
	}
	return r, nil
}

func newGenerator(env Env, req GenerateRequest) (*generate.Generator, error) {
	const defaultBlocks = 4
	rules := req.Rules
	spec := generate.Spec{
		Blocks: rules.Blocks, Faces: rules.Faces, Alphabet: rules.Alphabet, Omit: rules.Omit,
		Include: rules.Words, Difficulty: req.Difficulty,
	}
	if req.Dictionary.Given() {
		longest := max(rules.Blocks, len(rules.Faces), defaultBlocks)
		spec.Dictionary = []puzzle.Word{}
		err := req.Dictionary.each(env, func(entry *wordlist.Reader) error {
			if len(entry.Word().Letters()) <= longest {
				spec.Dictionary = append(spec.Dictionary, entry.Word())
			}
			return req.Dictionary.checkKept(len(spec.Dictionary))
		})
		if err != nil {
			return nil, err
		}
	}
	return generate.New(spec)
}

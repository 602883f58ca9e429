package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

// A GenerateRequest asks for puzzles from consecutive seeds, starting with that of the options.
type GenerateRequest struct {
	Rules      *puzzle.Puzzle // its words are to be included, and its "not" words kept out
	Dictionary Dictionary     // if not given, the built-in one
	// Difficulty is grades with commas between: each in turn has an equal share of the puzzles. Empty means any grade.
	Difficulty string
	Number     int
	// Vocabulary chooses among the built-in words: "simple", or "common", which is also the default.
	Vocabulary string
	// Class, if not empty, takes the place of Number: each pupil has a puzzle.
	Class []Pupil
	// Explain fills in each puzzle's grade, score, layout and steps, which takes longer than setting it.
	Explain bool
	// Each, if not nil, takes each puzzle as soon as it is set.
	Each func(*Generated) error
}

// A GenerateResult is the new puzzles.
type GenerateResult struct {
	Verdict
	Puzzles  []*Generated `json:"puzzles"`
	NextSeed uint64       `json:"next_seed"` // the first that none of the puzzles used
}

// Generated is one new puzzle.
type Generated struct {
	Seed  uint64   `json:"seed"`
	Words []string `json:"words"`
	Sheet
	File   string `json:"file"`
	Name   string `json:"name,omitempty"`    // of the pupil
	NoClue string `json:"no_clue,omitempty"` // why the name is only in the title
}

// Generate sets puzzles.
func Generate(ctx context.Context, env Env, req GenerateRequest) (*GenerateResult, error) {
	req.Number = cmp.Or(len(req.Class), req.Number)
	ramp, err := newRamp(env, req)
	if err != nil {
		return nil, err
	}
	r := &GenerateResult{Verdict: solved}
	for opts := env.Options; len(r.Puzzles) < req.Number; opts.Seed++ {
		var pupil Pupil
		if len(req.Class) > 0 {
			pupil = req.Class[len(r.Puzzles)]
		}
		g, err := ramp[len(r.Puzzles)*len(ramp)/req.Number].set(ctx, pupil, req.Rules.Title, opts)
		if err != nil {
			return nil, err
		}
		if req.Each != nil {
			if err := req.Each(g); err != nil {
				return nil, err
			}
		}
		if req.Explain {
			if err := g.explain(ctx, opts); err != nil {
				return nil, err
			}
		}
		r.Puzzles, r.NextSeed = append(r.Puzzles, g), opts.Seed+1
	}
	return r, nil
}

// Sheets returns puzzles that were explained in the order of a booklet: that of
// the class list, or else by grade and then by score.
func (r *GenerateResult) Sheets() []Sheet {
	sheets := make([]Sheet, len(r.Puzzles))
	for i, g := range r.Puzzles {
		sheets[i] = g.Sheet
	}
	if r.Puzzles[0].Name != "" {
		return sheets
	}
	grades := []explain.Grade{explain.Easy, explain.Medium, explain.Hard}
	slices.SortStableFunc(sheets, func(a, b Sheet) int {
		return cmp.Or(slices.Index(grades, a.Grade)-slices.Index(grades, b.Grade), a.Score-b.Score)
	})
	return sheets
}

// A setter sets the puzzles of one grade.
type setter struct {
	spec  generate.Spec
	plain *generate.Generator // with no pupil's name
}

// set sets the puzzle of a seed, with the pupil's name as a clue if there is one and it can be.
func (s setter) set(ctx context.Context, pupil Pupil, title string, opts solve.Options) (g *Generated, err error) {
	g = &Generated{Seed: opts.Seed, Name: pupil.Name}
	if pupil.Name != "" {
		g.Puzzle, err = pupil.puzzle(ctx, s.spec, opts)
		title = strings.TrimSuffix(pupil.Name+" · "+title, " · ")
	}
	verdict, noClue := errors.AsType[*puzzle.NoSolutionError](err)
	if noClue {
		g.NoClue = cmp.Or(verdict.Reason, verdict.Error())
	}
	if pupil.Name == "" || noClue {
		g.Puzzle, err = s.plain.Puzzle(ctx, opts)
	}
	if err != nil {
		return nil, err
	}
	g.Puzzle.Title = cmp.Or(title, fmt.Sprint(Untitled, " ", opts.Seed))
	g.Words, g.File = text.Strings(g.Puzzle.Words), g.Puzzle.String()
	return g, nil
}

// newRamp returns a setter for each grade.
func newRamp(env Env, req GenerateRequest) (ramp []setter, err error) {
	rules, grades := req.Rules, strings.Fields(strings.ReplaceAll(req.Difficulty, ",", " "))
	if len(grades) == 0 {
		grades = []string{""}
	}
	if len(grades) > req.Number {
		return nil, puzzle.Remedy("number").Errorf("%d grades need at least as many puzzles", len(grades))
	}
	spec := generate.Spec{
		Blocks: rules.Blocks, Faces: rules.Faces, Alphabet: rules.Alphabet, Omit: rules.Omit,
		Include: rules.Words, Exclude: rules.Not,
	}
	spec.Dictionary, err = req.Dictionary.wordsUpTo(env, max(rules.Blocks, len(rules.Faces), longestName))
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains([]string{"", "common", "simple"}, req.Vocabulary):
		return nil, fmt.Errorf("unknown vocabulary %s; use simple or common", text.Quote(req.Vocabulary))
	case req.Vocabulary == "simple" && !req.Dictionary.Given():
		spec.Dictionary = english.Simple()
	}
	for _, grade := range grades {
		spec.Difficulty = explain.Grade(grade)
		generator, err := generate.New(spec)
		if err != nil {
			return nil, err
		}
		ramp = append(ramp, setter{spec, generator})
	}
	return ramp, nil
}

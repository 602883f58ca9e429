// Package generate sets new puzzles: made of real words, with exactly one
// layout, and with no word that could be dropped. Begin with [New].
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

// A Spec says what kind of puzzle to set. The zero value gives four cubes of English words.
type Spec struct {
	Dictionary     []puzzle.Word // nil means a built-in list of common English words
	Blocks         int           // 0 means 4
	Faces          []int         // as in a puzzle
	Alphabet, Omit []puzzle.Letter
	Include        []puzzle.Word // words that the puzzle must have, and need
	Exclude        []puzzle.Word // words that it must not have
	Difficulty     explain.Grade // empty means any
}

const defaultBlocks = 4 // as in the published puzzles

// A Generator sets puzzles of one kind. It is safe for concurrent use.
type Generator struct {
	spec    Spec
	sizes   []int
	room    int
	words   []word                // that a puzzle could use, the included ones first
	letters []puzzle.Letter       // that it could have, in order
	uses    map[puzzle.Letter]int // how many words have each
	needed  []puzzle.Letter       // by the included words
}

// New prepares the dictionary. If it plainly cannot give such a puzzle, the
// error is a *[puzzle.NoSolutionError].
func New(spec Spec) (*Generator, error) {
	switch spec.Difficulty {
	case "", explain.Easy, explain.Medium, explain.Hard:
	default:
		return nil, fmt.Errorf("unknown difficulty %s; use easy, medium or hard", text.Quote(string(spec.Difficulty)))
	}
	if spec.Blocks == 0 && len(spec.Faces) < 2 {
		spec.Blocks = defaultBlocks
	}
	frame, err := spec.frame()
	if err != nil {
		return nil, err
	}
	g := &Generator{spec: spec, sizes: frame.Sizes, room: frame.Room()}
	if err := g.stock(); err != nil {
		return nil, err
	}
	return g, nil
}

const (
	// maxTries is generous, since the rarest grade of an unusual shape can take hundreds.
	maxTries = 3000
	// hopeless is how many tries, if all leave several layouts, show that the dictionary is too thin.
	hopeless = 200
)

// Puzzle sets the puzzle that opts.Seed stands for, and has the backend confirm
// that it has one layout. If many tries give none, the error is a
// *[puzzle.NoSolutionError] that says what went wrong most often.
func (g *Generator) Puzzle(ctx context.Context, opts solve.Options) (*puzzle.Puzzle, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	if twins := g.twins(); twins != nil {
		return nil, problem.Impossible("dict",
			"no word of the dictionary has %s, so nothing tells them apart", text.Or(twins))
	}
	random := rand.New(rand.NewPCG(opts.Seed, 0))
	furthest, ambiguous := errAmbiguous, 0
	for try := 0; try < maxTries && (ambiguous < hopeless || ambiguous < try); try++ {
		p, err := g.try(ctx, random, ambiguous)
		if setback, ok := errors.AsType[setback](err); ok {
			if setback == errAmbiguous {
				ambiguous++
			} else if setback.stage > furthest.stage {
				furthest = setback
			}
			continue
		}
		if err != nil {
			return nil, err
		}
		result, err := solve.Solve(ctx, p, 2, opts)
		if err != nil {
			return nil, err
		}
		if !result.Unique() {
			return nil, errors.New("the backend finds a second layout for the new puzzle")
		}
		return p, nil
	}
	usable := text.Count(len(slices.DeleteFunc(slices.Clone(g.words), isExcluded)), "usable word")
	return nil, problem.Impossible(furthest.remedy, "with the dictionary's %s, %v", usable, furthest)
}

// A setback is the stage at which a try failed, with the settings that may get it further.
type setback struct {
	stage  int
	always string // said if no try got further
	remedy puzzle.Remedy
}

var (
	errAmbiguous = setback{0, "every try left more than one layout", "dict blocks faces"}
	errNeedless  = setback{1, "no try needed all of the included words", "include"}
	errGrade     = setback{2, "no try had that difficulty", "difficulty"}
)

func (s setback) Error() string { return s.always }

// try plants a layout, and picks words that it spells. The more tries have
// ended with several layouts, the harder it works on planting.
func (g *Generator) try(ctx context.Context, random *rand.Rand, effort int) (*puzzle.Puzzle, error) {
	d := g.newDraft(random)
	err := d.plant(ctx, effort)
	if err == nil {
		err = d.chooseWords(ctx, g.spec.Difficulty == explain.Easy)
	}
	if err := cmp.Or(d.stopped, err); err != nil {
		return nil, err
	}
	p := d.write()
	if g.spec.Difficulty != "" {
		grade, err := explain.Rate(ctx, p, solve.Options{}.InBulk())
		if err != nil {
			return nil, err
		}
		if grade != g.spec.Difficulty {
			return nil, errGrade
		}
	}
	return p, nil
}

func (d *draft) write() *puzzle.Puzzle {
	p := &puzzle.Puzzle{Blocks: len(d.Sizes), Faces: d.Sizes, Alphabet: slices.Concat(d.Faces...)}
	if d.Uniform() {
		p.Faces = p.Faces[:1]
	}
	// "No Q or Z" reads better than a list of 24 letters.
	omit := slices.DeleteFunc(puzzle.Latin(), func(l puzzle.Letter) bool { return slices.Contains(p.Alphabet, l) })
	isLatin := len(omit)+len(p.Alphabet) == len(puzzle.Latin())
	if isLatin && len(omit) > 0 && len(omit) < len(p.Alphabet)/2 {
		p.Alphabet, p.Omit = nil, omit
	}
	for _, i := range d.random.Perm(len(d.chosen)) {
		p.Words = append(p.Words, puzzle.Word(d.chosen[i].text.String()))
	}
	return p
}

type (
	letter    = problem.Letter
	placement = problem.Placement
)

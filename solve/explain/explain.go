// Package explain solves a puzzle as a person would, in steps that can be
// checked with a pencil. A SAT solver verifies that each step follows from
// just the words and facts that it cites.
package explain

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Grade is the lowest level of rules that solves a puzzle.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"   // each letter in turn has one block left
	Medium Grade = "medium" // some step looks at a whole word, block or pair
	Hard   Grade = "hard"   // some step supposes a placement
)

// A Fact says that a letter is, or is not, on a block.
type Fact struct {
	Face  puzzle.Face
	Block int
	On    bool
}

// A Step is one deduction.
type Step struct {
	Rule  string        // the name of the rule, such as "shares a word"
	Text  string        // the sentence
	Cites []puzzle.Rule // the words and rules that it uses
	Given []Fact        // the earlier facts that it uses
	// Shows is what follows. It is empty for the contradiction that ends a chain.
	Shows []Fact
	// Naming marks a step that chooses numbers for blocks that were still alike.
	Naming bool
	// Chain leads from supposing the opposite of Shows to a contradiction.
	Chain []Step
	// Grid gives, after a step that is in no chain, the blocks left for each letter.
	Grid [][]int
}

// An Explanation is the steps, and where they lead.
type Explanation struct {
	Letters []puzzle.Face // the rows of each grid
	Steps   []Step
	Grade   Grade // for several layouts, that of the forced steps
	Unique  bool
	// Layout is what the steps have placed, with the blocks numbered as [solve.Solve] does.
	Layout puzzle.Layout
	// Open has, if there are several layouts, a fact for each block that an
	// unplaced letter is on in some of them.
	Open []Fact
	// Together has, with Open, the groups of letters that share a block in every layout.
	Together []puzzle.Block
}

// supported is what the steps can reason about.
const supported = problem.NotWords | problem.KnownBlocks | problem.UnevenBlocks

// ErrUnsupported refuses a puzzle with a rule that the steps cannot use. Such a puzzle has no grade.
var ErrUnsupported = errors.New(
	`the steps use only words, "not" words and known lines, so a puzzle with another rule cannot be explained`)

// ErrRepeats refuses a puzzle with repeats. It matches [ErrUnsupported].
var ErrRepeats error = repeatsError{}

type repeatsError struct{}

func (repeatsError) Error() string {
	return "the steps rest on each letter being on one block, so a puzzle with repeats cannot be explained"
}

func (repeatsError) Unwrap() error { return ErrUnsupported }

// Explain explains a puzzle. If hint is above 0, it stops after placing that
// many letters, not counting the opening word's or known ones. If the known
// lines are all that makes the puzzle impossible, the error, a
// *[puzzle.NoSolutionError], says which of them are wrong.
func Explain(ctx context.Context, p *puzzle.Puzzle, hint int, opts solve.Options) (*Explanation, error) {
	s, err := newSession(ctx, p, opts)
	if err != nil {
		return nil, err
	}
	if s.judge, err = newJudge(ctx, s.Problem, opts); err != nil {
		return nil, err
	}
	b, grade := s.bestOpening()
	if err := s.reason(ctx, b, hint); err != nil {
		return nil, err
	}
	steps := essential(b.steps, func(st *step) bool {
		return st.places() || !s.unique && hint == 0 && st.kind != supposition
	})
	if err := s.judge.verifyAll(ctx, steps); err != nil {
		return nil, err
	}
	if !s.unique {
		grade = gradeOf(steps)
	}
	e := s.publish(steps)
	e.Grade, e.Unique = grade, s.unique
	if s.unique || s.hinted(b, hint) {
		return e, nil
	}
	for l, blocks := range s.possible {
		for block := range blocks.All() {
			if b.at[l] < 0 {
				e.Open = append(e.Open, Fact{s.Faces[l], block, true})
			}
		}
	}
	survey, err := solve.Survey(ctx, p, opts)
	e.Together = survey.Together
	return e, err
}

// Rate returns the grade of a puzzle with one layout, without the work of explaining it.
func Rate(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (Grade, error) {
	s, err := newSession(ctx, p, opts)
	if err != nil {
		return "", err
	}
	if !s.unique {
		return "", errors.New("only a puzzle with one layout has a grade")
	}
	_, grade := s.bestOpening()
	return grade, nil
}

// A session is a puzzle whose blocks have the numbers of a solved layout.
type session struct {
	*rulebook
	unique   bool
	solution problem.Placement
	possible problem.Placement // where each letter is in some layout, given the names so far
	judge    *judge
}

func newSession(ctx context.Context, source *puzzle.Puzzle, opts solve.Options) (*session, error) {
	if err := checkSupported(source); err != nil {
		return nil, err
	}
	result, err := solve.Solve(ctx, source, 2, opts)
	if errors.Is(err, puzzle.ErrNoSolution) && len(source.Known) > 0 {
		err = blameKnown(ctx, source, opts, err)
	}
	if err != nil {
		return nil, err
	}
	numbered := *source
	numbered.Blocks, numbered.Faces = len(result.Layout), nil
	for _, block := range result.Layout {
		numbered.Faces = append(numbered.Faces, len(block))
	}
	p, err := problem.New(&numbered)
	if err != nil {
		return nil, err
	}
	return &session{rulebook: newRulebook(p, nil), unique: result.Unique(), solution: p.Placement(result.Layout)}, nil
}

func checkSupported(source *puzzle.Puzzle) error {
	if source.Repeats {
		return ErrRepeats
	}
	p, err := problem.New(source)
	if err == nil && !p.Within(supported) {
		return ErrUnsupported
	}
	return err
}

// reason adds steps until all that is forced is placed, or the hint is given.
func (s *session) reason(ctx context.Context, b *board, hint int) error {
	for stale := true; !b.solved() && !s.hinted(b, hint); {
		if err := ctx.Err(); err != nil {
			return err
		}
		next := s.nextStep(b, Medium)
		if next == nil {
			if stale || s.unique {
				if err := s.findPossible(ctx, b); err != nil {
					return err
				}
				stale = false
			}
			var err error
			next, err = s.suppose(ctx, b)
			if next == nil || err != nil {
				return err
			}
		}
		if len(next.shows) == 0 {
			return fmt.Errorf("the rule %q refutes a puzzle that has a layout", next.name())
		}
		stale = stale || next.kind == naming
		b.apply(next)
	}
	return nil
}

// nextStep is the board's, or else gives a number to a block that has none.
func (s *session) nextStep(b *board, most Grade) *step {
	if next := b.next(Easy); next != nil {
		return next
	}
	if next := b.nameBlock(s.solution); next != nil || most == Easy {
		return next
	}
	return b.next(most)
}

func (s *session) hinted(b *board, hint int) bool {
	placed := 0
	for _, st := range b.steps {
		for _, f := range st.shows {
			if f.on && st.kind != opening && s.knownLine[f.letter] < 0 {
				placed++
			}
		}
	}
	return hint > 0 && placed >= hint
}

func (s *session) findPossible(ctx context.Context, b *board) (err error) {
	if !s.unique {
		s.possible, err = s.judge.possible(ctx, b)
		return err
	}
	s.possible = slices.Clone(s.solution)
	for l, home := range s.solution {
		if twins := b.twins(home.First()); twins != 0 {
			s.possible[l] = twins
		}
	}
	return nil
}

func gradeOf(steps []*step) Grade {
	grade := Easy
	for _, st := range steps {
		switch st.kind {
		case supposition:
			return Hard
		case wordNeedsBlock, pairTakesPair, blockNeedsLetters, notWord:
			grade = Medium
		default:
		}
	}
	return grade
}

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

// supported is what the steps can reason about.
const supported = problem.NotWords | problem.KnownBlocks | problem.UnevenBlocks

// ErrUnsupported is behind the refusal of a puzzle with a rule that the steps cannot use. Such a puzzle has no grade.
var ErrUnsupported = errors.New("cannot be explained")

// Explain explains a puzzle. If hint is above 0, it stops once it has placed
// that many letters beyond the known lines or, with none, the opening. If the known
// lines are all that makes the puzzle impossible, the error is a *[KnownError].
func Explain(ctx context.Context, p *puzzle.Puzzle, hint int, opts solve.Options) (*Explanation, error) {
	return Reach(ctx, p, Goal{Letters: hint}, opts)
}

// Reach is [Explain] for any goal. If ctx ends once the steps have begun, it returns those so far with the error.
func Reach(ctx context.Context, p *puzzle.Puzzle, g Goal, opts solve.Options) (*Explanation, error) {
	s, err := newSession(ctx, p, g.Layout, opts)
	if err != nil {
		return nil, err
	}
	opened := s.best(s.openings())
	start, err := s.start(g, opened.start)
	if err != nil {
		return nil, err
	}
	b, n := newBoard(s.rulebook, start), narrator{board: newBoard(s.rulebook), labels: map[fact]string{}}
	e := &Explanation{Letters: s.Faces, Steps: []Step{}, Open: []Fact{}, Unique: s.unique}
	if s.unique {
		e.Grade = opened.grade
	}
	d := &draft{session: s, result: e, goal: g, board: b, narrator: n}
	err = d.reason(ctx)
	steps := essential(b.steps[:d.verified], d.wants)
	shown := d.beforeNudge(steps)
	d.publish(shown)
	if err != nil {
		return e, err
	}
	if len(shown) < len(steps) {
		e.Next = n.pointTo(steps[len(shown)])
	}
	e.Advice = s.advice(start, steps)
	if !s.unique {
		e.Grade = gradeOf(steps)
	}
	if s.unique && g.letters() == 0 {
		e.Score = scoreOf(steps)
	} else if !g.reached(b) {
		isWrong := func(f fact) bool { return !d.possible[f.letter].Has(f.block) }
		e.Open = n.publicFacts(slices.DeleteFunc(b.options(), isWrong))
		if !s.unique && len(g.Marks) == 0 {
			e.Together, err = d.groups(ctx)
		}
	}
	return e, err
}

// Rate returns the grade of a puzzle with one layout, without the work of explaining it.
func Rate(ctx context.Context, p *puzzle.Puzzle, opts solve.Options) (Grade, error) {
	s, err := newSession(ctx, p, nil, opts)
	if err != nil {
		return "", err
	}
	if !s.unique {
		return "", errors.New("only a puzzle with one layout has a grade")
	}
	return s.best(s.openings()).grade, nil
}

// A session is a puzzle whose blocks have the numbers of a solved layout.
type session struct {
	*rulebook
	unique   bool
	solution problem.Placement
	together []puzzle.Block // the letters that share a block in every layout; nil if not known
	opts     solve.Options
}

// newSession numbers the blocks as a layout does or, if that is nil, as the solver does.
func newSession(
	ctx context.Context, source *puzzle.Puzzle, layout puzzle.Layout, opts solve.Options,
) (*session, error) {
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
	if layout == nil {
		layout = result.Layout
	} else if err := source.Check(layout); err != nil {
		return nil, err
	}
	numbered := *source
	numbered.Blocks, numbered.Faces = len(layout), each(layout, func(block puzzle.Block) int { return len(block) })
	p, err := problem.New(&numbered)
	if err != nil {
		return nil, err
	}
	rules := newRulebook(p, source.Rules())
	s := &session{rulebook: rules, opts: opts, unique: result.Unique(), solution: p.Placement(layout)}
	if s.unique {
		s.together = layout
	}
	return s, nil
}

func checkSupported(source *puzzle.Puzzle) error {
	if source.Repeats {
		return fmt.Errorf("the steps rest on each letter being on one block, so a puzzle with repeats %w",
			ErrUnsupported)
	}
	p, err := problem.New(source)
	if err == nil && !p.Within(supported) {
		return fmt.Errorf(`the steps use only words, "not" words and known lines, so a puzzle with another rule %w, `+
			`nor one with a word that splits into tiles in several ways; [Qu]IT in a word insists on the tile`,
			ErrUnsupported)
	}
	return err
}

// reason adds steps until all that is forced is placed, or the hint is given.
func (d *draft) reason(ctx context.Context) (err error) {
	b := d.board
	for !b.solved() && !d.goal.reached(b) {
		if err := ctx.Err(); err != nil {
			return err
		}
		next := d.nextStep(b, Medium)
		if next == nil {
			if err := d.report(ctx); err != nil {
				return err
			}
			next, err = d.hardStep(ctx)
			if next == nil || err != nil {
				return err
			}
		}
		if next.fails() {
			return fmt.Errorf("the rule %q refutes a puzzle that has a layout", next.name())
		}
		if d.unique || next.kind == naming {
			d.possible = nil
		}
		b.apply(next)
	}
	return d.verify(ctx)
}

// nextStep is the board's, or else gives a number to a block that has none.
func (s *session) nextStep(b *board, most Grade) *deduction {
	if next := b.next(Easy); next != nil {
		return next
	}
	if next := b.nameBlock(s.solution); next != nil || most == Easy {
		return next
	}
	return b.next(most)
}

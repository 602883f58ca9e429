package design

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Result is the smallest layout found, and how small one could be.
type Result struct {
	Layout  puzzle.Layout
	AtLeast int    // fewer blocks are proved impossible
	Proof   string // of that, in a few words
	Stopped error  // why the search ended early, if it did
}

// Optimal reports whether the layout is proved to have the fewest blocks.
func (r Result) Optimal() bool { return len(r.Layout) == r.AtLeast }

// Fewest finds the fewest blocks that meet the puzzle's rules, whatever its
// Blocks says. It tells progress, if not nil, of each smaller layout. If no
// number of blocks will do, the error is a *[puzzle.NoSolutionError]. The proof
// can take very long, unless ctx or [solve.Options.Patience] ends it.
//
// A design usually lets a letter be on several faces, as EMMA needs, but
// [puzzle.Parse] reads a puzzle to solve, where it may not. So set p.Repeats,
// or read the puzzle with [puzzle.ReadOptions.Design], as the example does.
func Fewest(ctx context.Context, p *puzzle.Puzzle, opts solve.Options, progress func(Result)) (Result, error) {
	e, err := newEngine(opts)
	if err != nil {
		return Result{}, err
	}
	if len(p.Faces) > 1 {
		return Result{}, fmt.Errorf("faces gives %d sizes, which fixes the number of blocks", len(p.Faces))
	}
	s := &shrinker{puzzle: p, opts: opts, engine: e, progress: progress}
	err = s.count()
	switch {
	case err != nil:
	case s.whole.Within(problem.Growable):
		err = s.shrink(ctx)
	default:
		err = s.tryEverySize(ctx)
	}
	if s.Layout != nil {
		s.Stopped, err = err, nil
	}
	return s.Result, err
}

type shrinker struct {
	Result
	puzzle   *puzzle.Puzzle
	opts     solve.Options
	engine   *engine.Engine
	progress func(Result)
	whole    *problem.Problem // on the most blocks
}

func withBlocks(p *puzzle.Puzzle, blocks int) *puzzle.Puzzle {
	sized := *p
	sized.Blocks = blocks
	return &sized
}

func (s *shrinker) found(layout puzzle.Layout) {
	s.Layout = layout
	if s.progress != nil {
		s.progress(s.Result)
	}
}

func (s *shrinker) refuted(p *problem.Problem) {
	method := "complete search"
	if s.engine.DecidesBySAT(p) {
		method = "SAT"
	}
	blocks := len(p.Sizes)
	s.AtLeast, s.Proof = blocks+1, fmt.Sprintf("%s shows that %d cannot do", method, blocks)
}

// ruledOut takes the verdict, with its plain reason, that so many blocks cannot do.
func (s *shrinker) ruledOut(blocks int, verdict *puzzle.NoSolutionError) {
	s.AtLeast, s.Proof = blocks+1, fmt.Sprintf("on %d, %s", blocks, verdict.Reason)
}

var errTooManyBlocks = fmt.Errorf("the words need more than the limit of %d blocks", puzzle.MaxBlocks)

// count sets the bound that counting gives.
func (s *shrinker) count() error {
	p, err := problem.New(withBlocks(s.puzzle, puzzle.MaxBlocks))
	if err != nil {
		return err
	}
	if err := p.Contradiction(); err != nil {
		return err
	}
	s.whole = p
	s.AtLeast, s.Proof = 1, "there must be one"
	raise := func(blocks int, proof string) {
		if blocks > s.AtLeast {
			s.AtLeast, s.Proof = blocks, proof
		}
	}
	if w, blocks := p.Widest(); blocks > 0 {
		raise(blocks, fmt.Sprintf("%s needs %d", s.puzzle.Words[w], blocks))
	}
	raise(len(p.Known), fmt.Sprintf("%d are known", len(p.Known)))
	needed, faces := p.Needed(), p.Sizes[0]
	raise((needed+faces-1)/faces,
		fmt.Sprintf("the letters need at least %d faces, and a block has %d", needed, faces))
	if s.AtLeast > puzzle.MaxBlocks {
		return errTooManyBlocks
	}
	return nil
}

// shrink relies on this: if some number of blocks cannot do, no smaller one can.
func (s *shrinker) shrink(ctx context.Context) error {
	err := s.guess(ctx)
	if err == nil && s.Layout == nil {
		err = s.ascend(ctx)
	}
	if err == nil {
		err = s.descend(ctx)
	}
	return err
}

// guess looks for any layout, with ever more room and then with more work.
func (s *shrinker) guess(ctx context.Context) error {
	for _, effort := range []int64{1, 8} {
		for extra, blocks := 0, 0; blocks < puzzle.MaxBlocks; extra = max(1, 2*extra) {
			blocks = min(s.AtLeast+extra, puzzle.MaxBlocks)
			gate, err := answer.NewGate(withBlocks(s.puzzle, blocks))
			if errors.Is(err, puzzle.ErrNoSolution) { // more blocks allow more splits
				continue
			}
			if err != nil {
				return err
			}
			work := effort * engine.QuickWork(gate.Problem)
			if on := search.Guess(ctx, gate.Problem, nil, s.opts.Seed, work); on != nil {
				layout, err := gate.PassTrimmed(gate.Layout(on))
				if err == nil {
					s.engine.CreditLocalSearch()
					s.found(layout)
				}
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

// descend takes away one block after another.
func (s *shrinker) descend(ctx context.Context) error {
	for !s.Optimal() {
		gate, err := answer.NewGate(withBlocks(s.puzzle, len(s.Layout)-1))
		if verdict, ok := errors.AsType[*puzzle.NoSolutionError](err); ok {
			s.ruledOut(len(s.Layout)-1, verdict)
			return nil
		}
		if err != nil {
			return err
		}
		var near problem.Placement
		if gate.Repeats {
			fullest := slices.SortedStableFunc(slices.Values(s.Layout), func(a, b puzzle.Block) int {
				return len(slices.Concat(b...)) - len(slices.Concat(a...))
			})
			near = gate.Placement(fullest[:len(fullest)-1])
		}
		layout, err := decide(ctx, s.engine, gate, near, s.opts)
		switch {
		case errors.Is(err, puzzle.ErrNoSolution):
			s.refuted(gate.Problem)
		case err != nil:
			return err
		default:
			s.found(layout)
		}
	}
	return nil
}

// ascend is for rules that local search could not meet, and perhaps nothing can.
func (s *shrinker) ascend(ctx context.Context) error {
	for s.AtLeast <= puzzle.MaxBlocks {
		sized := withBlocks(s.puzzle, s.AtLeast)
		layout, err := Layout(ctx, sized, s.opts)
		if err == nil {
			s.found(layout)
		}
		if !errors.Is(err, puzzle.ErrNoSolution) {
			return err
		}
		if err := s.refuteForAll(ctx, sized); err != nil {
			return err
		}
		numbered, err := problem.New(sized)
		if err != nil {
			return err
		}
		s.refuted(numbered)
	}
	return errTooManyBlocks
}

// refuteForAll returns a NoSolutionError if the rules that conflict on these
// blocks also conflict on as many as could ever help them.
func (s *shrinker) refuteForAll(ctx context.Context, sized *puzzle.Puzzle) error {
	rules, err := solve.Conflict(ctx, sized, s.opts)
	if err != nil {
		return err
	}
	core, err := problem.New(withBlocks(sized.Only(rules), puzzle.MaxBlocks))
	if err != nil {
		return err
	}
	// On fewer blocks the alphabet might not all be placed, which would be another puzzle.
	enough := max(enoughBlocks(core), sized.Blocks)
	if enough > puzzle.MaxBlocks {
		return nil
	}
	_, err = solve.Solve(ctx, withBlocks(core.Puzzle, enough), 1, s.opts)
	if !errors.Is(err, puzzle.ErrNoSolution) {
		return err
	}
	names := make([]string, len(rules))
	for i, r := range rules {
		names[i] = sized.Describe(r)
	}
	return &puzzle.NoSolutionError{Reason: "on any number of blocks, these cannot all hold: " + text.And(names)}
}

// enoughBlocks returns a number of blocks past which more never help. One block
// for each letter of each word is such a number. So is this: a "not" word of n
// letters fails for a few letters that are on fewer than n blocks; keep those
// blocks and the known ones, and give all other letters blocks of their own.
func enoughBlocks(p *problem.Problem) int {
	if !p.Repeats {
		return len(p.Faces)
	}
	separate, confined := 0, p.Needed()
	for _, word := range p.Words {
		separate += len(word)
	}
	for _, word := range p.Forbidden() {
		confined += len(word) - 1
	}
	return len(p.Known) + p.SplitFaces() + min(separate, confined)
}

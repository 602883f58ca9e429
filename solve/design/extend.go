package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/search"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// An Extension is owned blocks with what had to be added. Its Layout starts
// with them, face for face, and its AtLeast counts them too.
type Extension struct {
	Result
	NewFaces     int
	AtLeastFaces int // on so many blocks, fewer new faces are proved impossible
}

// Extend keeps the owned blocks as they are, adds the fewest blocks, and then
// paints the fewest faces, to meet the puzzle's rules. Only a face that owned
// has as a blank can be painted. If the puzzle gives a number of blocks, that
// is the total. Owned faces may break its alphabet and its rule on repeats.
//
// [solve.Options.Patience] goes by the clock here, and a proof about faces gets
// a sixth of it. Extend tells progress, if not nil, of each better layout. If
// there is no layout, the error is a *[puzzle.NoSolutionError].
func Extend(
	ctx context.Context, p *puzzle.Puzzle, owned puzzle.Layout, opts solve.Options, progress func(Extension),
) (Extension, error) {
	set, err := newOwnedSet(p, owned)
	if err != nil {
		return Extension{}, err
	}
	s, err := newExtender(set, opts, progress)
	if err == nil {
		err = s.findAny(ctx)
	}
	if err != nil {
		return Extension{}, err
	}
	s.Stopped = s.improve(ctx)
	return s.Extension, nil
}

type extender struct {
	Extension
	set      *ownedSet
	engine   *engine.Engine
	seed     uint64
	patience time.Duration
	progress func(Extension)

	enough       int // blocks, past which more cannot help
	countedFaces int // new ones that any number of blocks needs
}

func newExtender(set *ownedSet, opts solve.Options, progress func(Extension)) (*extender, error) {
	e, err := newEngine(opts)
	if err != nil {
		return nil, err
	}
	s := &extender{set: set, engine: e, seed: opts.Seed, patience: opts.Patience, progress: progress}
	return s, s.count()
}

// count sets the bounds that counting gives.
func (s *extender) count() error {
	owned := len(s.set.blocks)
	// The bounds must hold for every split that some number of blocks allows.
	x, err := problem.NewExtension(s.set.unmet, s.set.grown(max(owned, cmp.Or(s.set.fixed, puzzle.MaxBlocks))))
	if err != nil {
		return err
	}
	widest, width := x.Widest()
	if width > puzzle.MaxBlocks {
		return errTooManyBlocks
	}
	_, s.countedFaces = x.Lacking()
	s.enough = owned + len(x.Known) + x.SplitFaces()
	for w, short := range search.Shortages(x.Words, x.Painted) {
		s.countedFaces = max(s.countedFaces, short)
		s.enough += len(x.Words[w])
	}

	s.AtLeast, s.Proof = owned, "none is added"
	if s.set.fixed > 0 {
		s.AtLeast, s.Proof, s.enough = s.set.fixed, "the puzzle says so", s.set.fixed
		return s.obstacle(x)
	}
	if width > owned {
		s.AtLeast, s.Proof = width, fmt.Sprintf("%s needs %d", x.Puzzle.Words[widest], width)
	}
	size := s.set.rules.Sizes()[0]
	blanks := x.BlankFaces() - size*(len(x.Blocks)-owned)
	if needed := owned + (s.countedFaces-blanks+size-1)/size; needed > s.AtLeast {
		s.AtLeast, s.Proof = needed, s.shortageOfFaces(blanks)
	}
	if s.AtLeast > puzzle.MaxBlocks {
		return errTooManyBlocks
	}
	return nil
}

func (s *extender) shortageOfFaces(blanks int) string {
	return fmt.Sprintf("the words need at least %s, and the set has %s",
		text.Count(s.countedFaces, "new face"), text.Count(blanks, "blank"))
}

// obstacle returns a plain reason why a fixed number of blocks cannot do, if there is one.
func (s *extender) obstacle(x *problem.Extension) error {
	if w := x.Longest(); w >= 0 && len(x.Words[w]) > len(x.Blocks) {
		return problem.Impossible("blocks", "%s needs %d blocks, and the puzzle has %d",
			x.Puzzle.Words[w], len(x.Words[w]), len(x.Blocks))
	}
	if s.countedFaces > x.BlankFaces() {
		return problem.Impossible("blocks", "%s", s.shortageOfFaces(x.BlankFaces()))
	}
	return nil
}

// findAny guesses with ever more blocks, and leaves the last word to the backend.
func (s *extender) findAny(ctx context.Context) error {
	most := min(s.enough, puzzle.MaxBlocks)
	for extra, blocks := 0, 0; blocks < most; extra = max(1, 2*extra) {
		blocks = min(s.AtLeast+extra, most)
		if found, err := s.try(ctx, blocks, anyFaces, s.guess); found || err != nil {
			return err
		}
	}
	found, err := s.try(ctx, most, anyFaces, s.decide)
	switch {
	case found || err != nil:
		return err
	case s.set.fixed > 0:
		return problem.Impossible("blocks", "no way of painting the blank faces of %s meets the rules",
			text.Count(most, "block"))
	case s.enough > most:
		return errTooManyBlocks
	}
	return problem.Impossible("", "no number of added blocks meets the rules")
}

// improve settles the blocks and then the faces. Quick guesses come before each
// long search, so that the best so far is good whenever the search is stopped.
func (s *extender) improve(ctx context.Context) error {
	for settled := false; !settled; {
		if err := errors.Join(s.fewerBlocks(ctx, s.guess), s.fewerFaces(ctx, s.guess)); err != nil {
			return err
		}
		if s.Optimal() {
			break
		}
		blocks := len(s.Layout) - 1
		found, err := s.try(ctx, blocks, anyFaces, s.decide)
		if errors.Is(err, solve.ErrOutOfPatience) {
			return cmp.Or(s.settleFaces(ctx), err)
		}
		if err != nil {
			return err
		}
		if !found {
			s.AtLeast, s.Proof = blocks+1, fmt.Sprintf("SAT shows that %d cannot do", blocks)
		}
		settled = !found
	}
	return s.settleFaces(ctx)
}

func (s *extender) settleFaces(ctx context.Context) error {
	err := s.fewerFaces(ctx, s.decide)
	if err == nil {
		s.AtLeastFaces = s.NewFaces
	}
	return err
}

func (s *extender) fewerBlocks(ctx context.Context, ask method) (err error) {
	for found := true; found && !s.Optimal(); {
		found, err = s.try(ctx, len(s.Layout)-1, anyFaces, ask)
	}
	return err
}

func (s *extender) fewerFaces(ctx context.Context, ask method) (err error) {
	for found := true; found && s.NewFaces > s.AtLeastFaces; {
		found, err = s.try(ctx, len(s.Layout), s.NewFaces-1, ask)
	}
	return err
}

const anyFaces = puzzle.MaxBlocks * puzzle.MaxFaces

// A method returns a placement with at most so many new faces, or nil.
type method func(ctx context.Context, x *problem.Extension, mostNew int) (problem.Placement, error)

// try keeps the layout that a method finds, once the checker has passed it.
func (s *extender) try(ctx context.Context, blocks, mostNew int, ask method) (found bool, err error) {
	x, err := problem.NewExtension(s.set.unmet, s.set.grown(blocks))
	if err != nil {
		return false, err
	}
	on, err := ask(ctx, x, mostNew)
	if on == nil {
		return false, err
	}
	on = search.TrimNew(x, on)
	layout := x.Paint(on)
	if err := s.set.check(layout); err != nil {
		return false, err
	}
	faces := len(s.set.newFaces(layout))
	if faces > mostNew {
		return false, fmt.Errorf("the solver's layout has %d new faces, not %d", faces, mostNew)
	}
	s.Layout, s.NewFaces, s.AtLeastFaces = layout, faces, s.countedFaces
	if s.progress != nil {
		s.progress(s.Extension)
	}
	return true, nil
}

func (s *extender) guess(ctx context.Context, x *problem.Extension, mostNew int) (problem.Placement, error) {
	on := search.Extend(ctx, x, x.Read(s.Layout), mostNew, s.seed, engine.QuickWork(x.Problem))
	if on != nil {
		s.engine.CreditLocalSearch()
	}
	return on, nil
}

// sideShare divides the patience for proofs about faces, which matter less than those about blocks.
const sideShare = 6

// within ends a context when a patience, if there is one, runs out.
func within(ctx context.Context, patience time.Duration) (context.Context, context.CancelFunc) {
	if patience <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, patience, solve.ErrOutOfPatience)
}

// causeOf tells an end of patience from the caller's own deadline.
func causeOf(ctx context.Context, err error) error {
	if err != nil && errors.Is(context.Cause(ctx), solve.ErrOutOfPatience) {
		return solve.ErrOutOfPatience
	}
	return err
}

// decide returns nil and no error only if SAT proves that there is no placement.
// So that timing does not choose the layout, SAT's counts only once local search has done its work.
func (s *extender) decide(ctx context.Context, x *problem.Extension, mostNew int) (problem.Placement, error) {
	const rounds = 9 // of local search, each twice as long as the last: a few seconds for thirty phrases
	patience := s.patience
	if mostNew != anyFaces {
		patience /= sideShare
	}
	proving, stopProving := within(ctx, patience)
	defer stopProving()
	guessing, stopGuessing := context.WithCancel(ctx)
	defer stopGuessing()

	var exact puzzle.Layout
	var err error
	// A second call waits for the first.
	prove := sync.OnceFunc(func() {
		exact, err = s.engine.Extend(proving, s.set.unmet, encode.Extension{Blocks: x.Blocks, MostNew: mostNew})
		if errors.Is(err, puzzle.ErrNoSolution) { // the splits that fit these blocks need too many faces
			err = nil
		}
		if exact == nil && err == nil {
			stopGuessing()
		}
	})
	if s.engine.CanStop() && sideBySide {
		go prove()
	}
	for round := range rounds {
		work := min(engine.QuickWork(x.Problem)<<round, mostGuessWork)
		if on := search.Extend(guessing, x, x.Read(s.Layout), mostNew, s.seed+1+uint64(round), work); on != nil {
			stopProving()
			prove()
			return on, nil
		}
	}
	prove()
	if exact == nil {
		return nil, causeOf(proving, err)
	}
	return x.Read(exact), nil
}

const mostGuessWork = 1e9 // in one round, so that a long list ends too: about a second

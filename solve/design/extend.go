package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/search"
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
// With a Patience in opts, a proof about faces gets only a few seconds' work.
// Extend tells progress, if not nil, of each better layout. If
// there is no layout, the error is a *[puzzle.NoSolutionError].
func Extend(
	ctx context.Context, p *puzzle.Puzzle, owned puzzle.Layout, opts solve.Options, progress func(Extension),
) (Extension, error) {
	s, err := startOwned(ctx, p, owned, opts, progress)
	if err != nil {
		return Extension{}, err
	}
	s.Stopped = s.descend(ctx)
	return s.Extension, nil
}

// countOwned sets the bounds that counting gives.
func (s *shrinker) countOwned() error {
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
	blanks := x.BlankFaces() - size*(len(x.Owned)-owned)
	if needed := owned + (s.countedFaces-blanks+size-1)/size; needed > s.AtLeast {
		s.AtLeast, s.Proof = needed, s.shortageOfFaces(blanks)
	}
	if s.AtLeast > puzzle.MaxBlocks {
		return errTooManyBlocks
	}
	return nil
}

func (s *shrinker) shortageOfFaces(blanks int) string {
	return fmt.Sprintf("the words need at least %s, and the set has %s",
		text.Count(s.countedFaces, "new face"), text.Count(blanks, "blank"))
}

// obstacle returns a plain reason why a fixed number of blocks cannot do, if there is one.
func (s *shrinker) obstacle(x *problem.Problem) error {
	if w := x.Longest(); w >= 0 && len(x.Words[w]) > len(x.Owned) {
		return problem.Impossible("blocks", "%s needs %d blocks, and the puzzle has %d",
			x.Puzzle.Words[w], len(x.Words[w]), len(x.Owned))
	}
	if s.countedFaces > x.BlankFaces() {
		return problem.Impossible("blocks", "%s", s.shortageOfFaces(x.BlankFaces()))
	}
	return nil
}

// startOwned finds any layout: it guesses with ever more blocks, and leaves the last word to the backend.
func startOwned(
	ctx context.Context, p *puzzle.Puzzle, owned puzzle.Layout, opts solve.Options, progress func(Extension),
) (*shrinker, error) {
	s, err := newShrinker(p, opts, progress)
	if err == nil {
		s.set, err = newOwnedSet(p, owned)
	}
	if err == nil {
		err = s.countOwned()
	}
	if err == nil {
		err = s.guess(ctx)
	}
	if err != nil || s.Layout != nil {
		return s, err
	}
	most := min(s.enough, puzzle.MaxBlocks)
	switch err := s.try(ctx, most, anyFaces, s.prove); {
	case !errors.Is(err, puzzle.ErrNoSolution):
		return s, err
	case s.set.fixed > 0:
		return nil, problem.Impossible("blocks", "no way of painting the blank faces of %s meets the rules",
			text.Count(most, "block"))
	case s.enough > most:
		return nil, errTooManyBlocks
	}
	return nil, problem.Impossible("", "no number of added blocks meets the rules")
}

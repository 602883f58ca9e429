package design

import (
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// An ownedSet is blocks that exist already, and a puzzle that they are to meet.
type ownedSet struct {
	blocks puzzle.Layout  // with the puzzle's turns
	rules  *puzzle.Puzzle // with the set's tiles
	// unmet is the rules but for those that the blocks meet, which painting cannot undo.
	unmet *puzzle.Puzzle
	// fixed is how many blocks there must be in the end, or 0.
	fixed int
}

func newOwnedSet(p *puzzle.Puzzle, blocks puzzle.Layout) (*ownedSet, error) {
	if err := blocks.Validate(); err != nil {
		return nil, err
	}
	rules := *p
	rules.Tiles = problem.Distinct(slices.Concat(p.Tiles, blocks.Tiles()))
	s := &ownedSet{rules: &rules, fixed: p.Blocks}
	if len(p.Faces) > 1 {
		s.fixed = len(p.Faces)
	}
	if s.fixed > 0 && s.fixed < len(blocks) {
		return nil, puzzle.Remedy("blocks").Errorf("the puzzle has %s, but the set has %d already",
			text.Count(s.fixed, "block"), len(blocks))
	}
	rules.Blocks = max(s.fixed, len(blocks))
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := refuseUnless(&rules, problem.Growable, "an owned set"); err != nil {
		return nil, err
	}
	s.blocks = turned(blocks, p.Turn)
	return s, s.findUnmet()
}

// turned lets each face show what the groups turn its letters into.
func turned(blocks puzzle.Layout, groups []puzzle.Face) puzzle.Layout {
	joined := (&puzzle.Puzzle{Turn: groups, Repeats: true}).Letters()
	result := make(puzzle.Layout, len(blocks))
	for b, block := range blocks {
		for _, face := range block {
			whole := slices.Clone(face)
			isPainted := func(l puzzle.Letter) bool { return slices.Contains(face, l) }
			for _, group := range joined {
				if slices.ContainsFunc(group, isPainted) {
					whole = append(whole, slices.DeleteFunc(slices.Clone(group), isPainted)...)
				}
			}
			result[b] = append(result[b], whole)
		}
	}
	return result
}

func (s *ownedSet) findUnmet() error {
	violations, err := broken(s.rules, s.blocks)
	if err != nil {
		return err
	}
	unmet := *s.rules
	unmet.Words, unmet.Known = nil, nil
	for _, v := range violations {
		switch v.Rule.Key {
		case puzzle.KeyWords:
			unmet.Words = append(unmet.Words, s.rules.Words[v.Rule.Index])
		case puzzle.KeyKnown:
			unmet.Known = s.rules.Known
		case puzzle.KeyNot:
			return problem.Impossible("", `the set already spells %s, which is a "not" word`, s.rules.Not[v.Rule.Index])
		}
	}
	s.unmet = &unmet

	// The set may repeat letters, whatever the rule for new faces.
	roomy := unmet
	roomy.Blocks, roomy.Faces, roomy.Repeats = puzzle.MaxBlocks, []int{puzzle.MaxFaces}, true
	p, err := problem.New(&roomy)
	if err != nil {
		return err
	}
	return p.Contradiction()
}

// broken has the checker judge words, "not" words and known blocks. The other
// rules say what may be painted, which it is too late to ask of owned faces.
func broken(p *puzzle.Puzzle, layout puzzle.Layout) ([]puzzle.Violation, error) {
	sized := *p
	sized.Blocks, sized.Faces = len(layout), nil
	checker, err := puzzle.NewChecker(&sized)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(checker.Check(layout), func(v puzzle.Violation) bool {
		return slices.Contains([]puzzle.Key{
			puzzle.KeyFaces, puzzle.KeyTurn, puzzle.KeyAlphabet, puzzle.KeyRepeats,
		}, v.Rule.Key)
	}), nil
}

// grown returns the owned blocks, and blank ones up to the total.
func (s *ownedSet) grown(total int) puzzle.Layout {
	sizes := withBlocks(s.rules, total).Sizes()
	blocks := slices.Clone(s.blocks)
	for _, size := range sizes[len(blocks):total] {
		blocks = append(blocks, make(puzzle.Block, size))
	}
	return blocks
}

// newFaces returns the faces of a layout that are not the owned ones.
func (s *ownedSet) newFaces(layout puzzle.Layout) (faces []puzzle.Face) {
	for b, block := range layout {
		for f, face := range block {
			if len(face) > 0 && (b >= len(s.blocks) || len(s.blocks[b][f]) == 0) {
				faces = append(faces, face)
			}
		}
	}
	return faces
}

// check returns an error unless a layout meets the rules, and its new faces are allowed.
func (s *ownedSet) check(layout puzzle.Layout, mostNew int) error {
	violations, err := broken(s.rules, layout)
	if err != nil {
		return err
	}
	if len(violations) > 0 {
		return fmt.Errorf("the checker refuses the solver's layout: %s", violations[0].Reason.String())
	}
	allowed, all := s.rules.Allowed(), slices.Concat(slices.Concat(layout...)...)
	isAllowed := func(l puzzle.Letter) bool { return allowed == nil || slices.Contains(allowed, l) }
	fresh := s.newFaces(layout)
	if len(fresh) > mostNew {
		return fmt.Errorf("the solver's layout has %d new faces, not %d", len(fresh), mostNew)
	}
	for _, face := range fresh {
		if !slices.ContainsFunc(face, isAllowed) {
			return errors.New("the solver's layout has a new face outside the alphabet")
		}
		if !s.rules.Repeats && slices.Contains(all[slices.Index(all, face[0])+1:], face[0]) {
			return errors.New("the solver's layout repeats a letter on a new face")
		}
	}
	return nil
}

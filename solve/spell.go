package solve

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Speller answers, word after word, whether one set of blocks can spell it.
// It serves one goroutine at a time.
type Speller struct {
	set     puzzle.Layout
	tiles   []puzzle.Letter
	spell   engine.SpellFunc
	letters []puzzle.Letter
	engine  *engine.Engine
	// shown is the letters that the backend knows wild faces to show. It is nil if there are no such faces.
	shown map[puzzle.Letter]bool
}

// NewSpeller prepares a set, which must not change afterwards.
func NewSpeller(ctx context.Context, set puzzle.Layout, opts Options) (*Speller, error) {
	e, err := opts.Engine()
	if err != nil {
		return nil, err
	}
	if err := set.Validate(); err != nil {
		return nil, err
	}
	s := &Speller{set: set, tiles: set.Tiles(), engine: e}
	if set.HasWild() {
		s.shown = map[puzzle.Letter]bool{}
	}
	if s.spell, err = e.Speller(ctx, set); err != nil {
		return nil, err
	}
	return s, nil
}

// showLetters has wild faces turn to any new letters of the word in hand.
func (s *Speller) showLetters(ctx context.Context) error {
	if s.shown == nil || !slices.ContainsFunc(s.letters, func(l puzzle.Letter) bool { return !s.shown[l] }) {
		return nil
	}
	if len(s.shown) > puzzle.MaxLetters/2 {
		clear(s.shown) // a dictionary may have more letters than a set can
	}
	for _, l := range s.letters {
		s.shown[l] = true
	}
	spell, err := s.engine.Speller(ctx, s.set.Showing(slices.Sorted(maps.Keys(s.shown))))
	if s.spell = spell; err != nil {
		clear(s.shown)
	}
	return err
}

// Spell returns the faces that show a word, or nil if the set cannot spell it.
func (s *Speller) Spell(ctx context.Context, w puzzle.Word) (puzzle.Spelling, error) {
	spelling, err := s.checked(ctx, w)
	return slices.Clone(spelling), err
}

// CanSpell is [Speller.Spell] without the cost of keeping the spelling.
func (s *Speller) CanSpell(ctx context.Context, w puzzle.Word) (bool, error) {
	spelling, err := s.checked(ctx, w)
	return spelling != nil, err
}

func (s *Speller) checked(ctx context.Context, w puzzle.Word) (puzzle.Spelling, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.letters = text.AppendFaces(s.letters[:0], string(w), s.tiles)
	if len(s.letters) == 0 {
		return nil, fmt.Errorf("the word %s has no letters", text.Quote(string(w)))
	}
	if err := s.showLetters(ctx); err != nil {
		return nil, err
	}
	spelling, err := s.spell(ctx, s.letters)
	if spelling == nil || err != nil {
		return nil, err
	}
	if err := s.set.CheckSpelling(s.letters, spelling); err != nil {
		return nil, fmt.Errorf("the checker refuses the solver's spelling of %s: %w", w, err)
	}
	return spelling, nil
}

// WhyNot gives the reason, in a person's terms, why the set cannot spell a
// word. It is meaningful only for a word that [Speller.Spell] has refused.
func (s *Speller) WhyNot(w puzzle.Word) string {
	if _, reason := (&puzzle.Puzzle{Tiles: s.tiles}).Spell(s.set, w); reason != nil {
		return reason.Error()
	}
	return ""
}

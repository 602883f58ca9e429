package design

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/internal/search"
)

// Dice chooses the blocks of p so that one roll of them spells much of a dictionary, by weight, and
// has [Rate] score them. A die's faces differ, and each letter of the alphabet, which by default is
// A to Z, is on some die if there is room. Of the other rules it takes only turns.
//
// The same seed gives the same dice, and nothing is proved of them. If the
// context ends first, the score has only the Layout so far, and Stopped.
func Dice(ctx context.Context, p *puzzle.Puzzle, dictionary []Entry, opts solve.Options) (Score, error) {
	rules := *p
	if rules.Allowed() == nil {
		rules.Alphabet = puzzle.Latin()
	}
	if err := checkDiceRules(&rules); err != nil {
		return Score{}, err
	}
	c, err := newWishes(ctx, &rules, dictionary)
	if verdict, ok := errors.AsType[*puzzle.NoSolutionError](err); ok {
		verdict.Remedy = "blocks alphabet"
	}
	if err != nil {
		return Score{}, err
	}
	dice, err := c.pass(c.Layout(search.Dice(ctx, &c.Wishlist.Wishlist, opts.Seed)))
	if err != nil {
		return Score{}, err
	}
	score, err := Rate(ctx, dice, c.entries, opts)
	if err != nil {
		score = Score{Layout: dice, Stopped: err}
	}
	return score, nil
}

func checkDiceRules(p *puzzle.Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	const cannot = "a design for rolls cannot keep the rule %s"
	rules := slices.DeleteFunc(p.Rules(), func(r puzzle.Rule) bool { return r.Key == puzzle.KeyAlphabet })
	switch sizes, letters := p.Sizes(), len(p.Letters()); {
	case len(rules) > 0:
		return fmt.Errorf(cannot, text.Quote(p.Describe(rules[0])))
	case len(p.Tiles) > 0:
		return fmt.Errorf(cannot, text.Quote("tiles: "+text.Spaced(p.Tiles)))
	case !p.Repeats:
		return fmt.Errorf(cannot, `"repeats: no"`)
	case len(sizes) < 2:
		return puzzle.Remedy("blocks").Errorf("a design for rolls needs at least 2 dice")
	case letters > search.MaxDiceLetters:
		return fmt.Errorf("a design for rolls has a limit of %d letters", search.MaxDiceLetters)
	case letters < slices.Max(sizes):
		return puzzle.Remedy("faces alphabet").Errorf(
			"a die's %d faces must differ, but the alphabet has only %d", slices.Max(sizes), letters)
	}
	return nil
}

package explain

import (
	"context"
	"errors"
	"fmt"

	"github.com/blocksat/blocksat/internal/minimal"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A KnownError says that the known lines are all that makes a puzzle
// impossible. It wraps a *[puzzle.NoSolutionError], which says so in words.
type KnownError struct {
	Wrong   [][]puzzle.Letter // for each line to blame, its letters that cannot all be right
	verdict error
}

func (e *KnownError) Error() string { return e.verdict.Error() }
func (e *KnownError) Unwrap() error { return e.verdict }

// A claim is one letter of one known line.
type claim struct {
	line   int
	letter puzzle.Letter
}

func (c claim) lineOf() int { return c.line }

// byLine returns the known lines that make just these claims.
func byLine(claims []claim) [][]puzzle.Letter {
	return each(groupBy(claims, claim.lineOf), func(line []claim) []puzzle.Letter {
		return distinct(line, func(c claim) puzzle.Letter { return c.letter })
	})
}

// blameKnown finds the fewest known letters that cannot be right. If the puzzle
// is impossible even without them, it returns the verdict that it was given.
func blameKnown(ctx context.Context, p *puzzle.Puzzle, opts solve.Options, verdict error) error {
	if none, ok := errors.AsType[*puzzle.NoSolutionError](verdict); ok && !none.Searched {
		return verdict
	}
	var claims []claim
	for line, letters := range p.Known {
		for _, l := range letters {
			claims = append(claims, claim{line, l})
		}
	}
	claims, err := minimal.Subset(claims, func(claims []claim) ([]claim, bool, error) {
		partial := *p
		partial.Known = byLine(claims)
		_, err := solve.Solve(ctx, &partial, 1, opts)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return claims, true, nil
		}
		return nil, false, err
	})
	if err != nil || len(claims) == 0 {
		return verdict
	}

	lines := byLine(claims)
	groups := each(lines, text.Spaced)
	names := each(distinct(claims, claim.lineOf), func(i int) string { return text.Quote(p.Describe(knownRule(i))) })
	apart := fmt.Sprintf("no layout has %s on different blocks", text.And(groups))
	reason := fmt.Sprintf("%s cannot all be right: %s", text.And(names), apart)
	switch {
	case len(claims) == 1:
		reason = fmt.Sprintf("%s is wrong: %s cannot be on any block", names[0], groups[0])
	case len(lines) == 1:
		reason = fmt.Sprintf("%s is wrong: %s cannot share a block", names[0], text.And(lines[0]))
	case len(lines) == 2:
		reason = fmt.Sprintf("%s is wrong: %s", text.Or(names), apart)
	}
	return &KnownError{Wrong: lines, verdict: &puzzle.NoSolutionError{Reason: reason}}
}

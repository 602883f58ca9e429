package bridge

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// readPuzzle also shows what was read. With nothing typed it asks for a puzzle, and returns nil.
func (c *call) readPuzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	if !c.has("puzzle") {
		c.say(open, "Type or paste some words", "Or try one of the examples.")
		return nil, nil
	}
	p, err := job.ReadPuzzle(c.env, c.source("puzzle"), nil, job.IfUnique(ctx, c.env))
	if err != nil {
		return nil, err
	}
	words := p.Words[:min(len(p.Words), mostDrawnWords)]
	more := len(p.Words) - len(words)
	c.Reading = &reading{identify(*p), len(p.Sizes()), p.Title, text.Strings(words), more, describeRules(p)}
	return p, nil
}

func (c *call) read(ctx context.Context) error {
	_, err := c.readPuzzle(ctx)
	return err
}

// identify hashes a puzzle's words and rules, to which the page ties its marks.
func identify(p puzzle.Puzzle) string {
	sorted := func(words []puzzle.Word) []string { return slices.Sorted(slices.Values(text.Strings(words))) }
	lists := fmt.Sprintf("%q %q", sorted(p.Words), sorted(p.Not))
	p.Title, p.Blocks, p.Faces, p.Omit = "", 0, p.Sizes(), slices.Sorted(slices.Values(p.Omit))
	p.Words, p.Not = nil, nil
	return fmt.Sprintf("%x", sha256.Sum256([]byte(p.String()+lists)))
}

func describeRules(p *puzzle.Puzzle) []string {
	sizes := p.Sizes()
	rules := []string{text.Count(len(sizes), "block") + " of " + text.And(job.Brief(sizes)) + " faces"}
	if p.Repeats {
		rules = append(rules, "repeats: yes")
	}
	if len(p.Tiles) > 0 {
		rules = append(rules, "tiles: "+text.Spaced(p.Tiles))
	}
	if len(p.Turn) > 0 {
		rules = append(rules, "turn: "+text.Spaced(p.Turn))
	}
	for _, rule := range p.Rules() {
		if rule.Key != puzzle.KeyWords {
			rules = append(rules, p.Describe(rule))
		}
	}
	return rules[:min(len(rules), mostDrawnWords)]
}

func (c *call) solve(ctx context.Context) error {
	p, err := c.readPuzzle(ctx)
	if p == nil {
		return err
	}
	c.Formula = fields{"puzzle": p.String()}
	c.env.Impossible = func() {
		c.sayVerdict(job.Verdict{Status: job.Impossible})
		c.send(false)
	}
	c.send(false)
	r, err := job.Solve(ctx, c.env, job.SolveRequest{Puzzle: p, Early: func(a *job.Answer) {
		before := c.reply
		c.say(open, "Here is an answer")
		c.showAnswer(a)
		c.send(false)
		c.reply = before
	}})
	c.showMethod()
	if r == nil {
		return err
	}
	switch {
	case r.Answer == nil:
		c.sayVerdict(r.Verdict)
		c.showSlip(r.Blame)
	case r.Unique:
		c.say(yes, "Solved")
	case !r.Is(0) && !r.Is(1):
		c.say(open, "Here is one of several answers")
	default:
		c.say(open, "Here is an answer")
	}
	c.view().Solve(r)
	if r.Answer != nil {
		c.showAnswer(r.Answer)
	}
	return nil
}

// showSlip offers each correction of a word that stands just once in the puzzle's text.
func (c *call) showSlip(b *job.Blame) {
	if b == nil || b.Slip == nil || len(b.Slip.Changes) == 0 {
		return
	}
	if first := b.Slip.Changes[0]; len(b.Slip.Changes) == 1 {
		c.Headline = "No blocks fit, but " + first.From + " may be a slip for " + first.To
	} else {
		c.Headline = "No blocks fit, but one word may be a slip"
	}
	typed := c.asked.Fields["puzzle"]
	for _, change := range b.Slip.Changes {
		word := regexp.MustCompile(`(?i)(?:^|\PL)(` + regexp.QuoteMeta(change.From) + `)(?:\PL|$)`)
		if found := word.FindAllStringSubmatchIndex(typed, 2); len(found) == 1 {
			mended := typed[:found[0][2]] + change.To + typed[found[0][3]:]
			c.Fixes = append(c.Fixes, fix{"Change " + change.From + " to " + change.To, "puzzle", mended})
		}
	}
}

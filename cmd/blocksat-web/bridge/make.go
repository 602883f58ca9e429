package bridge

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

func (c *call) readDesign() (req job.DesignRequest, err error) {
	opts := puzzle.ReadOptions{Repeats: true}
	if c.has("set") {
		opts.RulesOnly = !c.has("puzzle") // to draw the set as it is
		opts.Set = func(rules *puzzle.Puzzle) (_ puzzle.Set, err error) {
			req.Owned, err = c.readSet("set", rules)
			return req.Owned, err
		}
	}
	phrases := job.Setting{Key: puzzle.KeyPhrases, Value: c.source("puzzle")} // as the field's label says
	settings := append([]job.Setting{phrases}, c.settings(puzzle.KeyBlocks, puzzle.KeyFaces)...)
	req.Puzzle, err = job.ReadPuzzle(c.env, job.Text("puzzle", ""), settings, opts)
	return req, err
}

func (c *call) design(ctx context.Context) error {
	if !c.has("puzzle") && !c.has("set") {
		c.say(open, "Type the words that you want to spell", "Or try one of the examples.")
		return nil
	}
	req, err := c.readDesign()
	if err != nil {
		return err
	}
	recorded := req.Owned.Look
	c.Recorded = fields{"size": recorded.Size, "paper": recorded.Paper, "mat": recorded.Mat}
	c.look(recorded) // for its note on a font that is not loaded
	c.env.Progress = func(p job.Progress) {
		best := &job.Answer{Puzzle: req.Puzzle.After(req.Owned.Record), Layout: p.Layout, Owned: req.Owned.Layout}
		c.say(open, "Best so far: "+text.Count(len(p.Layout), "block"))
		c.view().Covers(best)
		c.detail(fmt.Sprint("it takes at least ", p.AtLeast))
		c.showDesign(best)
		c.send(false)
	}
	r, err := job.Design(ctx, c.env, req)
	c.showMethod()
	if err != nil {
		return err
	}
	c.say(yes, "Here is your design")
	c.view().Design(r)
	if r.Additions != nil && r.NewFaces > 0 {
		c.detail("paint the faces marked +")
	}
	c.view().Blanks(r.Answer)
	c.showDesign(r.Answer)
	return nil
}

func (c *call) showDesign(a *job.Answer) {
	c.showAnswer(a)
	c.Text = a.Set(c.numbers, puzzle.Look{}).String()
	if len(a.Owned) == 0 {
		sized := *a.Puzzle
		sized.Blocks = len(a.Layout)
		c.Formula = fields{"puzzle": sized.String(), "first": "yes"}
	}
}

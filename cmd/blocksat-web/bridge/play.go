package bridge

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/explain"
)

// Past this a grid is slow to draw, and far more than anyone would work by hand.
const mostCells = 4000

func toMarks(facts []explain.Fact) []mark {
	marks := make([]mark, len(facts))
	for i, f := range facts {
		marks[i] = mark{f.Letter, f.Block + firstBlock, f.On}
	}
	return marks
}

// emptyGrid gives nothing of the answer away, but does say if there is none.
func (c *call) emptyGrid(ctx context.Context) error {
	p, err := c.readPuzzle(ctx)
	if p == nil {
		return err
	}
	g, err := job.NewGrid(p)
	if err != nil {
		return err
	}
	if cells := len(g.Letters) * g.Blocks; cells > mostCells {
		return fmt.Errorf("the grid would have %s cells, and the limit is %s", number(cells), number(mostCells))
	}
	c.Formula = fields{"puzzle": p.String()}
	c.Grid = &grid{text.Strings(g.Letters), g.Blocks, [][]string{}, toMarks(g.Given)}
	for w, choice := range p.Choices() {
		if w == mostDrawnWords {
			break
		}
		var rows []string
		for _, l := range choice.Sure {
			rows = append(rows, g.Row(l))
		}
		c.Grid.Clues = append(c.Grid.Clues, rows)
	}
	c.send(false)
	if _, err := g.Check(ctx, c.env, nil); job.StatusOf(err) == job.Impossible {
		return c.solve(ctx) // which has no layout to show, only the likely slip
	}
	return nil
}

// coach checks the marks, and if they are right gives the nudge or hint that was asked for.
func (c *call) coach(ctx context.Context) error {
	p, err := job.ReadPuzzle(job.Env{}, c.source("puzzle"), nil, job.IfUnique(ctx, c.env))
	if err != nil {
		return err
	}
	g, err := job.NewGrid(p)
	if err != nil {
		return err
	}
	var facts []explain.Fact
	for _, m := range c.asked.Marks {
		facts = append(facts, explain.Fact{Letter: m.Letter, Block: m.Block - firstBlock, On: m.On})
	}
	marking, err := g.Check(ctx, c.env, facts)
	switch {
	case job.StatusOf(err) == job.Impossible:
		return c.solve(ctx)
	case err != nil:
		return err
	case marking.Wrong != nil:
		c.showWrong(marking.Wrong)
	case marking.Left == 0:
		c.say(yes, "You have solved it", "Every letter is placed, and the blocks do all that the puzzle asks.")
	case c.asked.Job == "check":
		c.say(yes, "No mistake so far", text.Count(marking.Left, "letter")+" still to place.")
	default:
		help, err := g.Help(ctx, c.env, marking, c.asked.Job == "nudge")
		if err != nil {
			return err
		}
		c.showHelp(help)
	}
	return nil
}

func claims(marks []mark) []string {
	var list []string
	for _, m := range marks {
		relation := "on"
		if !m.On {
			relation = "not on"
		}
		list = append(list, fmt.Sprintf("%s %s block %d", m.Letter, relation, m.Block))
	}
	return list
}

func (c *call) showWrong(wrong []explain.Fact) {
	c.Marks = toMarks(wrong)
	c.say(no, text.Plural(len(wrong), "This mark is wrong", "These marks cannot all be right"))
	c.Details = []string{text.And(claims(c.Marks)) + "."}
}

// showHelp gives the conclusion first, since a small window may not hold all the steps.
func (c *call) showHelp(h *explain.Explanation) {
	for _, s := range h.Steps {
		c.Marks = append(c.Marks, toMarks(s.Shows)...)
	}
	c.Steps = c.toSteps(h.Steps)
	switch {
	case h.Next != nil:
		c.say(open, "A nudge")
		c.Details = []string{h.Next.Text.For(c.numbers)}
		c.Look = text.Strings(h.Next.Letters)
	case len(c.Marks) == 0:
		c.say(open, "Nothing more is forced", "Your marks leave several ways on, so the next move is yours.")
		c.Steps = nil
	default:
		c.say(yes, "Marked: "+text.And(claims(c.Marks)))
		for _, m := range c.Marks {
			c.Look = append(c.Look, m.Letter)
		}
	}
	if len(c.Steps) == 1 && c.Steps[0].Chain == nil { // one step needs no number
		c.Details, c.Steps = append([]string{c.Steps[0].Text}, c.Details...), nil
	}
	if sizes := job.Brief(job.Sizes(h.Layout)); len(sizes) > 1 {
		c.note("This takes the blocks to have " + text.And(sizes) + " faces, in that order, which fits your marks.")
	}
	if h.Advice != "" {
		c.note(h.Advice)
	}
}

func (c *call) toSteps(steps []explain.Step) (list []step) {
	for _, s := range steps {
		list = append(list, step{s.Text.For(c.numbers), c.toSteps(s.Chain)})
	}
	return list
}

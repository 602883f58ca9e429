package bridge

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A thick booklet, and few enough for the browser to keep.
const mostPuzzles = 100

func (c *call) readGenerate() (req job.GenerateRequest, err error) {
	if req.Number, err = c.whole("number", 1, mostPuzzles); err != nil {
		return req, err
	}
	if c.has("seed") {
		seed, err := c.whole("seed", 0, math.MaxInt32)
		if err != nil {
			return req, err
		}
		c.env.Options.Seed = uint64(seed)
	}
	req.Difficulty = c.asked.Fields["difficulty"]
	if c.has("each-with") {
		if req.Class, err = job.ReadClass(c.env, c.source("each-with"), &puzzle.Puzzle{}); err != nil {
			return req, err
		}
		if req.Number = len(req.Class); req.Number > mostPuzzles {
			return req, blame("each-with", fmt.Errorf("give at most %d names", mostPuzzles))
		}
	}
	settings := c.settings(puzzle.KeyBlocks, puzzle.KeyFaces, puzzle.KeyTitle, puzzle.KeyNot)
	if c.has("include") {
		settings = append(settings, job.Setting{Key: puzzle.KeyWords, Value: c.source("include")})
	}
	req.Dictionary.Source, req.Vocabulary, req.Explain = c.attachment(), c.asked.Fields["vocabulary"], true
	req.Rules, err = job.ReadPuzzle(c.env, job.Text("the choices", ""), settings, puzzle.ReadOptions{RulesOnly: true})
	return req, err
}

func (c *call) generate(ctx context.Context) error {
	req, err := c.readGenerate()
	if err != nil {
		return err
	}
	req.Each = func(g *job.Generated) error {
		c.Puzzles = append(c.Puzzles, newPuzzle{Title: g.Puzzle.Title, Words: g.Words, File: g.File})
		c.say(open, fmt.Sprintf("%d of %d set", len(c.Puzzles), req.Number))
		c.send(false)
		return nil
	}
	r, err := job.Generate(ctx, c.env, req)
	c.showMethod()
	if err != nil {
		return err
	}
	c.Puzzles = nil
	for _, sheet := range r.Sheets() {
		p, grade := sheet.Puzzle, render.Difficulty(sheet.Explanation)
		c.Puzzles = append(c.Puzzles, newPuzzle{p.Title, grade, text.Strings(p.Words), p.String()})
	}
	c.Formula = fields{"puzzle": c.Puzzles[0].File}
	order := ", easiest first"
	if req.Class != nil {
		order = ", one for each name"
	}
	c.say(yes, text.Plural(req.Number, "Here is your puzzle", text.Count(req.Number, "puzzle")+order))
	c.view().Generated(r)
	return nil
}

func (c *call) booklet(ctx context.Context) error {
	var puzzles []job.Sheet
	for i, file := range c.asked.Puzzles {
		name := fmt.Sprint("puzzle ", i+1)
		p, err := job.ReadPuzzle(c.env, job.Text(name, file), nil, puzzle.ReadOptions{})
		if err != nil {
			return err
		}
		puzzles = append(puzzles, job.Sheet{Source: name, Puzzle: p})
	}
	r, err := job.Sheets(ctx, c.env, puzzles)
	if err != nil || len(puzzles) == 0 {
		return err
	}
	opts := render.BookletOptions{Steps: c.has("steps"), Only: render.Part(c.asked.Fields["pages"])}
	name := string(cmp.Or(opts.Only, render.Puzzles)) + ".html"
	c.Files = []download{{name, "text/html", render.View{}.Booklet(r.Puzzles, opts)}}
	return nil
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/puzzle"
)

// showFlags say how to show a layout, beyond its letters.
type showFlags struct {
	why   bool
	svg   string
	paper string
	edge  float64
}

func (a *app) addShowFlags(cmd *cobra.Command, f *showFlags) {
	cmd.Flags().BoolVar(&f.why, "why", false, "print the cheat sheet: which block gives which letter of each word")
	a.addFileFlag(cmd, &f.svg, "svg", ".svg",
		"draw the blocks to cut and fold in `FILE`; further pages go to FILE-2.svg and so on")
	a.addFirstBlockFlag(cmd)
	cmd.Flags().StringVar(&f.paper, "paper", "a4", "the `SIZE` of the page: a4 or letter")
	cmd.Flags().Float64Var(&f.edge, "size", 25, "the edge of a drawn face, in `MM`")
}

// draws reports whether any drawing is asked for.
func (f showFlags) draws() bool { return f.svg != "" }

// validate finds before a long search what would spoil the drawing after it.
func (f showFlags) validate() error {
	paper, err := render.PaperNamed(f.paper)
	if err != nil {
		return err
	}
	return paper.CheckEdge(f.edge)
}

// show prints a layout and draws it. The answer may be nil.
func (a *app) show(f showFlags, answer *job.Answer) error {
	if answer == nil {
		return nil
	}
	a.view().Layout(answer, f.why)
	return a.draw(f, answer)
}

func (a *app) draw(f showFlags, answer *job.Answer) error {
	const mostWords = 300
	if answer == nil || !f.draws() {
		return nil
	}
	paper, err := render.PaperNamed(f.paper)
	if err != nil {
		return err
	}
	craft := render.Craft{Puzzle: answer.Puzzle, Layout: answer.Layout, Paper: paper, Edge: f.edge}
	for _, w := range answer.CheatSheet() {
		if len(craft.Spellings) == mostWords {
			craft.Omitted++
		} else if w.Spelled {
			craft.Spellings = append(craft.Spellings, render.Spelled{Word: w.Word, Spelling: puzzle.Spelling(w.Uses)})
		}
	}
	if err := a.writePages(f.svg, craft.Pages()); err != nil {
		return err
	}
	if craft.MixesCase() {
		a.remark("letters are drawn as first typed, so some are capitals and some are not; " +
			"type all in one case to avoid that")
	}
	return nil
}

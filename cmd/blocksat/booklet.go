package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
)

// bookletFlags ask for sheets to print.
type bookletFlags struct {
	path, answersPath string
	render.BookletOptions
}

func (a *app) addBookletFlags(cmd *cobra.Command, f *bookletFlags) {
	a.addFileFlag(cmd, &f.path, "html", ".html", "write sheets to print, with the answers at the back, to `FILE`")
	a.addFileFlag(cmd, &f.answersPath, "answers", ".html",
		"put the answers and steps of --html in a `FILE` of their own")
	cmd.Flags().StringVar(&f.Instructions, "instructions", "", "put `TEXT` on each sheet in place of the rules")
	cmd.Flags().BoolVar(&f.Steps, "steps", true, "follow the answers with their steps; --steps=false leaves them out")
}

func (f bookletFlags) validate(cmd *cobra.Command) error {
	if f.path == "" && slices.ContainsFunc([]string{"answers", "instructions", "steps"}, cmd.Flags().Changed) {
		return errors.New("--answers, --instructions and --steps are for sheets to print (see --html)")
	}
	return nil
}

func (a *app) writeBooklet(f bookletFlags, sheets []job.Sheet) error {
	if len(sheets) > 1 {
		a.announce(f.path, fmt.Sprintf("Wrote a booklet of %d puzzles to %s.", len(sheets), f.path))
	}
	if f.answersPath != "" {
		a.announce(f.answersPath, fmt.Sprintf("Wrote the answers to %s.", f.answersPath))
		f.Only = render.Answers
		if err := a.writeFile(f.answersPath, a.view().Booklet(sheets, f.BookletOptions)); err != nil {
			return err
		}
		f.Only = render.Puzzles
	}
	return a.writeFile(f.path, a.view().Booklet(sheets, f.BookletOptions))
}

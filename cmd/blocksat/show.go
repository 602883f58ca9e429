package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// showFlags say how to show a layout, beyond its letters.
type showFlags struct {
	why   bool
	svg   string
	paper string
	edge  float64
}

func (f *showFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.why, "why", false, "print the cheat sheet: which block gives which letter of each word")
	cmd.Flags().StringVar(&f.svg, "svg", "", "draw the blocks to cut and fold in `FILE`; further pages go to FILE-2.svg and so on")
	cmd.Flags().StringVar(&f.paper, "paper", "a4", "the `SIZE` of the page: a4 or letter")
	cmd.Flags().Float64Var(&f.edge, "size", 25, "the edge of a drawn face, in `MM`")
}

// validate finds before a long search what would spoil the drawing after it.
func (f showFlags) validate() error {
	paper, err := render.PaperNamed(f.paper)
	if err == nil {
		err = paper.CheckEdge(f.edge)
	}
	if err == nil && f.svg != "" {
		err = outfile.Probe(f.svg)
	}
	return err
}

// A spelled is a word and how a layout spells it, or why it does not.
type spelled struct {
	word     puzzle.Word
	spelling puzzle.Spelling
	reason   string
}

func (s spelled) detail() string {
	if s.spelling == nil {
		return s.reason
	}
	return s.spelling.String()
}

// cheatSheet is the checker's own spelling of each word. It is nil unless a flag needs it.
func (f showFlags) cheatSheet(p *puzzle.Puzzle, layout puzzle.Layout, words []puzzle.Word) (sheet []spelled) {
	for i := 0; i < len(words) && (f.why || f.svg != ""); i++ {
		s := spelled{word: words[i]}
		var err error
		if s.spelling, err = layout.Spell(p.Split(s.word)); err != nil {
			s.reason = err.Error()
		}
		sheet = append(sheet, s)
	}
	return sheet
}

func wordWidth(words []spelled) (width int) {
	const most = 32
	for _, s := range words {
		width = min(most, max(width, uniseg.StringWidth(s.word.String())))
	}
	return width
}

// printCheatSheet writes comments, so that the output still reads as a set of blocks.
func (a *app) printCheatSheet(sheet []spelled, prefix string) {
	width := wordWidth(sheet)
	for _, s := range sheet {
		a.print(prefix, render.Pad(s.word.String(), width), "  ", s.detail(), "\n")
	}
}

// show prints a layout, unless the result is JSON, and draws it. It returns the cheat sheet for the JSON.
func (a *app) show(f showFlags, p *puzzle.Puzzle, layout puzzle.Layout, words []puzzle.Word) ([]wordJSON, error) {
	sheet := f.cheatSheet(p, layout, words)
	if !a.json {
		if a.print(layout.String()); f.why {
			a.print("\n")
			a.printCheatSheet(sheet, "# ")
		}
	}
	err := a.draw(f, p, layout, sheet)
	if !f.why {
		return nil, err
	}
	return cheatSheetJSON(sheet), err
}

func (a *app) draw(f showFlags, p *puzzle.Puzzle, layout puzzle.Layout, sheet []spelled) error {
	const mostWords = 300
	if f.svg == "" {
		return nil
	}
	paper, err := render.PaperNamed(f.paper)
	if err != nil {
		return err
	}
	craft := render.Craft{Puzzle: p, Layout: layout, Paper: paper, Edge: f.edge}
	for _, s := range sheet {
		if len(craft.Spellings) == mostWords {
			craft.Omitted++
		} else if s.spelling != nil {
			craft.Spellings = append(craft.Spellings, render.Spelled{Word: s.word, Spelling: s.spelling})
		}
	}
	pagePath := func(i int) string {
		if i == 0 {
			return f.svg
		}
		extension := filepath.Ext(f.svg)
		return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.svg, extension), i+1, extension)
	}
	var paths []string
	for i, page := range craft.Pages() {
		if err := outfile.Write(pagePath(i), page); err != nil {
			return err
		}
		paths = append(paths, pagePath(i))
	}
	a.note("Drew %s.", text.And(paths))
	if _, err := os.Stat(pagePath(len(paths))); err == nil {
		a.remark(pagePath(len(paths)) + " is not part of this drawing")
	}
	if craft.MixesCase() {
		a.remark("letters are drawn as first typed, so some are capitals and some are not; type all in one case to avoid that")
	}
	return nil
}

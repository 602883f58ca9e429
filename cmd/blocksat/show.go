package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/internal/text"
)

// showFlags say how to show a layout, beyond its letters.
type showFlags struct {
	why              bool
	svg, pdf, cut    string
	size, paper, mat string
	fontPath         string
	font             *craft.Font
	keepCase         bool
}

func (a *app) addShowFlags(cmd *cobra.Command, f *showFlags) {
	flags := cmd.Flags()
	flags.BoolVar(&f.why, "why", false, "print the cheat sheet: which block gives which letter of each word")
	a.addFirstBlockFlag(cmd)
	a.addFileFlag(cmd, &f.pdf, "pdf", ".pdf", "draw the blocks at true size, and the cheat sheet, in `FILE`")
	a.addFileFlag(cmd, &f.cut, "cut", ".svg", "write the letters' outlines to the SVG `FILE`, for a cutter or a laser")
	a.addFileFlag(cmd, &f.svg, "svg", ".svg",
		"draw the blocks to cut and fold in `FILE`; further pages go to FILE-2.svg and so on")
	flags.StringVar(&f.size, "size", "25mm", "the `LENGTH` of a block's edge, such as 2in or 50mm")
	flags.StringVar(&f.paper, "paper", "a4", "the `SIZE` of the page: a4 or letter")
	flags.StringVar(&f.mat, "mat", "12x12in", "the size of the cutting mat, `WxH`")
	flags.StringVar(&f.fontPath, "font", "", "draw the letters in the TrueType or OpenType font in `FILE`")
	flags.BoolVar(&f.keepCase, "keep-case", false, "draw each letter as it was first typed, not in capitals")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		if f.fontPath != "" {
			f.font, err = a.readFont(cmd.Context(), f.fontPath)
		}
		return err
	}
}

func (a *app) readFont(ctx context.Context, path string) (*craft.Font, error) {
	file, err := a.rawSource(ctx, path).Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	// One byte past the limit is enough for the parser to name it.
	content, err := io.ReadAll(io.LimitReader(file, craft.MaxFontBytes+1))
	if err != nil {
		return nil, err
	}
	return craft.ParseFont(path, content)
}

// draws reports whether any drawing is asked for.
func (f showFlags) draws() bool { return f.svg != "" || f.pdf != "" || f.cut != "" }

func (f showFlags) options() (o craft.Options, err error) {
	o = craft.Options{Font: f.font, KeepCase: f.keepCase}
	o.Edge, err = craft.ParseLength(f.size)
	if err != nil {
		return o, fmt.Errorf("--size: %w", err)
	}
	o.Mat, err = craft.ParseMat(f.mat)
	if err != nil {
		return o, fmt.Errorf("--mat: %w", err)
	}
	o.Paper, err = craft.ParsePaper(f.paper)
	return o, err
}

// validate finds before a long search what would spoil the drawing after it.
func (f showFlags) validate() error {
	opts, err := f.options()
	if err == nil && f.cut != "" {
		err = opts.CheckCut()
	}
	if err == nil && (f.cut == "" || f.svg != "" || f.pdf != "") {
		err = opts.CheckPages()
	}
	return err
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
	if answer == nil {
		return nil
	}
	return a.drawSet(f, answer.Craft())
}

// drawSet makes every file before it writes one, so that a letter which the font lacks leaves none behind.
func (a *app) drawSet(f showFlags, set craft.Set) error {
	opts, err := f.options()
	if err != nil || !f.draws() {
		return err
	}
	a.keep()
	opts.Numbers = a.numbers
	drawing := craft.New(set, opts)
	var pdf []byte
	var pages, mats [][]byte
	if f.pdf != "" {
		pdf, err = drawing.PDF()
	}
	if f.svg != "" && err == nil {
		pages, err = drawing.SVG()
	}
	if f.cut != "" && err == nil {
		mats, err = drawing.Cut()
	}

	if f.pdf != "" && err == nil {
		err = a.writePDF(f.pdf, pdf)
	}
	if f.svg != "" && err == nil {
		err = a.writePages(f.svg, pages)
	}
	if f.cut != "" && err == nil {
		err = a.writeCut(f.cut, mats, drawing.CutList())
	}
	if err != nil {
		return err
	}
	for _, note := range drawing.Notes() {
		a.remark(note)
	}
	return nil
}

func (a *app) writePDF(path string, pdf []byte) error {
	err := a.writeFiles(outfile.Content{Path: path, Bytes: pdf})
	if err == nil && !outfile.IsStream(path) {
		a.note("Drew " + path + ".")
	}
	return err
}

func (a *app) writeCut(path string, mats [][]byte, list []craft.Piece) error {
	if err := a.writePages(path, mats); err != nil {
		return err
	}
	if len(list) == 0 {
		a.remark("there is nothing to cut")
	} else {
		a.note("Cut list: " + strings.Join(text.Strings(list), ", ") + ".")
	}
	return nil
}

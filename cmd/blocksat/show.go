package main

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/puzzle"
)

// showFlags say how to show a layout, beyond its letters.
type showFlags struct {
	unsearched bool // the layout was given, so a time-out has stopped no search

	why            bool
	svg, pdf, cut  string
	look           puzzle.Look
	keepCase, flat bool

	cmd  *cobra.Command
	font *craft.Font
}

func (a *app) addShowFlags(cmd *cobra.Command, f *showFlags) {
	f.cmd = cmd
	flags := cmd.Flags()
	flags.BoolVar(&f.why, "why", false, "print the cheat sheet: which block gives which letter of each word")
	a.addFirstBlockFlag(cmd)
	a.addFileFlag(cmd, &f.pdf, "pdf", ".pdf", "draw the blocks at true size, and the cheat sheet, in `FILE`")
	a.addFileFlag(cmd, &f.cut, "cut", ".svg .dxf",
		"write the letters' outlines to `FILE`, for a cutter or a laser: SVG, or DXF if its name ends so")
	a.addFileFlag(cmd, &f.svg, "svg", ".svg",
		"draw the blocks to cut and fold in `FILE`; further pages go to FILE-2.svg and so on")
	flags.BoolVar(&f.flat, "flat", false, "draw just the painted faces, packed, in place of nets to fold")
	flags.StringVar(&f.look.Size, "size", "25mm", "the `LENGTH` of a block's edge, such as 2in or 50mm")
	flags.StringVar(&f.look.Paper, "paper", "a4", "the `SIZE` of the page: a4 or letter")
	flags.StringVar(&f.look.Mat, "mat", "12x11in", "the size of the cutting mat, `WxH`")
	flags.StringVar(&f.look.Font, "font", "", "draw the letters in the TrueType or OpenType font in `FILE`")
	flags.BoolVar(&f.keepCase, "keep-case", false, "draw each letter as it was first typed, not in capitals")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.keepCase {
			f.look.Case = craft.CaseAsTyped
		}
		return cmp.Or(a.loadFont(f), f.validate())
	}
}

func (a *app) loadFont(f *showFlags) (err error) {
	if f.look.Font == "" {
		return nil
	}
	f.font, err = job.Read(a.rawSource(f.cmd.Context(), f.look.Font), func(_ string, r io.Reader) (*craft.Font, error) {
		// One byte past the limit is enough for the parser to name it.
		content, err := io.ReadAll(io.LimitReader(r, craft.MaxFontBytes+1))
		if err != nil {
			return nil, err
		}
		return craft.ParseFont(f.look.Font, content)
	})
	return err
}

// draws reports whether any drawing is asked for.
func (f showFlags) draws() bool { return f.svg != "" || f.pdf != "" || f.cut != "" }

func (f showFlags) options() (craft.Options, error) {
	opts, err := craft.ParseLook(f.look)
	if err != nil {
		return opts, fmt.Errorf("--%w", err)
	}
	opts.Font, opts.Flat = f.font, f.flat
	return opts, nil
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
	if f.draws() {
		a.record(f, answer)
	}
	return a.draw(f, answer)
}

// drawn is the content of each file that the flags ask for.
type drawn struct {
	*craft.Drawing
	pdf   []byte
	pages [][]byte
	cut   craft.Cut
}

func (f showFlags) drawAll(set craft.Set, opts craft.Options) (d drawn, err error) {
	d.Drawing = craft.New(set, opts)
	if f.pdf != "" {
		d.pdf, err = d.PDF()
	}
	if f.svg != "" && err == nil {
		d.pages, err = d.SVG()
	}
	if f.cut != "" && err == nil {
		d.cut, err = d.Cut(formatOf(f.cut) == "DXF")
	}
	return d, err
}

// draw makes every file before it drafts one, so that a letter which the font lacks leaves none behind.
func (a *app) draw(f showFlags, answer *job.Answer) error {
	opts, err := f.options()
	if err != nil || !f.draws() || answer == nil {
		return err
	}
	a.keep()
	opts.Numbers = a.numbers
	ctx := a.running
	if ctx.Err() != nil && !f.unsearched { // it was the search that was stopped, and its best so far is wanted
		ctx = context.WithoutCancel(ctx)
	}
	d, err := await(ctx, func() (drawn, error) { return f.drawAll(craft.Set(*answer), opts) })
	if f.pdf != "" && err == nil {
		a.announce(f.pdf, "Drew "+f.pdf+".")
		err = a.writeFile(f.pdf, d.pdf)
	}
	if f.svg != "" && err == nil {
		err = a.writePages(f.svg, d.pages)
	}
	if f.cut != "" && err == nil {
		err = a.writeCut(f.cut, d.cut)
	}
	if err != nil {
		return err
	}
	for _, note := range d.Notes() {
		a.remark(note)
	}
	return nil
}

func (a *app) writeCut(path string, cut craft.Cut) error {
	if cut.List == "" { // an older file of that name must not be cut by mistake
		a.remark("there is nothing to cut, so " + path + " is empty")
	}
	if err := a.writePages(path, cut.Files); err != nil || cut.List == "" {
		return err
	}
	a.written = append(a.written, "Cut list: "+cut.List+".", cut.Sizes)
	if formatOf(path) == "DXF" {
		a.announce(path, `note: in Silhouette Studio, set the import of DXF to "As-Is", or it may change the size`)
	}
	return nil
}

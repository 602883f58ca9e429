package bridge

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/internal/text"
)

func (c *call) craftOptions() (opts craft.Options, err error) {
	var sizeErr, matErr, paperErr, fontErr error
	if c.has("size") {
		opts.Edge, sizeErr = craft.ParseLength(c.asked.Fields["size"])
	}
	if c.has("mat") {
		opts.Mat, matErr = craft.ParseMat(c.asked.Fields["mat"])
	}
	if c.has("paper") {
		opts.Paper, paperErr = craft.ParsePaper(c.asked.Fields["paper"])
	}
	if c.asked.FileName != "" {
		opts.Font, fontErr = craft.ParseFont(c.asked.FileName, c.file)
	}
	return opts, cmp.Or(blame("size", sizeErr), blame("mat", matErr), blame("paper", paperErr), fontErr)
}

// drawing takes the field "layout", a design that the page has kept, and checks it again.
func (c *call) drawing() (*craft.Drawing, error) {
	opts, err := c.craftOptions()
	if err != nil {
		return nil, err
	}
	req, err := c.readDesign()
	if err != nil {
		return nil, err
	}
	layout, err := c.readSet("layout", req.Puzzle)
	if err != nil {
		return nil, err
	}
	set, err := job.Redraw(req, layout)
	if err != nil {
		return nil, err
	}
	c.Notes = nil // they were shown with the design
	opts.Numbers = c.numbers
	drawing := craft.New(set, opts)
	for _, note := range drawing.Notes() {
		c.note(note)
	}
	return drawing, nil
}

func (c *call) drawPDF(context.Context) error {
	drawing, err := c.drawing()
	if err != nil {
		return err
	}
	pdf, err := drawing.PDF()
	if err != nil {
		return err
	}
	c.Files = []download{{"blocks.pdf", "application/pdf", pdf}}
	c.say(yes, "The PDF is in your downloads", "Print it at actual size, not to fit the page.")
	return nil
}

func (c *call) drawCut(context.Context) error {
	drawing, err := c.drawing()
	if err != nil {
		return err
	}
	mats, err := drawing.Cut()
	if err != nil {
		return err
	}
	if len(drawing.CutList()) == 0 {
		c.say(open, "There is nothing new to cut")
		return nil
	}
	for i, mat := range mats {
		c.Files = append(c.Files, download{fmt.Sprintf("cut-%d.svg", i+1), "image/svg+xml", mat})
	}
	headline := text.Plural(len(mats), "The cut file is", "A cut file for each mat is") + " in your downloads"
	c.say(yes, headline, "to cut: "+strings.Join(text.Strings(drawing.CutList()), ", "))
	return nil
}

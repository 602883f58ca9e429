package bridge

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/puzzle"
)

// look is that of an owned set, but for what the person has chosen.
func (c *call) look(recorded puzzle.Look) puzzle.Look {
	chosen := func(field string) string { return strings.TrimSpace(c.asked.Fields[field]) }
	look := recorded
	look.Size = cmp.Or(chosen("size"), recorded.Size)
	look.Paper = cmp.Or(chosen("paper"), recorded.Paper)
	look.Mat = cmp.Or(chosen("mat"), recorded.Mat)
	switch font := path.Base(strings.ReplaceAll(recorded.Font, `\`, "/")); {
	case c.has("file") && path.Base(chosen("file")) != font:
		look.Font, look.Scale = path.Base(chosen("file")), ""
	case !c.has("file") && recorded.Font != "":
		c.note("these blocks were made in the font " + font + ", which is not loaded, so new letters will not match" +
			c.advise("font"))
	}
	return look
}

// drawing takes the field "layout", the set file of a design that the page has kept, and checks it again.
// It does not read the typed words, which a later release may read otherwise.
// It also gives the reply that set file, with the look.
func (c *call) drawing() (*craft.Drawing, error) {
	kept, err := c.readSet("layout", nil)
	if err != nil {
		return nil, err
	}
	answer, err := job.Redraw(kept)
	if err != nil {
		return nil, err
	}
	var owned puzzle.Set
	if c.has("set") {
		if owned, err = job.ReadSet(c.env, c.source("set"), kept.Record); err != nil {
			return nil, err
		}
	}
	c.Notes = nil // they were shown with the design
	look := c.look(owned.Look)
	opts, err := craft.ParseLook(look)
	if err == nil && c.asked.FileName != "" {
		opts.Font, err = craft.ParseFont(c.asked.FileName, c.file)
	}
	if err != nil {
		return nil, err
	}
	if !c.has("whole") {
		answer.Owned = owned.Layout
	}
	opts.Numbers, opts.Flat = c.numbers, c.has("flat")
	drawing := craft.New(craft.Set(*answer), opts)
	if look.Font == "" || opts.Font != nil {
		look = drawing.Matching(look)
	}
	c.Text = answer.Set(c.numbers, look).String()
	for _, note := range drawing.Notes() {
		c.note(note)
	}
	return drawing, nil
}

// draw gives the file that the job names. For the job "record", the set file is all.
func (c *call) draw(context.Context) error {
	drawing, err := c.drawing()
	switch {
	case err != nil:
		return err
	case c.asked.Job == "cut":
		return c.drawCut(drawing, "svg", "image/svg+xml")
	case c.asked.Job == "dxf":
		return c.drawCut(drawing, "dxf", "image/vnd.dxf")
	case c.asked.Job == "record":
		c.say(yes, "These blocks are yours", "Words that you add will extend them.")
		return nil
	}
	pdf, err := drawing.PDF()
	if err == nil {
		c.Files = []download{{"blocks.pdf", "application/pdf", pdf}}
		c.say(yes, "The PDF is in your downloads", "Print it at actual size, not to fit the page.")
	}
	return err
}

func (c *call) drawCut(drawing *craft.Drawing, format, mediaType string) error {
	cut, err := drawing.Cut(format == "dxf")
	if err != nil {
		return err
	}
	if cut.List == "" {
		c.say(open, "There is nothing new to cut")
		return nil
	}
	headline := "The cut file is"
	c.Files = []download{{"cut-1." + format, mediaType, cut.Files[0]}}
	if len(cut.Files) > 1 { // a browser drops some of many downloads
		headline = fmt.Sprintf("One zip of %d cut files, one for each mat, is", len(cut.Files))
		c.Files[0], err = zipped(cut.Files, format)
	}
	c.say(yes, headline+" in your downloads", "to cut: "+cut.List)
	c.detail(cut.Sizes)
	return err
}

func zipped(mats [][]byte, format string) (download, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, mat := range mats {
		file, err := archive.CreateHeader(&zip.FileHeader{
			Name: fmt.Sprintf("cut-%d.%s", i+1, format), Method: zip.Deflate, Modified: time.Now(),
		})
		if err == nil {
			_, err = file.Write(mat)
		}
		if err != nil {
			return download{}, err
		}
	}
	err := archive.Close()
	return download{"cut.zip", "application/zip", packed.Bytes()}, err
}

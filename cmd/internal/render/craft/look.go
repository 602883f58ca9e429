package craft

import (
	"fmt"
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// CaseAsTyped is the Case of a [puzzle.Look] that keeps each letter as it was first typed.
const CaseAsTyped = "typed"

// ParseLook returns the options for a look, but for its font. An error's source is the part that is wrong.
func ParseLook(look puzzle.Look) (o Options, err error) {
	parse := func(name, value string, read func() error) {
		if value != "" && err == nil {
			if cause := read(); cause != nil {
				err = &puzzle.Error{Source: name, Err: cause}
			}
		}
	}
	parse("size", look.Size, func() (err error) {
		o.Edge, err = ParseLength(look.Size)
		return err
	})
	parse("mat", look.Mat, func() (err error) {
		o.Mat, err = ParseMat(look.Mat)
		return err
	})
	parse("paper", look.Paper, func() (err error) {
		o.Paper, err = ParsePaper(look.Paper)
		return err
	})
	parse("scale", look.Scale, func() (err error) {
		if o.Scale, err = strconv.ParseFloat(look.Scale, 64); err != nil || !(0 < o.Scale && o.Scale <= 1) {
			return fmt.Errorf("want a number above 0 and up to 1, not %s", text.Quote(look.Scale))
		}
		return nil
	})
	o.KeepCase = look.Case == CaseAsTyped
	return o, err
}

// Matching returns a look with the drawing's scale, so that later letters match.
func (d *Drawing) Matching(look puzzle.Look) puzzle.Look {
	look.Scale = strconv.FormatFloat(d.lettering.scale/d.opts.Edge, 'f', 6, 64)
	return look
}

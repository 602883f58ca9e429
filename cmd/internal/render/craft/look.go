package craft

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// CaseAsTyped is the Case of a [puzzle.Look] that keeps each letter as it was first typed.
const CaseAsTyped = "typed"

// ParseLook returns the options for a look, but for its font. An error's source is the part that is wrong.
func ParseLook(look puzzle.Look) (o Options, err error) {
	o.KeepCase = look.Case == CaseAsTyped
	err = cmp.Or(
		parsePart(&o.Edge, "size", look.Size, parseLength), parsePart(&o.Mat, "mat", look.Mat, parseMat),
		parsePart(&o.Paper, "paper", look.Paper, parsePaper), parsePart(&o.Scale, "scale", look.Scale, parseScale))
	return o, err
}

func parsePart[T any](into *T, name, typed string, parse func(string) (T, error)) (err error) {
	if *into, err = parse(typed); err != nil && typed != "" {
		return &puzzle.Error{Source: name, Err: err}
	}
	return nil // a part that is left out gives zero, which is its default
}

func parseScale(typed string) (float64, error) {
	if scale, err := strconv.ParseFloat(typed, 64); err == nil && 0 < scale && scale <= 1 {
		return scale, nil
	}
	return 0, fmt.Errorf("want a number above 0 and up to 1, not %s", text.Quote(typed))
}

// Matching returns a look with the drawing's scale, so that later letters match.
func (d *Drawing) Matching(look puzzle.Look) puzzle.Look {
	look.Scale = strconv.FormatFloat(d.lettering.scale/d.opts.Edge, 'f', 6, 64)
	return look
}

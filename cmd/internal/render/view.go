package render

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A View gives results as text. The answer goes to Out, and the verdict and
// remarks to Note, a line at a time. Write errors are left to Out to remember.
type View struct {
	Out    io.Writer
	Note   func(line string)
	Colour bool
	// Numbers are the reader's for the blocks. All that goes to Out is passed through [Renumber].
	Numbers puzzle.Numbering
}

func (v View) print(parts ...string) {
	for _, part := range parts {
		_, _ = io.WriteString(v.Out, Renumber(part, v.Numbers))
	}
}

func (v View) printf(format string, args ...any) { v.print(fmt.Sprintf(format, args...)) }

func (v View) notef(format string, args ...any) { v.Note(fmt.Sprintf(format, args...)) }

func (v View) remark(s string) { v.Note("note: " + s) }

// Pad fills s with spaces to a width in terminal columns.
func Pad(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-uniseg.StringWidth(s)))
}

func groups(blocks []puzzle.Block) string { return strings.Join(text.Strings(blocks), "; ") }

// Progress returns the best so far in a few words.
func Progress(p job.Progress) string {
	switch {
	case p.Proving:
		return "looking for a proof to write"
	case p.Counted > 0:
		return "counting: at least " + text.Count(p.Counted, "layout")
	case p.Layout != nil:
		return fmt.Sprintf("best so far: %s, and at least %d are needed", text.Count(len(p.Layout), "block"), p.AtLeast)
	case p.Weighted:
		return "best so far: a weight of " + number(p.Weight)
	}
	return "best so far: " + number(p.Weight) + " words"
}

func number(weight float64) string { return strconv.FormatFloat(weight, 'f', -1, 64) }

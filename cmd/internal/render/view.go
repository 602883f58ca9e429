package render

import (
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A View gives results as text, for one reader. The answer goes to Out, and the
// verdict and remarks to Tell. Write errors are left to Out to remember.
type View struct {
	Out     io.Writer
	Tell    func(Note)
	Numbers puzzle.Numbering // the reader's, for the blocks
	Colour  bool
	Grouped bool // whether large counts are written as 12,345
}

// A Note is something to say beside the answer.
type Note struct {
	Text   string
	Items  []string // that the text leads up to
	Remark bool     // it is an aside, and no verdict
}

func (v View) print(parts ...string) {
	for _, part := range parts {
		_, _ = io.WriteString(v.Out, part)
	}
}

func (v View) printf(format string, args ...any) { v.print(fmt.Sprintf(format, args...)) }

func (v View) notef(format string, args ...any) { v.Tell(Note{Text: fmt.Sprintf(format, args...)}) }

func (v View) list(lead string, items []string) { v.Tell(Note{Text: lead, Items: items}) }

func (v View) remark(s string) { v.Tell(Note{Text: s, Remark: true}) }

func (v View) count(n *big.Int) string {
	if v.Grouped {
		return Grouped(n.String())
	}
	return n.String()
}

// Grouped gives 12,345.
func Grouped(digits string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Pad fills s with spaces to a width in terminal columns.
func Pad(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-uniseg.StringWidth(s)))
}

func groups(blocks []puzzle.Block) string { return strings.Join(text.Strings(blocks), "; ") }

// Progress returns the best so far in a few words.
func Progress(p job.Progress) string {
	switch {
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

package render

import (
	"slices"

	"github.com/rivo/uniseg"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

// Layout prints the blocks, and with why the cheat sheet. That is written as
// comments, so that the whole still reads as a set of blocks.
func (v View) Layout(a *job.Answer, why bool) {
	v.print(a.Layout.Numbered(v.Numbers))
	v.unspelled(a, "# ")
	if why {
		v.Spellings(a.CheatSheet())
	}
}

// Spellings prints a cheat sheet, if there is one, as comments.
func (v View) Spellings(words []job.Word) {
	if words != nil {
		v.print("\n")
		v.cheatSheet(words, "# ")
	}
}

func (v View) unspelled(a *job.Answer, prefix string) {
	if words := a.Unspelled(); words != nil {
		v.print(prefix, text.And(words), " cannot be spelled.\n")
	}
}

func (v View) cheatSheet(words []job.Word, prefix string) {
	width := wordWidth(words)
	for _, w := range words {
		v.print(prefix, Pad(w.Word.String(), width), "  ", v.detail(w), "\n")
	}
}

func wordWidth(words []job.Word) (width int) {
	const most = 32 // one long phrase should not push every line aside
	for _, w := range words {
		width = min(most, max(width, uniseg.StringWidth(w.Word.String())))
	}
	return width
}

func (v View) detail(w job.Word) string {
	if !w.Spelled {
		return w.Reason.For(v.Numbers)
	}
	spelling := slices.Clone(w.Uses)
	for i := range spelling {
		spelling[i].Block = v.Numbers.Of(spelling[i].Block)
	}
	return spelling.String()
}

// Blanks says what the faces that print as ? could be.
func (v View) Blanks(a *job.Answer) {
	count, unused := a.Blanks()
	subject := text.Count(count, "face") + " marked ? " + text.Plural(count, "is", "are")
	switch {
	case count == 0:
	case a.Puzzle.Repeats:
		v.remark(subject + " not needed by any word")
	case unused == nil:
		v.remark(subject + " blank, or any letter that no word uses")
	case len(unused) == 0:
		v.remark(subject + " blank, since every letter is placed")
	case len(a.Puzzle.Not) > 0:
		v.remark(subject + " blank, or " + text.Or(unused) + ` where that spells no "not" word`)
	default:
		v.remark(subject + " blank, or " + text.Or(unused) + ", which no word uses")
	}
}

package bridge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// More than these would take the page a noticeable time to draw.
const (
	mostDrawnWords  = 200
	mostListedWords = 1000
	mostDrawnFaces  = 4000
)

// number gives 12,345.
func number(n int) string { return render.Grouped(strconv.Itoa(n)) }

// letterText is what is painted for a letter: it needs none of the brackets that a set file does.
func letterText(l puzzle.Letter) string {
	printed := l.String()
	if l.IsPicture() || strings.HasPrefix(printed, "[") {
		return printed[1 : len(printed)-1]
	}
	return printed
}

// showBlocks marks what owned, if it is not empty, does not have yet.
func (c *call) showBlocks(layout, owned puzzle.Layout) {
	c.Text = layout.Numbered(c.numbers)
	if faces := len(slices.Concat(layout...)); faces > mostDrawnFaces {
		c.note(number(faces) + " faces are too many to draw")
		return
	}
	c.Blocks, c.Numbers = make([][]face, len(layout)), nil
	for b, block := range layout {
		c.Numbers = append(c.Numbers, c.numbers.Of(b))
		c.Blocks[b] = make([]face, len(block))
		for f, letters := range block {
			var turns []string
			for _, l := range letters {
				turns = append(turns, letterText(l))
			}
			painted := b < len(owned) && f < len(owned[b]) && len(owned[b][f]) > 0
			c.Blocks[b][f] = face{strings.Join(turns, "/"), len(owned) > 0 && len(letters) > 0 && !painted}
		}
	}
}

// showAnswer draws the blocks, and each word on them.
func (c *call) showAnswer(a *job.Answer) {
	c.showBlocks(a.Layout, a.Owned)
	if words := a.Unspelled(); words != nil {
		c.detail("these blocks do not spell " + text.Or(words))
	}
	shown := *a.Puzzle
	shown.Words = shown.Words[:min(len(shown.Words), mostDrawnWords)]
	c.Words, c.More = nil, len(a.Puzzle.Words)-len(shown.Words)
	tiles := a.Layout.Tiles()
	for _, w := range (&job.Answer{Puzzle: &shown, Layout: a.Layout}).CheatSheet() {
		c.Words = append(c.Words, c.layOut(w, tiles))
	}
}

// layOut leaves a gap for each space of a phrase.
func (c *call) layOut(w job.Word, tiles []puzzle.Letter) word {
	laid := word{Text: w.Word.String(), Reason: w.Reason.For(c.numbers)}
	parts := strings.Fields(string(w.Word))
	lettersLeft := 0 // of the part being laid out
	for _, u := range w.Uses {
		for lettersLeft <= 0 && len(parts) > 0 {
			letters := len(puzzle.Word(parts[0]).LettersWith(tiles))
			if letters > 0 {
				laid.Uses = append(laid.Uses, []use{})
			}
			lettersLeft += letters
			parts = parts[1:]
		}
		last := &laid.Uses[len(laid.Uses)-1]
		*last = append(*last, use{letterText(u.Letter), c.numbers.Of(u.Block), u.Face})
		lettersLeft -= len(puzzle.Word(u.Letter).LettersWith(tiles))
	}
	return laid
}

package bridge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// readBlocks asks for blocks if none are typed, and returns nil.
func (c *call) readBlocks() (puzzle.Set, error) {
	if !c.has("set") {
		c.say(open, "Enter your blocks", "Give each block a line, with all of its letters.")
		return puzzle.Set{}, nil
	}
	set, err := c.readSet("set", nil)
	if err == nil {
		set.Layout = job.Padded(set.Layout, set.Record.Faces)
	}
	return set, err
}

func (c *call) readWord(set puzzle.Layout) (puzzle.Word, error) {
	w, err := puzzle.ReadWord(c.asked.Fields["word"], &puzzle.Puzzle{Tiles: set.Tiles()}, c.noteInput)
	return w, blame("word", err)
}

func (c *call) spell(ctx context.Context) error {
	owned, err := c.readBlocks()
	set := owned.Layout
	if err != nil || set == nil {
		return err
	}
	c.showBlocks(set, nil)
	if !c.has("word") {
		c.say(open, "Type a word to try")
		return nil
	}
	w, err := c.readWord(set)
	if err != nil {
		return err
	}
	r, err := job.Spell(ctx, c.env, set, []puzzle.Word{w}, job.Details{Why: true, Odds: c.has("odds")})
	if err != nil {
		return err
	}
	answer := r.Words[0]
	if answer.Spelled {
		c.say(yes, "Yes, they spell "+w.String())
		if answer.Odds != nil {
			c.detail("rolled like dice, they do so in " + render.Odds(*answer.Odds))
		}
	} else {
		c.say(no, "No, they cannot spell "+w.String(), answer.Reason.For(c.numbers))
	}
	c.Words = []word{c.layOut(answer, set.Tiles())}
	c.Formula = fields{"set": c.asked.Fields["set"], "word": c.asked.Fields["word"]}
	c.showMethod()
	return nil
}

func (c *call) readDictionary() (d job.Dictionary, err error) {
	d.Source = c.attachment()
	if !d.Given() {
		var list strings.Builder
		for _, w := range english.Everyday() {
			list.WriteString(string(w) + "\n")
		}
		d.Source = job.Text("the built-in words", list.String())
	}
	d.NoNames = c.has("no-names")
	if d.MinLength, err = c.whole("min-length", 0, puzzle.MaxSetBlocks); err != nil || !c.has("max-length") {
		return d, err
	}
	d.MaxLength, err = c.whole("max-length", max(1, d.MinLength), puzzle.MaxSetBlocks)
	return d, err
}

func (c *call) spellDictionary(ctx context.Context) error {
	owned, err := c.readBlocks()
	set := owned.Layout
	if err != nil || set == nil {
		return err
	}
	d, err := c.readDictionary()
	if err != nil {
		return err
	}
	var spelled []string
	list := func(w job.Word) { spelled = append(spelled, string(w.Word)) }
	if err := job.SpellDictionary(ctx, c.env, set, d, job.Details{}, list); err != nil {
		return err
	}
	c.Text = strings.Join(spelled, "\n")
	slices.SortStableFunc(spelled, func(a, b string) int {
		return cmp.Compare(utf8.RuneCountInString(b), utf8.RuneCountInString(a))
	})
	for _, w := range spelled[:min(len(spelled), mostListedWords)] {
		c.Words = append(c.Words, word{Text: w})
	}
	c.More = len(spelled) - len(c.Words)
	c.say(yes, "They spell "+number(len(spelled))+text.Plural(len(spelled), " word", " words"))
	c.send(false) // the score takes longer

	summary, err := job.Summarize(ctx, c.env, owned, d, c.has("odds"))
	if err != nil {
		return err
	}
	c.showSummary(summary, len(set))
	c.showMethod()
	return nil
}

func (c *call) showSummary(s *job.Summary, blocks int) {
	total := s.Total
	if total.Spelled == 0 {
		c.Tone = no
	}
	share := render.Percent(float64(total.Spelled), float64(total.Words))
	c.detail(fmt.Sprintf("that is %s of the %s in the list, on %s",
		share, number(total.Words), text.Count(blocks, "block")))
	for _, line := range render.Roll(s.Roll, s.Weighted) {
		c.detail(line)
	}
	if s.Weighted {
		c.detail("by weight it is " + render.Percent(total.SpelledWeight, total.Weight))
	}

	lengths := table{Title: "By length", Head: []string{"Letters", "Spelled", "Of"}}
	for _, t := range s.Lengths {
		cells := []string{strconv.Itoa(t.Length), number(t.Spelled), number(t.Words)}
		if t.Spelled > 0 {
			lengths.Rows = append(lengths.Rows, row{cells, float64(t.Spelled) / float64(t.Words)})
		}
	}
	const mostLetters = 6 // the faces of one more cube
	lacks := table{Title: "What one more block would gain", Head: []string{"With", "Words"}}
	for _, lack := range s.Lacking[:min(len(s.Lacking), mostLetters)] {
		most := slices.MaxFunc(s.Lacking, func(a, b job.Lack) int { return a.Words - b.Words }).Words
		cells := []string{lack.Letter, number(lack.Words)}
		lacks.Rows = append(lacks.Rows, row{cells, float64(lack.Words) / float64(most)})
	}
	c.Tables = slices.DeleteFunc([]table{lengths, lacks}, func(t table) bool { return len(t.Rows) == 0 })
}

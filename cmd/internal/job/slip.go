package job

import (
	"context"
	"unicode/utf8"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/slip"
)

// A Slip is a [slip.Report] in words.
type Slip struct {
	Droppable []string     `json:"droppable"`
	Changes   []Correction `json:"changes"`
	Complete  bool         `json:"complete"`
}

// A Correction of one letter leaves exactly one layout.
type Correction struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// findSlip returns nil if it was stopped, or failed, since the verdict stands without it.
func findSlip(ctx context.Context, p *puzzle.Puzzle, dictionary []puzzle.Word) *Slip {
	report, err := slip.Find(ctx, p, dictionary)
	if err != nil {
		return nil
	}
	s := &Slip{Droppable: text.Strings(report.Droppable), Changes: []Correction{}, Complete: report.Complete}
	for _, c := range report.Changes {
		s.Changes = append(s.Changes, Correction{c.From.String(), c.To.String()})
	}
	return s
}

// longestWord returns a length that no word of the puzzle is above, tiles or not.
func longestWord(p *puzzle.Puzzle) (longest int) {
	for _, w := range p.Words {
		longest = max(longest, utf8.RuneCountInString(string(w)))
	}
	return longest
}

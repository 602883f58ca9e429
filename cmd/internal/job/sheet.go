package job

import (
	"context"
	"errors"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// A Sheet is a puzzle with one layout, and its whole explanation. A booklet is made of them.
type Sheet struct {
	Grade  explain.Grade `json:"grade"`
	Score  int           `json:"score"`
	Layout Layout        `json:"layout"`

	Puzzle      *puzzle.Puzzle       `json:"-"`
	Explanation *explain.Explanation `json:"-"`
}

func newSheet(p *puzzle.Puzzle, e *explain.Explanation) Sheet {
	return Sheet{e.Grade, e.Score, Layout(e.Layout), p, e}
}

// Untitled heads a puzzle with no title of its own. With the seed after it, it is the title of a new puzzle.
const Untitled = "Letter Blocks"

// PupilsTitle returns the puzzle's title, or "" if that only gives its seed.
func (s Sheet) PupilsTitle() string {
	if seed, ok := strings.CutPrefix(s.Puzzle.Title, Untitled+" "); ok && text.IsNumber(seed) {
		return ""
	}
	return s.Puzzle.Title
}

// Named is a puzzle, and what errors call it.
type Named struct {
	Source string
	Puzzle *puzzle.Puzzle
}

// A SheetsResult is a setter's own puzzles, in the order given.
type SheetsResult struct {
	Verdict
	Puzzles []Graded `json:"puzzles"`
}

// Graded is one of those puzzles.
type Graded struct {
	Source string `json:"source"`
	Sheet
}

var errSeveralLayouts = errors.New("there are several layouts, and a sheet needs a puzzle with just one")

// Sheets explains puzzles for a booklet. It fails on the first that does not have exactly one layout.
func Sheets(ctx context.Context, env Env, puzzles []Named) (*SheetsResult, error) {
	r := &SheetsResult{Verdict: solved}
	for _, p := range puzzles {
		e, err := explain.Explain(ctx, p.Puzzle, 0, env.Options)
		if err == nil && !e.Unique {
			err = errSeveralLayouts
		}
		if err != nil {
			return nil, &puzzle.Error{Source: p.Source, Err: err}
		}
		r.Puzzles = append(r.Puzzles, Graded{p.Source, newSheet(p.Puzzle, e)})
	}
	return r, nil
}

// Sheets returns the puzzles for a booklet.
func (r *SheetsResult) Sheets() []Sheet {
	sheets := make([]Sheet, len(r.Puzzles))
	for i, p := range r.Puzzles {
		sheets[i] = p.Sheet
	}
	return sheets
}

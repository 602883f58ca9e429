package job

import (
	"context"
	"errors"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

// A Sheet is a puzzle with one layout, and its whole explanation. A booklet is made of them.
type Sheet struct {
	Source string        `json:"source,omitempty"` // what errors call a setter's own puzzle
	Grade  explain.Grade `json:"grade"`
	Score  int           `json:"score"`
	Layout puzzle.Layout `json:"layout"`

	Puzzle      *puzzle.Puzzle       `json:"-"`
	Explanation *explain.Explanation `json:"-"`
}

// explain fills in the sheet of its Puzzle.
func (s *Sheet) explain(ctx context.Context, opts solve.Options) error {
	e, err := explain.Explain(ctx, s.Puzzle, 0, opts)
	if err != nil {
		return err
	}
	if !e.Unique {
		return errors.New("there are several layouts, and a sheet needs a puzzle with just one")
	}
	s.Grade, s.Score, s.Layout, s.Explanation = e.Grade, e.Score, e.Layout, e
	return nil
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

// A SheetsResult is a setter's own puzzles, in the order given.
type SheetsResult struct {
	Verdict
	Puzzles []Sheet `json:"puzzles"`
}

// Sheets fills in sheets that have just their Source and Puzzle. It fails on the first without exactly one layout.
func Sheets(ctx context.Context, env Env, sheets []Sheet) (*SheetsResult, error) {
	for i, s := range sheets {
		if err := sheets[i].explain(ctx, env.Options); err != nil {
			return nil, &puzzle.Error{Source: s.Source, Err: err}
		}
	}
	return &SheetsResult{solved, sheets}, nil
}

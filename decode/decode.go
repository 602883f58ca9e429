// Package decode turns a solver's model into a layout or a spelling, and its
// core into a puzzle's rules. It judges nothing; [puzzle.Checker] does.
//
// Begin with [Layout], for a formula from [encode.Layout].
package decode

import (
	"errors"
	"slices"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Layout returns the layout in a model, or nil if the encoding is not of a puzzle.
func Layout(e *encode.Encoding, m cnf.Model) puzzle.Layout {
	if e.Puzzle == nil {
		return nil
	}
	sizes := e.Puzzle.Sizes()
	layout := make(puzzle.Layout, len(sizes))
	for _, cell := range e.Cells {
		if m.Holds(cell.Lit) {
			layout[cell.Block] = append(layout[cell.Block], cell.Face)
		}
	}
	for b, size := range sizes {
		layout[b] = append(layout[b], make(puzzle.Block, max(0, size-len(layout[b])))...)
	}
	return layout
}

// Spelling returns the faces with which a model spells the letters.
func Spelling(e *encode.Encoding, m cnf.Model, letters []puzzle.Letter) (puzzle.Spelling, error) {
	shown := make([]*encode.Cell, 0, 32)
	for i := range e.Cells {
		if m.Holds(e.Cells[i].Lit) {
			shown = append(shown, &e.Cells[i])
		}
	}
	set, spelling := e.Set.Showing(letters), make(puzzle.Spelling, 0, len(letters))
	take := func(pieces []puzzle.Letter) bool {
		spelling = spelling[:0]
		for n, piece := range pieces {
			// The faces that are taken gather at the front.
			i := slices.IndexFunc(shown[n:], func(cell *encode.Cell) bool { return cell.Face[0] == piece })
			if i < 0 {
				return false
			}
			shown[n], shown[n+i] = shown[n+i], shown[n]
			b := shown[n].Block
			face := slices.IndexFunc(set[b], func(f puzzle.Face) bool { return slices.Contains(f, piece) })
			spelling = append(spelling, puzzle.Use{Letter: piece, Block: b, Face: face})
		}
		return true
	}
	if take(letters) || tiles.Search(letters, e.Set.Tiles(), take, take) {
		return spelling, nil
	}
	return nil, errors.New("the model does not show the letters of the word")
}

// Core returns the rules whose selectors are in a core.
func Core(e *encode.Encoding, core []cnf.Lit) []puzzle.Rule {
	blamed := make(map[cnf.Lit]bool, len(core))
	for _, l := range core {
		blamed[l] = true
	}
	return slices.DeleteFunc(slices.Clone(e.Selected), func(r puzzle.Rule) bool { return !blamed[e.Selectors[r]] })
}

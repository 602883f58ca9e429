package job

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

const cube = 6 // faces

// Set returns the answer as the record of a set, from which it can be extended and matched.
func (a *Answer) Set(numbers puzzle.Numbering, look puzzle.Look) puzzle.Set {
	record := *a.Puzzle
	record.Faces, record.Words = Brief(Sizes(a.Layout)), nil
	for _, w := range a.CheatSheet() {
		if w.Spelled {
			record.Words = append(record.Words, w.Word)
		}
	}
	return puzzle.Set{Layout: a.Layout, Numbers: numbers, Record: &record, Look: look}
}

// withRecord returns the request with what its owned set says, and with that set's blank faces written out.
func (req DesignRequest) withRecord() (DesignRequest, error) {
	set := req.Owned
	if len(set.Layout) == 0 {
		return req, nil
	}
	p := *req.Puzzle.After(set.Record).After(&puzzle.Puzzle{Tiles: set.Layout.Tiles()})
	req.Puzzle, req.Owned.Layout = &p, slices.Clone(set.Layout)
	if len(p.Faces) > 0 {
		req.Owned.Layout = Padded(set.Layout, p.Faces)
		return req, nil
	}
	sizes := Sizes(set.Layout)
	smallest, largest := slices.Min(sizes), slices.Max(sizes)
	p.Faces = []int{largest}
	isWhole := smallest >= cube || largest > cube || slices.ContainsFunc(slices.Concat(set.Layout...), isBlank) ||
		set.Record != nil && len(set.Record.Faces) > 0
	if isWhole || !req.Most.Given() && !isSized(&p) && (&Answer{Puzzle: &p, Layout: set.Layout}).missed() == nil {
		return req, nil
	}
	return req, askForFaces(set, Brief(sizes))
}

// Padded gives a set back the blank faces that its record has, but that it was typed without.
func Padded(set puzzle.Layout, faces []int) puzzle.Layout {
	set = slices.Clone(set)
	for b := 0; b < len(set) && len(faces) > 0; b++ {
		set[b] = padded(set[b], faces[min(b, len(faces)-1)])
	}
	return set
}

// askForFaces is for a set whose blocks may be cubes that were written without their blanks.
func askForFaces(set puzzle.Set, sizes []int) error {
	shown := fmt.Sprintf("they have just the %s shown", text.Plural(slices.Max(sizes), "face", "faces"))
	q := &puzzle.Question{Doubt: "if the blocks have blank faces that the set does not show", Fixes: []puzzle.Fix{
		{If: shown, Line: 1, Put: fmt.Sprintln("faces:", text.Spaced(sizes))},
		{If: "they are cubes", Line: 1, Put: fmt.Sprintln("faces:", cube)},
	}}
	if strings.HasPrefix(set.Source, "-") { // a flag has no lines
		q.Fixes = nil
	}
	return &puzzle.Error{Source: set.Source, Err: q, Remedy: "faces"}
}

// Sizes returns the number of faces of each block.
func Sizes(layout puzzle.Layout) (sizes []int) {
	for _, block := range layout {
		sizes = append(sizes, len(block))
	}
	return sizes
}

// Brief gives sizes as a person does: as just one number if all are alike.
func Brief(sizes []int) []int {
	if slices.Min(sizes) == slices.Max(sizes) {
		return sizes[:1]
	}
	return sizes
}

// Redraw returns the answer that a set is the record of, if it still spells the words.
func Redraw(set puzzle.Set) (*Answer, error) {
	a := &Answer{Puzzle: set.Record, Layout: set.Layout}
	if missed := a.missed(); len(missed) > 0 {
		return nil, fmt.Errorf("the blocks do not spell %s", text.Or(missed))
	}
	return a, nil
}

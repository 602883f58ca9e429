package job

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Set returns the answer as the record of a set, from which it can be extended and matched.
func (a *Answer) Set(numbers puzzle.Numbering, look puzzle.Look) puzzle.Set {
	record := *a.Puzzle
	record.Faces, record.Words = nil, nil
	for _, block := range a.Layout {
		record.Faces = append(record.Faces, len(block))
	}
	if slices.Min(record.Faces) == slices.Max(record.Faces) {
		record.Faces = record.Faces[:1]
	}
	for _, w := range a.CheatSheet() {
		if w.Spelled {
			record.Words = append(record.Words, w.Word)
		}
	}
	return puzzle.Set{Layout: a.Layout, Numbers: numbers, Record: &record, Look: look}
}

// withRecord returns the request with what its owned set says, and with that set's blank faces written out.
func (req DesignRequest) withRecord() (DesignRequest, error) {
	const cube = 6
	set := req.Owned
	p := *req.Puzzle.After(set.Record).After(&puzzle.Puzzle{Tiles: set.Layout.Tiles()})
	req.Puzzle, req.Owned.Layout = &p, slices.Clone(set.Layout)
	if len(p.Faces) > 0 {
		req.Owned.Layout = Padded(set.Layout, p.Faces)
		return req, nil
	}
	bySize := func(a, b puzzle.Block) int { return len(a) - len(b) }
	smallest, largest := len(slices.MinFunc(set.Layout, bySize)), len(slices.MaxFunc(set.Layout, bySize))
	p.Faces = []int{largest}
	isWhole := smallest >= cube || largest > cube || slices.ContainsFunc(slices.Concat(set.Layout...), isBlank) ||
		set.Record != nil && len(set.Record.Faces) > 0
	if isWhole || !req.Most.Given() && !isSized(&p) && (&Answer{&p, set.Layout}).missed() == nil {
		return req, nil
	}
	return req, askForFaces(set, smallest, largest, cube)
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
func askForFaces(set puzzle.Set, smallest, largest, cube int) error {
	q := &puzzle.Question{Doubt: "if the blocks have blank faces that the set does not show"}
	offer := func(label string, faces ...int) {
		set.Record = (&puzzle.Puzzle{Faces: faces}).After(set.Record)
		q.Readings = append(q.Readings, puzzle.Reading{Label: label, Text: set.String()})
	}
	sizes := []int{largest}
	if smallest < largest {
		sizes = nil
		for _, block := range set.Layout {
			sizes = append(sizes, len(block))
		}
	}
	offer(fmt.Sprintf("they have just the %s shown", text.Plural(largest, "face", "faces")), sizes...)
	offer("they are cubes", cube)
	return &puzzle.Error{Source: set.Source, Err: q, Remedy: "faces"}
}

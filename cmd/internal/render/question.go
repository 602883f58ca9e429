package render

import (
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Readings shows what a text may mean, each in a form that can take its place.
func (v View) Readings(q *puzzle.Question) {
	const mostLines = 12 // enough to see how the rest goes on
	for _, reading := range q.Readings {
		v.notef("If %s, write:", reading.Label)
		lines := reading.Lines()
		for _, line := range lines[:min(len(lines), mostLines)] {
			v.Note("    " + line)
		}
		if len(lines) > mostLines {
			v.notef("    … and %s more", text.Count(len(lines)-mostLines, "line"))
		}
	}
}

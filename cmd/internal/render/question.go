package render

import (
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Readings shows what a text may mean, each in a form that can take its place.
func (v View) Readings(q *puzzle.Question) {
	const mostLines = 12 // enough to see how the rest goes on
	for _, reading := range q.Readings {
		lines := reading.Lines()
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], "… and "+text.Count(len(lines)-mostLines, "more line"))
		}
		v.list("If "+reading.Label+", write:", lines)
	}
}

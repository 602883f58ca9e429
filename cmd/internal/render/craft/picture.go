package craft

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// pictures has a paragraph for each: a line of names, and an SVG path of any size, made of M, L, C and Z.
//
//go:embed pictures.txt
var pictures string

var pathStep = text.Pattern(`([MLC])([^MLCZ]+)`)

func pictureName(l puzzle.Letter) string { return strings.ToLower(strings.Trim(string(l), "()")) }

func isLeftToCrafter(l puzzle.Letter) bool { return l.IsPicture() && picture(l) == nil }

// picture returns the outline of a common picture, or nil.
func picture(l puzzle.Letter) (outline path) {
	for paragraph := range strings.SplitSeq(pictures, "\n\n") {
		names, steps, _ := strings.Cut(paragraph, "\n")
		if !slices.Contains(strings.Fields(names), pictureName(l)) {
			continue
		}
		for _, step := range pathStep().FindAllStringSubmatch(steps, -1) {
			var points []point
			for pair := range strings.FieldsSeq(step[2]) {
				var at point
				_, _ = fmt.Sscanf(pair, "%g,%g", &at.x, &at.y) // the file is part of the program
				points = append(points, at)
			}
			outline.step(step[1] == "M", points)
		}
	}
	return outline
}

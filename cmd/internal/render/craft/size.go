package craft

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Size is that of a page or a mat, in millimetres.
type Size struct{ Width, Height float64 }

const inch = 25.4

var (
	a4          = Size{210, 297}
	usLetter    = Size{215.9, 279.4}
	standardMat = Size{12 * inch, 11 * inch} // fits a square 12-inch mat, and the shallow bed of a home laser
)

// String gives "76.2 × 25.4 mm (3.00 × 1.00 in)".
func (s Size) String() string {
	return fmt.Sprintf("%.1f × %.1f mm (%.2f × %.2f in)", s.Width, s.Height, s.Width/inch, s.Height/inch)
}

// parsePaper reads "a4" or "letter".
func parsePaper(name string) (Size, error) {
	switch strings.ToLower(name) {
	case "a4":
		return a4, nil
	case "letter":
		return usLetter, nil
	}
	return Size{}, fmt.Errorf("unknown paper %s; use a4 or letter", text.Quote(name))
}

// parseLength reads "50mm", "5cm", "2in" or "1 1/2in" as millimetres, which are also what a bare number means.
func parseLength(typed string) (float64, error) {
	number, unit := cutUnit(typed)
	length := parseNumber(number) * max(unit, 1)
	if !isLength(length) {
		return 0, fmt.Errorf("%s is not a length such as 50mm or 2in", text.Quote(typed))
	}
	return length, nil
}

// parseMat reads a width and a height, such as "12x24in". One unit serves both.
func parseMat(typed string) (Size, error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(typed), "×", "x"), "x")
	width, widthUnit := cutUnit(first)
	height, heightUnit := cutUnit(second)
	if widthUnit == 0 || heightUnit == 0 {
		widthUnit = max(widthUnit, heightUnit, 1)
		heightUnit = widthUnit
	}
	mat := Size{parseNumber(width) * widthUnit, parseNumber(height) * heightUnit}
	if !isLength(mat.Width) || !isLength(mat.Height) {
		return Size{}, fmt.Errorf("%s is not a width and a height such as 12x24in or 300x600mm", text.Quote(typed))
	}
	return mat, nil
}

func isLength(millimetres float64) bool {
	const longest = 100_000 // more than a roll of vinyl
	return millimetres > 0 && millimetres <= longest
}

// cutUnit returns the number as typed, and the millimetres of its unit, or 0 if it has none.
func cutUnit(typed string) (number string, unit float64) {
	units := map[string]float64{"mm": 1, "cm": 10, "in": inch, "inch": inch, "inches": inch, `"`: inch, "”": inch}
	typed = strings.ToLower(strings.TrimSpace(typed))
	for name, millimetres := range units { // no name ends with another
		if number, found := strings.CutSuffix(typed, name); found {
			return number, millimetres
		}
	}
	return typed, 0
}

// parseNumber reads "1.5", "3/4" or "1 1/2". Anything else is NaN.
func parseNumber(typed string) float64 {
	decimal := func(s string) float64 {
		n, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
		if err != nil || n < 0 {
			return math.NaN()
		}
		return n
	}
	above, below, isFraction := strings.Cut(strings.TrimSpace(typed), "/")
	if !isFraction {
		return decimal(above)
	}
	if whole, part, isMixed := strings.Cut(above, " "); isMixed {
		return decimal(whole) + decimal(part)/decimal(below)
	}
	return decimal(above) / decimal(below)
}

// Below this edge, a net cannot be folded nor a letter weeded.
const smallestEdge = 10

// CheckPages returns an error unless a face fits on the paper.
func (o Options) CheckPages() error {
	o = o.withDefaults()
	return o.checkEdge(o.Paper.usable().Width, "on this paper", "")
}

// CheckCut returns an error unless a face fits on the mat.
func (o Options) CheckCut() error {
	o = o.withDefaults()
	largest := min(o.Mat.Width, o.Mat.Height) - 2*matMargin
	if largest < smallestEdge {
		return fmt.Errorf("a mat of %s × %s mm is too small; for inches, write 12x24in",
			decimal(o.Mat.Width), decimal(o.Mat.Height))
	}
	return o.checkEdge(largest, "on this mat", "mat")
}

func (o Options) checkEdge(largest float64, where string, remedy puzzle.Remedy) error {
	problem := fmt.Sprintf("a face is from %d to %g mm %s, not %s",
		smallestEdge, math.Floor(largest), where, decimal(o.Edge))
	switch {
	case o.Edge > largest:
		return remedy.Errorf("%s", problem)
	case o.Edge < smallestEdge:
		return fmt.Errorf("%s; for inches, write 2in", problem)
	}
	return nil
}

// decimal writes millimetres to a hundredth, which is finer than any printer or cutter.
func decimal(millimetres float64) string {
	return strconv.FormatFloat(math.Round(millimetres*100)/100+0, 'f', -1, 64)
}

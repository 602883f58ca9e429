package craft

import (
	"math"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
)

func pictureName(l puzzle.Letter) string { return strings.ToLower(strings.Trim(string(l), "()")) }

// picture returns the outline of a common picture, at any size, or nil.
func picture(l puzzle.Letter) path {
	switch pictureName(l) {
	case "heart", "❤", "♥":
		return heart()
	case "star", "⭐", "★":
		return around(5, point{0, -1}, turned(point{0, -0.42}, 0.1))
	case "moon", "crescent", "🌙":
		return moon()
	case "sun", "☀":
		return sun()
	case "flower":
		return flower()
	case "snowflake", "❄":
		return around(6, mirrored(point{0.06, -1}, point{0.06, -0.76}, point{0.22, -0.88}, point{0.29, -0.78},
			point{0.06, -0.61}, point{0.06, -0.34}, point{0.15, -0.29})...)
	case "tree", "🎄":
		return polygon(mirrored(point{0.01, -10}, point{4, -5}, point{2, -5}, point{6, 0.5}, point{3.5, 0.5},
			point{8, 6.5}, point{1.5, 6.5}, point{1.5, 10})...)
	case "house", "home":
		return polygon(mirrored(point{0.01, -9}, point{10, 0}, point{7, 0}, point{7, 9}, point{2, 9}, point{2, 3})...)
	case "cross":
		return polygon(mirrored(point{2, -10}, point{2, -5}, point{7, -5}, point{7, -1}, point{2, -1}, point{2, 10})...)
	case "diamond":
		return polygon(point{0, -4}, point{3, 0}, point{0, 4}, point{-3, 0})
	case "triangle":
		return around(3, point{0, -1})
	case "square":
		return square(point{}, 1)
	case "circle", "dot":
		return circle(1)
	}
	return nil
}

// turned rotates a point clockwise round the origin, by a share of a full turn.
func turned(p point, share float64) point {
	sin, cos := math.Sincos(2 * math.Pi * share)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// spun repeats a path n times round the origin.
func (p path) spun(n int) (all path) {
	for i := range n {
		all = append(all, p.mapped(func(at point) point { return turned(at, float64(i)/float64(n)) })...)
	}
	return all
}

// around returns the polygon that repeats the corners n times round the origin.
func around(n int, corners ...point) path {
	return polygon(slices.Concat(line(corners...).spun(n).contours()...)...)
}

// mirrored puts the left half before the right half of a figure, which is given from the top down.
func mirrored(right ...point) (both []point) {
	for _, corner := range slices.Backward(right) {
		both = append(both, point{-corner.x, corner.y})
	}
	return append(both, right...)
}

func curve(first, second, end point) step { return step{curveTo, []point{first, second, end}} }

func circle(radius float64) path {
	const handle = 0.5523 // brings a Bézier curve closest to a quarter circle
	quarter := path{curve(point{handle, -1}, point{1, -handle}, point{1, 0})}
	return slices.Concat(line(point{0, -1}), quarter.spun(4), path{{verb: closePath}}).placed(radius, point{})
}

func heart() path {
	return append(line(point{0, 9}),
		curve(point{-4, 5}, point{-10, 1.5}, point{-10, -3.8}),
		curve(point{-10, -10}, point{-2, -11}, point{0, -5}),
		curve(point{2, -11}, point{10, -10}, point{10, -3.8}),
		curve(point{10, 1.5}, point{4, 5}, point{0, 9}),
		step{verb: closePath})
}

func moon() path {
	return append(line(point{0, -10}),
		curve(point{-5.5, -10}, point{-10, -5.5}, point{-10, 0}),
		curve(point{-10, 5.5}, point{-5.5, 10}, point{0, 10}),
		curve(point{3.6, 10}, point{6.9, 8.1}, point{8.7, 5}),
		curve(point{-1.5, 8.5}, point{-8, -3}, point{0, -10}),
		step{verb: closePath})
}

func sun() path {
	const rays = 8
	ray := polygon(point{-0.17, -0.6}, point{0, -1}, point{0.17, -0.6})
	return slices.Concat(circle(0.5), ray.spun(rays))
}

func flower() path {
	const petals = 5
	notch := turned(point{0, -0.45}, 0.5/petals)
	petal := path{curve(point{-0.85, -1.2}, point{0.85, -1.2}, notch)}
	// The centre runs the other way round, which makes it a hole.
	centre := circle(0.22).mapped(func(at point) point { return point{-at.x, at.y} })
	return slices.Concat(line(point{-notch.x, notch.y}), petal.spun(petals), path{{verb: closePath}}, centre)
}

package craft

import (
	"math"
	"slices"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point         { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point        { return point{p.x - q.x, p.y - q.y} }
func (p point) times(factor float64) point { return point{p.x * factor, p.y * factor} }

// towards returns the point that is a share of the way to q.
func (p point) towards(q point, share float64) point { return p.times(1 - share).plus(q.times(share)) }

// A path is the corners of some polygons, in which short lines stand for curves. Just two corners make a line.
type path [][]point

func square(corner point, edge float64) path {
	return path{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}.placed(edge, corner)
}

// step starts a polygon, or extends the last: by a line to one point, or by a Bézier curve to the last of several.
func (p *path) step(starts bool, points []point) {
	const samples = 16 // of a curve: enough to miss its extreme by a thousandth of its size at most
	if starts || len(*p) == 0 {
		*p = append(*p, points)
		return
	}
	corners := &(*p)[len(*p)-1]
	curve := slices.Concat((*corners)[len(*corners)-1:], points)
	for i := 1.0; i < samples && len(points) > 1; i++ {
		*corners = append(*corners, onCurve(curve, i/samples))
	}
	*corners = append(*corners, points[len(points)-1])
}

// onCurve is de Casteljau's construction.
func onCurve(curve []point, t float64) point {
	if len(curve) == 1 {
		return curve[0]
	}
	return onCurve(curve[:len(curve)-1], t).towards(onCurve(curve[1:], t), t)
}

// placed returns the path scaled, with its origin at a point.
func (p path) placed(scale float64, origin point) (moved path) {
	for _, corners := range p {
		corners = slices.Clone(corners)
		for i, at := range corners {
			corners[i] = at.times(scale).plus(origin)
		}
		moved = append(moved, corners)
	}
	return moved
}

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) centre() point   { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

// bounds returns the box round a path.
func (p path) bounds() box {
	b := box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for _, at := range slices.Concat(p...) {
		b = box{min(b.left, at.x), min(b.top, at.y), max(b.right, at.x), max(b.bottom, at.y)}
	}
	return b
}

// fitted returns the path as large as fits a square, centred on the origin.
func (p path) fitted(edge float64) path {
	b := p.bounds()
	scale := edge / max(b.width(), b.height())
	return p.placed(scale, b.centre().times(-scale))
}

package craft

import "slices"

type point struct{ x, y float64 }

func (p point) plus(q point) point         { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point        { return point{p.x - q.x, p.y - q.y} }
func (p point) times(factor float64) point { return point{p.x * factor, p.y * factor} }

// towards returns the point that is a share of the way to q.
func (p point) towards(q point, share float64) point { return p.times(1 - share).plus(q.times(share)) }

// A verb is a step of a path, by its letter in SVG.
type verb byte

const (
	moveTo    verb = 'M'
	lineTo    verb = 'L'
	curveTo   verb = 'C' // a cubic Bézier curve
	closePath verb = 'Z'
)

// A step ends at the last of its points.
type step struct {
	verb   verb
	points []point
}

type path []step

func line(corners ...point) (p path) {
	for _, corner := range corners {
		p = append(p, step{lineTo, []point{corner}})
	}
	p[0].verb = moveTo
	return p
}

func polygon(corners ...point) path { return append(line(corners...), step{verb: closePath}) }

func square(corner point, edge float64) path {
	return polygon(point{0, 0}, point{1, 0}, point{1, 1}, point{0, 1}).placed(edge, corner)
}

// mapped returns the path with each of its points moved.
func (p path) mapped(move func(point) point) path {
	moved := make(path, len(p))
	for i, s := range p {
		moved[i] = step{s.verb, slices.Clone(s.points)}
		for j, at := range s.points {
			moved[i].points[j] = move(at)
		}
	}
	return moved
}

// placed returns the path scaled, with its origin at a point.
func (p path) placed(scale float64, origin point) path {
	return p.mapped(func(at point) point { return at.times(scale).plus(origin) })
}

type box struct{ left, top, right, bottom float64 }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) centre() point   { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

// contours returns the corners of each part of a path, with short lines for its curves.
func (p path) contours() (all [][]point) {
	const samples = 16 // of a curve: enough to miss its extreme by a thousandth of its size at most
	for _, s := range p {
		last := len(all) - 1
		switch s.verb {
		case moveTo:
			all = append(all, []point{s.points[0]})
		case lineTo:
			all[last] = append(all[last], s.points[0])
		case curveTo:
			from := all[last][len(all[last])-1]
			for i := range samples {
				all[last] = append(all[last], onCurve(from, s.points, float64(i+1)/samples))
			}
		}
	}
	return all
}

// bounds returns the box round a path.
func (p path) bounds() box {
	corners := slices.Concat(p.contours()...)
	if len(corners) == 0 {
		return box{}
	}
	b := box{corners[0].x, corners[0].y, corners[0].x, corners[0].y}
	for _, at := range corners {
		b = box{min(b.left, at.x), min(b.top, at.y), max(b.right, at.x), max(b.bottom, at.y)}
	}
	return b
}

// onCurve is de Casteljau's construction.
func onCurve(from point, rest []point, t float64) point {
	a, b, c := from.towards(rest[0], t), rest[0].towards(rest[1], t), rest[1].towards(rest[2], t)
	return a.towards(b, t).towards(b.towards(c, t), t)
}

// fitted returns the path as large as fits a square, centred on the origin.
func (p path) fitted(edge float64) path {
	b := p.bounds()
	scale := edge / max(b.width(), b.height())
	return p.placed(scale, b.centre().times(-scale))
}

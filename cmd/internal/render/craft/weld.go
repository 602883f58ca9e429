package craft

import (
	"cmp"
	"errors"
	"slices"

	"github.com/peterstace/simplefeatures/geom"
)

// tolerance is how far a cut may stray from a curve, in millimetres. No cutter is as fine.
const tolerance = 0.01

// welded returns the rim of what a path fills, as polygons that do not cross.
// Fonts build Ç or Å from pieces that overlap, and a blade would follow each piece.
func (p path) welded() (rim path, err error) {
	// A point is ink unless as many loops run round it one way as the other.
	var clockwise, anticlockwise layers
	for _, contour := range p {
		for _, loop := range loops(contour) {
			switch area := loop.Area(geom.SignedArea); {
			case area > tolerance*tolerance:
				err = errors.Join(err, loop.Validate(), clockwise.add(loop.AsGeometry()))
			case area < -tolerance*tolerance:
				err = errors.Join(err, loop.Validate(), anticlockwise.add(loop.AsGeometry()))
			}
		}
	}
	uneven := make([]geom.Geometry, max(len(clockwise), len(anticlockwise)))
	for depth := range uneven {
		var failure error
		uneven[depth], failure = geom.SymmetricDifference(clockwise.at(depth), anticlockwise.at(depth))
		err = cmp.Or(err, failure)
	}
	ink, failure := geom.UnionMany(uneven)
	for _, part := range ink.Dump() {
		if piece, isPiece := part.AsPolygon(); isPiece {
			rim = append(rim, rings(piece)...)
		}
	}
	if len(rim) == 0 {
		failure = errors.New("nothing is left of it")
	}
	return rim, cmp.Or(err, failure)
}

// layers are the ground that at least one loop covers, that at least two do, and so on.
type layers []geom.Geometry

func (l layers) at(depth int) geom.Geometry {
	if depth < len(l) {
		return l[depth]
	}
	return geom.Geometry{}
}

func (l *layers) add(ground geom.Geometry) error {
	for depth := 0; !ground.IsEmpty(); depth++ {
		if depth == len(*l) {
			*l = append(*l, ground)
			break
		}
		either, eitherErr := geom.Union((*l)[depth], ground)
		both, bothErr := geom.Intersection((*l)[depth], ground)
		if err := cmp.Or(eitherErr, bothErr); err != nil {
			return err
		}
		(*l)[depth], ground = either, both
	}
	return nil
}

// loops parts a contour wherever it crosses itself, as those of variable fonts do.
func loops(contour []point) (found []geom.Polygon) {
	open := []point{contour[0]}
	for _, to := range slices.Concat(contour[1:], contour[:1]) {
		for i := len(open) - 3; i >= 0; i-- {
			if at, crosses := crossing(open[i], open[i+1], open[len(open)-1], to); crosses {
				found = append(found, ring(append(slices.Clone(open[i+1:]), at)))
				open = append(open[:i+1], at)
			}
		}
		open = append(open, to)
	}
	return append(found, ring(open))
}

// crossing returns where the lines ab and cd meet, if they do.
func crossing(a, b, c, d point) (point, bool) {
	cross := func(p, q point) float64 { return p.x*q.y - p.y*q.x }
	ab, cd, ac := b.minus(a), d.minus(c), c.minus(a)
	alongAB, alongCD := cross(ac, cd)/cross(ab, cd), cross(ac, ab)/cross(ab, cd)
	return a.towards(b, alongAB), 0 <= min(alongAB, alongCD) && max(alongAB, alongCD) <= 1
}

func ring(corners []point) geom.Polygon {
	var numbers []float64
	for _, corner := range append(corners, corners[0]) {
		numbers = append(numbers, corner.x, corner.y)
	}
	return geom.NewPolygon([]geom.LineString{geom.NewLineString(geom.NewSequence(numbers, geom.DimXY))})
}

// rings returns the outside of a piece and its holes, without the corners that a cutter could not show.
func rings(piece geom.Polygon) (p path) {
	if simpler, err := piece.Simplify(tolerance); err == nil {
		piece = simpler
	}
	for _, sequence := range piece.ForceCCW().Coordinates() {
		corners := make([]point, sequence.Length()-1) // the last is the first again
		for i := range corners {
			corners[i] = point{sequence.GetXY(i).X, sequence.GetXY(i).Y}
		}
		p = append(p, corners)
	}
	return p
}

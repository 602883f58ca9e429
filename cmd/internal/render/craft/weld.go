package craft

import (
	"errors"
	"math"
	"slices"

	"github.com/peterstace/simplefeatures/geom"
)

// tolerance is how far a cut may stray from a curve, in millimetres. No cutter is as fine.
const tolerance = 0.01

// welded returns the rim of what a path fills, as polygons that do not cross.
// Fonts build Ç or Å from pieces that overlap, and a blade would follow each piece.
func (p path) welded() (rim path, err error) {
	var rings []geom.LineString
	for _, corners := range p {
		rings = append(rings, lineThrough(slices.Concat(corners, corners[:1])))
	}
	// This parts the lines wherever they meet. Those of the rim then have ink on just one side.
	parted, err := geom.UnaryUnion(geom.NewMultiLineString(rings).AsGeometry())
	if err != nil {
		return nil, err
	}
	var starts []point
	ends := map[point][]point{} // of the lines from each start, with the ink on their right
	for _, line := range parted.Dump() {
		corners := cornersOf(line.DumpCoordinates())
		for i, to := range corners[1:] {
			from := corners[i]
			right, left := p.isInkBeside(from, to), p.isInkBeside(to, from)
			if left {
				from, to = to, from
			}
			if left != right {
				starts, ends[from] = append(starts, from), append(ends[from], to)
			}
		}
	}
	for _, start := range starts {
		corners, at := []point{start}, start
		for len(ends[at]) > 0 {
			ends[at], at = ends[at][1:], ends[at][0]
			corners = append(corners, at)
		}
		if at != start {
			return nil, errors.New("its rim has a gap")
		}
		if corners = cornersOf(lineThrough(corners).Simplify(tolerance).Coordinates()); len(corners) > 3 {
			rim = append(rim, corners[1:]) // the first is the last again
		}
	}
	if rim == nil {
		return nil, errors.New("nothing is left of it")
	}
	return rim, nil
}

// isInkBeside looks just to the right of a line. That is ink unless the path
// runs round it as often one way as the other.
func (p path) isInkBeside(from, to point) bool {
	const hair = 1e-9 // millimetres: far above an error of rounding, and far below any stroke
	along := to.minus(from)
	at := from.towards(to, 0.5).plus(point{-along.y, along.x}.times(hair / math.Hypot(along.x, along.y)))
	turns := 0.0
	for _, corners := range p {
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			if (a.y <= at.y) != (b.y <= at.y) && a.towards(b, (at.y-a.y)/(b.y-a.y)).x > at.x {
				turns += math.Copysign(1, b.y-a.y)
			}
		}
	}
	return turns != 0
}

func lineThrough(corners []point) geom.LineString {
	var numbers []float64
	for _, corner := range corners {
		numbers = append(numbers, corner.x, corner.y)
	}
	return geom.NewLineString(geom.NewSequence(numbers, geom.DimXY))
}

func cornersOf(s geom.Sequence) (corners []point) {
	for i := range s.Length() {
		corners = append(corners, point{s.GetXY(i).X, s.GetXY(i).Y})
	}
	return corners
}

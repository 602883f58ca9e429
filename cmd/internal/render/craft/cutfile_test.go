package craft

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

// dxfOutlines reads the closed polylines of a file, with y growing downwards from its highest point.
func dxfOutlines(t *testing.T, file []byte) (outlines path) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(string(file), "\n"), "\n")
	var entity string
	var corners []point
	for pair := range slices.Chunk(lines, 2) {
		switch code, value := pair[0], pair[1]; {
		case code == "0" && value == "SEQEND":
			outlines, corners = append(outlines, corners), nil
		case code == "0":
			entity = value
		case entity == "POLYLINE" && code == "70" && value != "1":
			t.Error("a polyline is open")
		case entity == "VERTEX" && code == "10":
			corners = append(corners, point{x: must(strconv.ParseFloat(value, 64))})
		case entity == "VERTEX" && code == "20":
			corners[len(corners)-1].y = -must(strconv.ParseFloat(value, 64))
		}
	}
	return outlines.placed(1, point{0, -outlines.bounds().top})
}

func TestCutFilesMeasureWhatTheySay(t *testing.T) {
	d := New(set("words: lo", "LO"), Options{Edge: 2 * inch})
	svgFile, dxfFile := cutSVG(d)[0], must(d.Cut(true)).Files[0]
	svg, dxf := parseSVG(t, svgFile), dxfOutlines(t, dxfFile)
	letters := svg.Groups[0].Paths
	ink := cutExtent(letters[0].Data + letters[1].Data)

	var inInches, inUnits Size
	must(fmt.Sscanf(svg.Width+" "+svg.Height+" "+svg.ViewBox, "%fin %fin 0 0 %f %f",
		&inInches.Width, &inInches.Height, &inUnits.Width, &inUnits.Height))
	for name, got := range map[string]box{
		"the SVG's size":    {right: inInches.Width * inch, bottom: inInches.Height * inch},
		"the SVG's viewBox": {right: inUnits.Width * inch / 72, bottom: inUnits.Height * inch / 72},
		"the DXF":           dxf.bounds(),
	} {
		if !near(got.left, ink.left) || !near(got.top, ink.top) ||
			!near(got.right, ink.right) || !near(got.bottom, ink.bottom) {
			t.Errorf("%s is %+v, but the ink is %+v", name, got, ink)
		}
	}
	if said := must(d.Cut(true)).Sizes; !strings.Contains(said, fmt.Sprintf("%.1f × %.1f mm", ink.width(), ink.height())) {
		t.Errorf("%s, but the ink is %+v", said, ink)
	}
	l := cutExtent(letters[0].Data)
	if foot := (point{l.right - 1, l.bottom - 1}); winding(dxf, foot) == 0 || len(dxf) != 3 {
		t.Errorf("the DXF has %d outlines, or its L is upside down", len(dxf))
	}
	if bytes.Count(svgFile, []byte(`fill="none" stroke=`)) != 2 {
		t.Error("a letter would be engraved")
	}
	if !IsOwn(svgFile) || !IsOwn(dxfFile) || IsOwn(dxfFile[1:]) {
		t.Error("the seals do not tell an edited file")
	}
}

// winding counts how often a path runs round a point.
func winding(p path, at point) (turns int) {
	for _, contour := range p {
		for i, from := range contour {
			to := contour[(i+1)%len(contour)]
			if (from.y <= at.y) != (to.y <= at.y) && from.towards(to, (at.y-from.y)/(to.y-from.y)).x > at.x {
				turns += int(math.Copysign(1, to.y-from.y))
			}
		}
	}
	return turns
}

// wrongShare returns how much of a shape's box its rim gets wrong. Ink has one line of the rim round it.
func wrongShare(shape, rim path, random *rand.Rand) float64 {
	const samples = 500
	b, wrong := shape.bounds(), 0
	for range samples {
		at := point{b.left + random.Float64()*b.width(), b.top + random.Float64()*b.height()}
		if turns := winding(shape, at); winding(rim, at) != min(turns*turns, 1) {
			wrong++
		}
	}
	return float64(wrong) / samples
}

func TestNoCutRunsThroughALetter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shapes := []path{slices.Concat(square(point{}, 20), square(point{10, 10}, 20)), picture("flower")}
	for _, letter := range []string{"Ç", "Å", "Ø", "B", "&"} {
		shapes = append(shapes, must(ParseFont("mono", gomono.TTF)).outline(letter).placed(40, point{}))
	}
	for n := range 400 { // scribbles cross each other and themselves, and on a grid they share lines too
		var shape path
		for range 1 + random.IntN(3) {
			corners := make([]point, 3+random.IntN(6))
			for i := range corners {
				corners[i] = point{50 * random.Float64(), 50 * random.Float64()}
				if n%2 == 0 {
					corners[i] = point{float64(random.IntN(5)), float64(random.IntN(5))}.times(7.3)
				}
			}
			shape = append(shape, corners)
		}
		shapes = append(shapes, shape)
	}
	for i, shape := range shapes {
		rim, err := shape.welded()
		if wrong := wrongShare(shape, rim, random); wrong > 0.01 || err != nil && wrong > 0 {
			t.Errorf("shape %d: %.0f%% is wrong, %v", i, 100*wrong, err)
		}
	}
	if rim := must(shapes[0].welded()); len(rim) != 1 || len(rim[0]) != 8 {
		t.Errorf("two squares that overlap become %v", rim)
	}
}

func TestFlatFacesArePacked(t *testing.T) {
	s := set("words: a", strings.Repeat("ABCDEF ", 13)+"GH????")
	var perPage []int
	for _, page := range pdfPages(must(New(s, Options{Edge: 2 * inch, Flat: true}).PDF())) {
		perPage = append(perPage, countSized(page, 2*inch, 2*inch))
	}
	if want := []int{15, 15, 15, 15, 15, 5, 0}; !slices.Equal(perPage, want) {
		t.Errorf("the pages have %v faces, want %v", perPage, want)
	}
}

func TestRightToLeft(t *testing.T) {
	for typed, want := range map[string]string{
		"Block 12": "Block 12", "אב גד": "דג בא", "אב 12 (גד)": "(דג) 12 בא", "For אב!": "For בא!", "": "",
		"Blocks for דני 5": "Blocks for 5 ינד", "Cubes: חנוכה 2026 שמח": "Cubes: חמש 2026 הכונח",
		"A אב 1.5% b 2": "A 1.5% בא b 2", "A ٣ عب 5%": "A 5 بع ٣%",
	} {
		if got := asSeen(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	labels := New(set("phrases: אב ג", "א ב ג"), Options{}).cheatSheet()[1].labels
	slices.SortStableFunc(labels, func(a, b label) int { return int(a.at.x - b.at.x) })
	var seen string
	for _, l := range labels {
		seen += l.text
	}
	if seen != "ג2ב1א0" {
		t.Errorf("from the left, the cheat sheet has %q", seen)
	}
}

func TestFontsSayWhatIsWrong(t *testing.T) {
	unaligned := bytes.Clone(gomono.TTF)
	unaligned[23]++ // the last byte of the first table's offset
	for want, content := range map[string][]byte{
		"web font": []byte("wOF2 and more"), "does not start as one": []byte("a shopping list, not a font"),
		"not aligned": unaligned,
	} {
		if _, err := ParseFont("f", content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if list := New(set("words: ΐ", "ΐ"), Options{}).cutList(); list != "1 × ΐ" {
		t.Errorf("for want of a capital, %v is cut", list)
	}
	s := set("title: 🎄\nwords: a", "A")
	if !bytes.Contains(must(New(s, Options{}).PDF()), []byte("/Title (\xfe\xff\xd8\x3c\xdf\x84)")) {
		t.Error("an emoji garbles the title")
	}
}

package craft

import (
	"bytes"
	"compress/zlib"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/blocksat/blocksat/puzzle"
)

const hostileTitle = `</title><script>alert("&")</script>) Tj`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func set(rules, blocks string) Set {
	p := must(puzzle.Parse(rules))
	return Set{Puzzle: p, Layout: must(puzzle.ParseLayout(blocks, p))}
}

type parsedSVG struct {
	Width   string `xml:"width,attr"`
	Height  string `xml:"height,attr"`
	ViewBox string `xml:"viewBox,attr"`
	Title   string `xml:"title"`
	Groups  []struct {
		ID    string   `xml:"id,attr"`
		Texts []string `xml:"text"`
		Paths []struct {
			Letter string `xml:"data-letter,attr"`
			Data   string `xml:"d,attr"`
		} `xml:"path"`
	} `xml:"g"`
}

func parseSVG(t *testing.T, file []byte) (svg parsedSVG) {
	t.Helper()
	if err := xml.Unmarshal(file, &svg); err != nil {
		t.Fatal(err)
	}
	return svg
}

// extent measures the points that a pattern finds, apart from the code that drew them.
func extent(pattern, data string, unit float64) box {
	var xs, ys []float64
	for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(data, -1) {
		xs = append(xs, unit*must(strconv.ParseFloat(found[1], 64)))
		ys = append(ys, unit*must(strconv.ParseFloat(found[2], 64)))
	}
	return box{slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys)}
}

// cutExtent is in millimetres, for a program that takes 72 units as an inch.
func cutExtent(data string) box { return extent(`([-\d.]+),([-\d.]+)[MLCZ]`, data, inch/72) }

func cutSVG(d *Drawing) [][]byte { return must(d.Cut(false)).Files }

// pdfPages returns, for each page, the extent in millimetres of each closed path.
func pdfPages(file []byte) (pages [][]box) {
	for _, stream := range bytes.Split(file, []byte(">>\nstream\n"))[1:] {
		reader, err := zlib.NewReader(bytes.NewReader(stream))
		if err != nil {
			continue
		}
		content := string(must(io.ReadAll(reader)))
		if !strings.Contains(content, " Tj") {
			continue
		}
		var boxes []box
		for _, drawn := range regexp.MustCompile(`(?m)^[Sf]$`).Split(content, -1) {
			if strings.HasSuffix(drawn, "h\n") {
				boxes = append(boxes, extent(`(?m)([-\d.]+) ([-\d.]+) [mlc]$`, drawn, inch/72))
			}
		}
		pages = append(pages, boxes)
	}
	return pages
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.03 }

func countSized(boxes []box, width, height float64) (n int) {
	for _, b := range boxes {
		if near(b.width(), width) && near(b.height(), height) {
			n++
		}
	}
	return n
}

func TestPDFIsAtTrueSize(t *testing.T) {
	for _, c := range []struct {
		opts          Options
		mediaBox      string
		width, height float64 // of what is cut out
		perPage       []int
	}{
		{Options{}, "595.28 841.89", 75, 105, []int{2, 0}},
		{Options{Edge: 2 * inch, Paper: usLetter}, "612.00 792.00", 6 * inch, 8*inch + largestTab, []int{1, 1, 0}},
		{Options{Edge: 3 * inch, Paper: usLetter}, "612.00 792.00", 3 * inch, 3 * inch, []int{6, 5, 0}},
	} {
		file := must(New(set("words: he", "HABCDF EGIJK?"), c.opts).PDF())
		var perPage []int
		for _, page := range pdfPages(file) {
			perPage = append(perPage, countSized(page, c.width, c.height))
		}
		if !slices.Equal(perPage, c.perPage) || !bytes.Contains(file, []byte("/MediaBox [0 0 "+c.mediaBox+"]")) {
			t.Errorf("%+v: the pages have %v figures of the right size, want %v", c.opts, perPage, c.perPage)
		}
	}
}

func TestPDFIsTheSameEveryTime(t *testing.T) {
	d := New(set("words: he", "HA EB"), Options{})
	if first := must(d.PDF()); !bytes.Equal(first, must(d.PDF())) || !bytes.Contains(first, []byte("D:19700101")) {
		t.Error("two runs differ")
	}
}

func TestLettersFitTheirFacesAndMatchTheCutFile(t *testing.T) {
	const edge = 3 * inch
	for _, font := range []*Font{nil, must(ParseFont("mono", gomono.TTF))} {
		d := New(set("words: w", "WÉJQÅ[Sch]"), Options{Edge: edge, Font: font})
		page := pdfPages(must(d.PDF()))[0]
		cut := parseSVG(t, cutSVG(d)[0]).Groups[0].Paths
		if len(page) != 12 || len(cut) != 6 {
			t.Fatalf("%d shapes on the page, and %d to cut", len(page), len(cut))
		}
		for i, outline := range cut {
			letter, face, piece := page[2*i], page[2*i+1], cutExtent(outline.Data)
			margin := min(letter.left-face.left, face.right-letter.right,
				letter.top-face.top, face.bottom-letter.bottom)
			if margin < 0.079*edge || letter.height() < 0.25*edge {
				t.Errorf("%s is %.1f mm high, with a margin of %.1f", outline.Letter, letter.height(), margin)
			}
			if !near(letter.width(), piece.width()) || !near(letter.height(), piece.height()) {
				t.Errorf("%s is %+v in print, but %+v to cut", outline.Letter, letter, piece)
			}
		}
	}
}

func TestCutFile(t *testing.T) {
	const edge = 2 * inch
	s := set("words: he", strings.Repeat("EHTLÉW ", 9))
	files := cutSVG(New(s, Options{Edge: edge, Mat: Size{12 * inch, 6 * inch}, Numbers: []int{1}}))
	another := cutSVG(New(set("words: e", "E"), Options{Edge: edge}))
	alone := cutExtent(parseSVG(t, another[0]).Groups[0].Paths[0].Data)
	var groups []string
	for _, file := range files {
		svg := parseSVG(t, file)
		var pieces []box
		for _, g := range svg.Groups {
			groups = append(groups, fmt.Sprint(g.ID, ":", len(g.Paths)+len(g.Texts)))
			for _, p := range g.Paths {
				b := cutExtent(p.Data)
				if strings.Count(p.Data, "M") != strings.Count(p.Data, "Z") {
					t.Errorf("%s is not closed", p.Letter)
				}
				if b.right > 11.5*inch || b.bottom > 5.5*inch {
					t.Errorf("%s is off the mat: %+v", p.Letter, b)
				}
				if p.Letter != "É" && !near(b.height(), alone.height()) {
					t.Errorf("%s is %.2f mm high, and the E of another set %.2f", p.Letter, b.height(), alone.height())
				}
				for _, other := range pieces {
					sameLine := b.top < other.bottom && other.top < b.bottom
					if sameLine && (b.left < other.right+2.9 || !near(b.top, other.top)) {
						t.Errorf("%+v touches %+v, or is off its line", b, other)
					}
				}
				pieces = append(pieces, b)
			}
		}
	}
	const want = "block-1:6 block-2:6 block-3:6 block-4:6 block-5:6 block-6:6 block-7:6 block-8:6 block-9:6"
	if got := strings.Join(groups, " "); got != want || len(files) < 2 || alone.height() < edge/2 {
		t.Errorf("%d mats hold %s, at a height of %.1f", len(files), got, alone.height())
	}
}

func TestABlockLargerThanAMatGoesOnSeveral(t *testing.T) {
	files := cutSVG(New(set("words: w", "WWW M"), Options{Edge: 100, Mat: Size{115, 115}}))
	if len(files) != 4 {
		t.Errorf("got %d mats", len(files))
	}
}

func TestLargeLettersShareMats(t *testing.T) {
	for blocks, want := range map[string]int{"ABCD EFGH IJKL MNOP QRST UVWX": 4, "ÅSA QUI BEN MAX EVA": 3} {
		mats := cutSVG(New(set("words: a", blocks), Options{Edge: 7 * inch}))
		letters := 0
		for _, mat := range mats {
			letters += bytes.Count(mat, []byte("<path"))
			if ink := cutExtent(string(mat)); ink.right > 11.5*inch || ink.bottom > 10.5*inch {
				t.Errorf("%s: letters span %v", blocks, ink)
			}
		}
		if len(mats) != want || letters != len([]rune(strings.ReplaceAll(blocks, " ", ""))) {
			t.Errorf("%s: %d letters take %d mats", blocks, letters, len(mats))
		}
	}
}

func TestCutList(t *testing.T) {
	for _, c := range []struct {
		rules, blocks, owned string
		keepCase             bool
		want                 string
	}{
		{"words: Eve Ed", "EV ED E?", "", false, "1 × D, 3 × E, 1 × V"},
		{"words: Eve Ed", "EV ED E?", "", true, "1 × d, 3 × E, 1 × v"},
		{"words: Eve Ed", "EV ED E?", "E? ED", false, "1 × E, 1 × V"},
		{"turn: d p\nturn: m w\nwords: Pam", "P A M", "", false, "1 × A, 1 × d, 1 × M"},
		{"turn: f j\nwords: Fa", "F A", "", false, "1 × A, 1 × f"},
		{"words: a", "A (star), [#] &", "", false, "1 × #, 1 × &, 1 × A, 1 × (star)"},
		{"words: a", "A N/U [Qu]6/9", "", false, "1 × 6, 1 × A, 1 × n, 1 × Qu"},
	} {
		s := set(c.rules, c.blocks)
		if c.owned != "" {
			s.Owned = set(c.rules, c.owned).Layout
		}
		if got := New(s, Options{KeepCase: c.keepCase}).cutList(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestPictures(t *testing.T) {
	s := set("words: a", "A")
	s.Layout = puzzle.Layout{{{"(HEART)"}, {"(WALRUS)"}}}
	d := New(s, Options{})
	cut := parseSVG(t, cutSVG(d)[0]).Groups[0].Paths
	page := parseSVG(t, must(d.SVG())[0]).Groups[0]
	notes := strings.ToLower(strings.Join(d.Notes(), "\n"))
	if len(cut) != 1 || d.cutList() != "1 × (heart)" || !slices.Contains(page.Texts, "walrus") ||
		!strings.Contains(notes, "walrus") || strings.Contains(notes, "heart") {
		t.Errorf("%d outlines, the labels %q, and the notes %q", len(cut), page.Texts, notes)
	}
}

func TestEveryPictureCanBeCut(t *testing.T) {
	for paragraph := range strings.SplitSeq(pictures, "\n\n") {
		names, steps, _ := strings.Cut(paragraph, "\n")
		for word := range strings.FieldsSeq(steps) {
			if !regexp.MustCompile(`^([MLC]?-?[\d.]+,-?[\d.]+|Z)$`).MatchString(word) {
				t.Errorf("%s has %q", names, word)
			}
		}
		for name := range strings.FieldsSeq(names) {
			rim, err := picture(puzzle.Letter(name)).fitted(20).welded()
			b := rim.bounds()
			if err != nil || len(rim) != strings.Count(steps, "M") || !near(max(b.width(), b.height()), 20) {
				t.Errorf("%s has %d outlines in %+v, %v", name, len(rim), b, err)
			}
		}
	}
}

func TestALetterThatTheFontLacks(t *testing.T) {
	s := set("words: 日A", "日 A")
	d := New(s, Options{})
	_, pdfErr := d.PDF()
	_, cutErr := d.Cut(false)
	_, svgErr := New(s, Options{Font: must(ParseFont("mono", gomono.TTF))}).SVG()
	for _, err := range []error{pdfErr, cutErr, svgErr} {
		if err == nil || !strings.HasSuffix(err.Error(), "has no outline for 日") || puzzle.RemedyOf(err) != "font" {
			t.Errorf("got %v", err)
		}
	}
	if texts := parseSVG(t, must(d.SVG())[0]).Groups[0].Texts; !slices.Contains(texts, "日") {
		t.Errorf("the browser is not left to draw it: %q", texts)
	}
	if _, err := ParseFont("notes.txt", gomono.TTF[:500]); err == nil {
		t.Error("half a font is accepted")
	}
}

func TestSVGPages(t *testing.T) {
	s := set("turn: d p\nwords: pan", "PBCEFG AHIJKL N?? MOQRST UVWXYZ 012345")
	s.Puzzle.Title = hostileTitle + "\x00"
	d := New(s, Options{Paper: usLetter, Numbers: []int{1}})
	pages := must(d.SVG())
	var all []string
	for _, page := range pages {
		svg := parseSVG(t, page)
		all = append(all, svg.Groups[0].Texts...)
		if svg.Width != "215.9mm" || svg.ViewBox != "0 0 215.9 279.4" {
			t.Errorf("the page is not measured in millimetres: %.200s", page)
		}
	}
	for _, want := range []string{hostileTitle + `\x00`, "turns to p", "p", "A", "Block 3, 3 faces", "Block 6"} {
		if !slices.Contains(all, want) || len(pages) != 2 {
			t.Errorf("%q is not on the %d pages", want, len(pages))
		}
	}
}

// Folding glues the outline's sides in pairs, and each pair needs exactly one tab.
func TestEachSeamHasOneTab(t *testing.T) {
	for _, seam := range [][2]int{{0, 7}, {1, 2}, {3, 6}, {4, 5}, {8, 11}, {9, 10}, {12, 13}} {
		if slices.Contains(cubeTabs, seam[0]) == slices.Contains(cubeTabs, seam[1]) {
			t.Errorf("sides %v", seam)
		}
	}
}

func TestSizes(t *testing.T) {
	for typed, want := range map[string]float64{
		"30": 30, "50mm": 50, "5 CM": 50, "2in": 50.8, `2"`: 50.8, "1 1/2 inches": 38.1, "3/4in": 19.05,
		"": 0, "in": 0, "0": 0, "-3": 0, "NaN": 0, "inf": 0, "1/0in": 0, "2ft": 0, "2,5cm": 0,
	} {
		if got, err := parseLength(typed); !near(got, want) || (err != nil) != (want == 0) {
			t.Errorf("%q: got %g, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]Size{
		"12x24in": {304.8, 609.6}, "12in X 30cm": {304.8, 300}, "300×200": {300, 200}, "12in": {}, "1x2x3": {},
	} {
		got, err := parseMat(typed)
		if !near(got.Width, want.Width) || !near(got.Height, want.Height) || (err != nil) != (want == Size{}) {
			t.Errorf("%q: got %g, %v", typed, got, err)
		}
	}
}

// Whatever sizes are accepted can be drawn, with every letter on a mat.
func FuzzSizes(f *testing.F) {
	f.Add("2in", "12x24in")
	f.Add("10", "23x23")
	f.Add("1 1/2in", "51mm×1e5")
	f.Fuzz(func(t *testing.T, size, mat string) {
		var opts Options
		var sizeErr, matErr error
		opts.Edge, sizeErr = parseLength(size)
		opts.Mat, matErr = parseMat(mat)
		if sizeErr != nil || matErr != nil || opts.CheckCut() != nil {
			return
		}
		d := New(set("words: w", "WÅJ Ç[Qu]"), opts)
		all := bytes.Join(cutSVG(d), nil)
		if _, err := d.SVG(); bytes.Count(all, []byte("<path")) != 5 || (err == nil) != (opts.CheckPages() == nil) {
			t.Errorf("%v, and the mats hold\n%s", err, all)
		}
	})
}

package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Craft is a layout to print, cut and fold.
type Craft struct {
	Puzzle    *puzzle.Puzzle
	Layout    puzzle.Layout
	Spellings []Spelled // the cheat sheet
	Omitted   int       // words left off the cheat sheet
	Paper     Paper
	Edge      float64 // of a face, in millimetres
}

// A Spelled is a word and the faces that show it.
type Spelled struct {
	Word     puzzle.Word
	Spelling puzzle.Spelling
}

// cells returns the spelling, with nil for each space of a phrase.
func (s Spelled) cells() (cells []*puzzle.Use) {
	parts, left := strings.Fields(string(s.Word)), 0
	for i, use := range s.Spelling {
		for left <= 0 && len(parts) > 0 {
			if i > 0 && left == 0 {
				cells = append(cells, nil)
			}
			parts, left = parts[1:], left+len(puzzle.Word(parts[0]).Letters())
		}
		cells, left = append(cells, &s.Spelling[i]), left-len(puzzle.Word(use.Letter).Letters())
	}
	return cells
}

// CheckEdge returns an error unless a cube's net with that edge fits on the paper.
func (p Paper) CheckEdge(edge float64) error {
	const smallest = 10
	largest := math.Floor(min(p.usableWidth()/3, (p.usableHeight()-largestTab)/4))
	if edge >= smallest && edge <= largest {
		return nil
	}
	return fmt.Errorf("a face is from %d to %g mm on this paper, not %g", smallest, largest, edge)
}

// MixesCase reports whether the faces will show both capitals and small letters.
func (c Craft) MixesCase() bool {
	shown := ""
	for _, l := range slices.Concat(slices.Concat(c.Layout...)...) {
		shown += text.First(c.Puzzle.Typed(l))
	}
	return shown != strings.ToUpper(shown) && shown != strings.ToLower(shown)
}

// Pages returns one SVG file for each page.
func (c Craft) Pages() [][]byte {
	typed := map[puzzle.Letter]string{}
	n := netMaker{c, min(largestTab, c.Edge/5), func(l puzzle.Letter) string {
		if typed[l] == "" {
			typed[l] = c.Puzzle.Typed(l)
		}
		return typed[l]
	}}
	var drawings []*drawing
	for b, block := range c.Layout {
		if len(block) == len(cubeNet) {
			drawings = append(drawings, n.cube(b))
		} else {
			drawings = append(drawings, n.strips(b)...)
		}
	}
	drawings = append(drawings, n.cheatSheet()...)
	return paginate(c.Paper, cmp.Or(c.Puzzle.Title, "Letter blocks"), drawings)
}

type netMaker struct {
	Craft
	tab   float64
	typed func(puzzle.Letter) string
}

const (
	largestTab = 7.0
	cut        = `fill="none" stroke="black" stroke-width="0.3" stroke-linejoin="round"`
	fold       = `fill="none" stroke="#555" stroke-width="0.2" stroke-dasharray="1.2 1"`
)

// A point is measured in faces.
type point struct{ x, y float64 }

// A side runs clockwise from a point of an outline to the next.
type side struct {
	from point
	tab  bool
}

// The net is a cross. Of each two sides that meet when it is folded, one has a tab.
var (
	cubeNet     = []point{{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}, {1, 3}}
	cubeOutline = []side{
		{point{1, 0}, false}, {point{2, 0}, false}, {point{2, 1}, true}, {point{3, 1}, false}, {point{3, 2}, true},
		{point{2, 2}, false}, {point{2, 3}, true}, {point{2, 4}, true}, {point{1, 4}, true}, {point{1, 3}, false},
		{point{1, 2}, true}, {point{0, 2}, false}, {point{0, 1}, true}, {point{1, 1}, false},
	}
	cubeFolds = [][2]point{{{1, 1}, {2, 1}}, {{1, 2}, {2, 2}}, {{1, 3}, {2, 3}}, {{1, 1}, {1, 2}}, {{2, 1}, {2, 2}}}
)

func (n netMaker) cube(b int) *drawing {
	d := &drawing{width: 3 * n.Edge, height: 4*n.Edge + n.tab}
	n.outline(d, cubeOutline, cubeFolds)
	for i, corner := range cubeNet {
		n.face(d, corner, b, n.Layout[b][i])
	}
	name := fmt.Sprint("Block ", b)
	d.label(0, 2, fit(name, n.Edge, 3.5), "start", bold, name)
	return d
}

// strips draws a block that is no cube as a band to wrap round it, in pieces if it is long.
func (n netMaker) strips(b int) (pieces []*drawing) {
	const caption = 5.0
	perPiece := int((n.Paper.usableWidth() - n.tab) / n.Edge)
	for faces := range slices.Chunk(n.Layout[b], perPiece) {
		length, top := float64(len(faces)), caption/n.Edge
		d := &drawing{width: max(length*n.Edge+n.tab, 40), height: n.Edge + caption}
		var folds [][2]point
		for i, face := range faces {
			if n.face(d, point{float64(i), top}, b, face); i > 0 {
				folds = append(folds, [2]point{{float64(i), top}, {float64(i), top + 1}})
			}
		}
		n.outline(d, []side{{point{0, top}, false}, {point{length, top}, true}, {point{length, top + 1}, false}, {point{0, top + 1}, false}}, folds)
		name := fmt.Sprintf("Block %d, %s", b, text.Count(len(n.Layout[b]), "face"))
		if len(pieces) > 0 {
			name = fmt.Sprintf("Block %d, continued", b)
		}
		d.label(0, 2, 3.5, "start", bold, name)
		pieces = append(pieces, d)
	}
	return pieces
}

func (n netMaker) outline(d *drawing, sides []side, folds [][2]point) {
	at := func(p point) string { return fmt.Sprintf("%.2f,%.2f", p.x*n.Edge, p.y*n.Edge) }
	var corners []string
	for i, s := range sides {
		corners = append(corners, at(s.from))
		if !s.tab {
			continue
		}
		to, depth := sides[(i+1)%len(sides)].from, n.tab/n.Edge
		dx, dy := (to.x-s.from.x)*depth, (to.y-s.from.y)*depth
		tips := []string{at(point{s.from.x + dx + dy, s.from.y + dy - dx}), at(point{to.x - dx + dy, to.y - dy - dx})}
		d.add(`<polygon points="%s %s %s" fill="#ddd"/>`, at(s.from), strings.Join(tips, " "), at(to))
		corners, folds = append(corners, tips...), append(slices.Clip(folds), [2]point{s.from, to})
	}
	for _, f := range folds {
		d.add(`<path d="M%s L%s" %s/>`, at(f[0]), at(f[1]), fold)
	}
	d.add(`<polygon points="%s" %s/>`, strings.Join(corners, " "), cut)
}

func (n netMaker) face(d *drawing, corner point, b int, face puzzle.Face) {
	x, y, edge := corner.x*n.Edge, corner.y*n.Edge, n.Edge
	d.label(x+0.06*edge, y+0.1*edge, 0.11*edge, "start", faint, fmt.Sprint(b))
	if len(face) == 0 {
		return
	}
	shown := n.typed(face[0])
	d.label(x+edge/2, y+0.47*edge, fit(shown, 0.85*edge, 0.58*edge), "middle", bold, shown)
	if len(face) > 1 {
		var others []string
		for _, l := range face[1:] {
			others = append(others, n.typed(l))
		}
		note := "turns to " + strings.Join(others, " ")
		d.label(x+edge/2, y+0.91*edge, fit(note, edge, 0.11*edge), "middle", `fill="#b00020"`, note)
	}
}

const (
	cellWidth  = 5.5
	cellHeight = 9.0
)

func (n netMaker) cheatSheet() []*drawing {
	if len(n.Spellings) == 0 {
		return nil
	}
	title := "Cheat sheet: under each letter, the block that shows it"
	if n.Omitted > 0 {
		title += fmt.Sprintf(" (%d more words are left out)", n.Omitted)
	}
	heading := &drawing{width: n.Paper.usableWidth(), height: 3, ownRow: true}
	heading.label(0, 2, 3.5, "start", bold, title)
	drawings := []*drawing{heading}
	for _, spelled := range n.Spellings {
		spelling := spelled.cells()
		width := min(cellWidth, n.Paper.usableWidth()/float64(len(spelling)))
		d := &drawing{width: width * float64(len(spelling)), height: cellHeight}
		for i, use := range spelling {
			x := width * float64(i)
			d.add(`<rect x="%.2f" width="%.2f" height="%g" fill="none" stroke="#999" stroke-width="0.2"/>`, x, width, cellWidth)
			if use == nil {
				continue
			}
			letter := n.typed(use.Letter)
			d.label(x+width/2, cellWidth/2, fit(letter, 0.9*width, 3.8), "middle", bold, letter)
			d.label(x+width/2, cellWidth+2, min(2.8, 0.7*width), "middle", faint, fmt.Sprint(use.Block))
		}
		drawings = append(drawings, d)
	}
	return drawings
}

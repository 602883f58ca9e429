package craft

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/text"
)

// A colour is 0xRRGGBB.
type colour int

const (
	black     colour = 0x000000
	darkGrey  colour = 0x666666
	grey      colour = 0xaaaaaa
	lightGrey colour = 0xdddddd
	red       colour = 0xb00020
)

// A pen draws a line of its width, or fills if that is 0.
type pen struct {
	colour colour
	width  float64
	dashes []float64 // the lengths of a dash and a gap, if any
}

var (
	cutLine  = pen{colour: black, width: 0.3}
	foldLine = pen{colour: darkGrey, width: 0.2, dashes: []float64{1.2, 1}}
	thinLine = pen{colour: grey, width: 0.2}
)

func filled(c colour) pen { return pen{colour: c} }

type shape struct {
	path path
	pen  pen
}

// A label is live text in the built-in font, or one like it.
type label struct {
	text    string
	at      point // on its centre line
	size    float64
	centred bool
	colour  colour
	room    float64 // the width that it shrinks to, if set
}

func (l label) baseline() float64 {
	const halfCapital = 0.36
	return l.at.y + halfCapital*l.size
}

// A figure is shapes and labels, measured from its own top left corner.
type figure struct {
	Size
	shapes    []shape
	labels    []label
	isHeading bool
	abuts     bool // it needs no gap after it, so that one cut serves two faces
}

func (f *figure) draw(p path, with pen) { f.shapes = append(f.shapes, shape{p, with}) }

func (f *figure) write(l label) {
	l.text = text.Printable(l.text)
	if l.room > 0 {
		l.size = min(l.size, l.room/builtIn().labelWidth(l.text))
	}
	f.labels = append(f.labels, l)
}

func (f *figure) include(part *figure, corner point) {
	for _, s := range part.shapes {
		f.draw(s.path.placed(1, corner), s.pen)
	}
	for _, l := range part.labels {
		l.at = l.at.plus(corner)
		f.labels = append(f.labels, l)
	}
}

const (
	pageMargin   = 12.0 // more than any desk printer needs
	headerHeight = 12.0
	rowGap       = 3.0
	columnGap    = 6.0
	headingSize  = 3.5
)

func (s Size) usable() Size {
	return Size{s.Width - 2*pageMargin, s.Height - 2*pageMargin - headerHeight}
}

func (d *Drawing) heading(words string) *figure {
	f := &figure{Size: Size{d.opts.Paper.usable().Width, headingSize + 2}, isHeading: true}
	f.write(label{text: words, at: point{0, headingSize}, size: headingSize, room: f.Width})
	return f
}

// A section starts on a new page, and has its advice at the top of each.
type section struct {
	advice  string
	figures []*figure
}

// A typesetter puts things in rows, like lines of type.
type typesetter struct {
	room      Size
	at        point   // the top left corner of the next thing
	rowHeight float64 // so far
}

// place returns the top left corner for a thing, which may be below the room, and leaves a gap after it.
func (t *typesetter) place(thing Size, gap point) point {
	if t.at.x > 0 && t.at.x+thing.Width > t.room.Width {
		t.at, t.rowHeight = point{0, t.at.y + t.rowHeight}, 0
	}
	corner := t.at
	t.at.x += thing.Width + gap.x
	t.rowHeight = max(t.rowHeight, thing.Height+gap.y)
	return corner
}

// paginate lays figures out in rows, on as many pages as they need.
func (d *Drawing) paginate(sections ...section) (pages []*figure) {
	var advice []string
	t := typesetter{room: d.opts.Paper.usable()}
	for _, s := range sections {
		for i, f := range s.figures {
			gap, needed := point{columnGap, rowGap}, f.Height
			if f.abuts {
				gap = point{}
			}
			if f.isHeading && i+1 < len(s.figures) {
				needed += rowGap + s.figures[i+1].Height
			}
			corner := t.place(f.Size, gap)
			if i == 0 || corner.y+needed > t.room.Height {
				pages, advice = append(pages, &figure{Size: d.opts.Paper}), append(advice, s.advice)
				t = typesetter{room: t.room}
				corner = t.place(f.Size, gap)
			}
			pages[len(pages)-1].include(f, corner.plus(point{pageMargin, pageMargin + headerHeight}))
		}
	}
	for i, page := range pages {
		page.addHeader(d.set.title(), fmt.Sprintf("Page %d of %d. %s", i+1, len(pages), advice[i]))
	}
	return pages
}

// addHeader writes the title, and a rule by which to tell that the page was printed at its true size.
func (f *figure) addHeader(title, advice string) {
	const rule, titleSize, smallPrint = 50.0, 5.5, 2.6
	const first, second = pageMargin + 2, pageMargin + 7.5
	left := f.Width - pageMargin - rule
	room := left - pageMargin - columnGap
	f.write(label{text: title, at: point{pageMargin, first}, size: titleSize, room: room})
	f.write(label{text: advice, at: point{pageMargin, second}, size: smallPrint, colour: darkGrey, room: room})
	f.draw(path{{{0, 0}, {0, 2}}, {{0, 2}, {rule, 2}}, {{rule, 2}, {rule, 0}}}.placed(1, point{left, first}), cutLine)
	f.write(label{
		text: "50 mm when printed at 100%", at: point{left + rule/2, second},
		size: smallPrint, centred: true, colour: darkGrey,
	})
}

package craft

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// faceMargin is the share of its edge that a face keeps clear on every side,
// since wooden blocks have rounded edges.
const faceMargin = 0.08

// Lettering is the case, outline, scale and baseline of a set's letters.
type lettering struct {
	font     *Font
	edge     float64
	cased    map[puzzle.Letter]string
	all      string                 // the cased letters, joined
	outlines map[puzzle.Letter]path // in ems; nil if the font lacks the letter
	scale    float64                // millimetres to the em
	middle   float64                // ems from the baseline up to the middle of a face
}

func newLettering(set Set, opts Options) *lettering {
	l := &lettering{
		font: cmp.Or(opts.Font, builtIn()), edge: opts.Edge,
		cased: map[puzzle.Letter]string{}, outlines: map[puzzle.Letter]path{},
	}
	faces := slices.Concat(set.Layout...)
	// A letter that turns on one face has the same case on the others.
	slices.SortStableFunc(faces, func(a, b puzzle.Face) int { return len(b) - len(a) })
	for _, face := range faces {
		for _, letter := range face {
			if _, done := l.cased[letter]; !done && !letter.IsPicture() {
				l.add(letter, chooseCase(set.Puzzle, face, letter, opts.KeepCase))
			}
		}
	}
	l.chooseScale(set)
	if opts.Scale > 0 {
		l.scale = opts.Scale * l.edge
	}
	return l
}

// add takes the small letter where the font has no capital, as for ΐ or in Georgian.
func (l *lettering) add(letter puzzle.Letter, cased string) {
	outline, err := l.font.load(cased)
	if small := norm.NFC.String(strings.ToLower(cased)); outline == nil && err == nil && l.font.outline(small) != nil {
		cased, outline = small, l.font.outline(small)
	}
	l.cased[letter], l.outlines[letter] = cased, outline
	l.all += cased
}

// chooseCase gives capitals, unless the face turns only in another case.
func chooseCase(p *puzzle.Puzzle, face puzzle.Face, l puzzle.Letter, keepCase bool) string {
	within := func(groups ...string) bool {
		return slices.ContainsFunc(groups, func(group string) bool {
			return !slices.ContainsFunc(face, func(l puzzle.Letter) bool { return !strings.Contains(group, string(l)) })
		})
	}
	turnsAsCapitals := within("MWE3", "NZ2", "CU", "HI1", "O0", "S5", "LV7", "AV")
	turnsAsSmall := within("BDPQG69", "NU", "AE", "HY")
	switch {
	case l == puzzle.Wild:
		return l.String()
	case keepCase && len(p.Words) > 0:
		return p.Typed(l)
	case len(face) == 1 || turnsAsCapitals:
		return strings.Trim(l.String(), "[]") // as in Qu
	case turnsAsSmall:
		return strings.ToLower(string(l))
	}
	return p.Typed(l)
}

// shown returns a letter as it is drawn, or a picture's name.
func (l *lettering) shown(letter puzzle.Letter) string {
	return cmp.Or(l.cased[letter], letter.String())
}

func hasSmall(s string) bool   { return s != strings.ToUpper(s) }
func hasCapital(s string) bool { return s != strings.ToLower(s) }

// smallAmongCapitals returns the small letters of a set that has capitals too, but for those that have no capital.
func (l *lettering) smallAmongCapitals() (small []string) {
	if !hasCapital(l.all) {
		return nil
	}
	for letter, shown := range l.cased {
		if hasSmall(text.First(shown)) && l.font.outline(string(letter)) != nil {
			small = append(small, shown)
		}
	}
	slices.Sort(small)
	return small
}

// chooseScale makes room for the whole Latin alphabet and its accents, whether
// or not the set has them, so that letters which are added later match.
func (l *lettering) chooseScale(set Set) {
	body, alphabet := "H", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789&ÅÇÉÑÖgp"
	if hasSmall(l.all) && !hasCapital(l.all) {
		// With the bowl of d in the middle, it turns into a p that stands on the baseline.
		body, alphabet = "x", "abcdefghijklmnopqrstuvwxyz0123456789&åçéñö"
	}
	const usualMiddle = 0.36 // half the height of a capital, in ems
	l.middle = usualMiddle
	if outline := l.font.outline(body); outline != nil {
		l.middle = -outline.bounds().centre().y
	}
	l.scale = l.edge
	for character := range text.Characters(alphabet) {
		l.scale = min(l.scale, l.largestScale(l.font.outline(character)))
	}
	// The letters that are painted already cannot shrink.
	sized := set.Owned
	if len(sized) == 0 {
		sized = set.Layout
	}
	for _, letter := range slices.Concat(slices.Concat(sized...)...) {
		if !letter.IsTile() {
			l.scale = min(l.scale, l.largestScale(l.outlines[letter]))
		}
	}
}

// largestScale returns the scale at which an outline reaches the margin of its face.
func (l *lettering) largestScale(outline path) float64 {
	if outline == nil {
		return l.edge
	}
	b := outline.bounds()
	reach := max(b.width()/2, -b.top-l.middle, b.bottom+l.middle)
	return (0.5 - faceMargin) * l.edge / reach
}

// onFace returns a letter's outline from the centre of its face, or nil if there is none.
func (l *lettering) onFace(letter puzzle.Letter) path {
	outline := l.outlines[letter]
	if outline == nil {
		const share = 0.62 // of the face: a little taller than a capital, to look as heavy
		return picture(letter).fitted(share * l.edge)
	}
	// A tile, or a letter that is added later, may be too large. It shrinks alone, and stays on the baseline.
	scale := min(l.scale, l.largestScale(outline))
	return outline.placed(scale, point{-outline.bounds().centre().x * scale, l.middle * l.scale})
}

// check returns an error that names the letters which the font cannot draw.
func (l *lettering) check(letters []puzzle.Letter) error {
	var lacking []string
	for _, letter := range letters {
		if letter.IsPicture() || l.onFace(letter) != nil {
			continue
		}
		if _, err := l.font.load(l.shown(letter)); err != nil {
			return puzzle.Remedy("font").Errorf("%s has %s, but %s", l.font.name, l.shown(letter), cause(err))
		}
		lacking = append(lacking, l.shown(letter))
	}
	if len(lacking) == 0 {
		return nil
	}
	slices.Sort(lacking)
	lacking = slices.Compact(lacking)
	const mostNamed = 12 // one line of a terminal
	if len(lacking) > mostNamed {
		lacking = append(lacking[:mostNamed-1], text.Count(len(lacking)-mostNamed+1, "other letter"))
	}
	return puzzle.Remedy("font").Errorf("%s has no outline for %s", l.font.name, text.Or(lacking))
}

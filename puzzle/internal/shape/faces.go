package shape

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Face is the letters that one side of a block can show, as they were typed. A blank has none.
type Face []string

// Wild stands for the face *, which no typed letter can be.
const Wild = "<any>"

// A group is a run of faces with no separator, or the groups that one kind of separator parts.
type group struct {
	typed    string
	faces    []Face
	members  []group
	by       int  // the index of the separator
	enclosed bool // in brackets
}

// Where two kinds of separator meet, the earlier of these parts blocks, and the later their faces.
var separators = []pattern{
	text.Pattern(`[ ,]*[;|][ ,;|]*`),
	text.Pattern(` +/ +`),
	text.Pattern(` *[,、،·•]* *\t\s*| *[,、،·•]+ +| +[,、،·•]+`),
	text.Pattern(` +[-‐‑–—−] +`),
	text.Pattern(` +`),
	text.Pattern(`[,、،·•]+`),
	text.Pattern(`[-‐‑–—−]`),
}

const (
	bySemicolon = 0
	bySpace     = 4
	byDash      = 6
)

// A lexer finds the faces of a line.
type lexer struct {
	Context
	newPictures bool // whether a name in small letters and round brackets is a picture even if it is not named
}

// mask hides what is inside brackets and quotes, where no separator counts.
func (l lexer) mask(s string) (string, error) {
	const deepest = 8 // no real array is so deep, and each level is read again
	masked, depth := []byte(s), 0
	for i := 0; i < len(s); {
		_, size := l.letter(s[i:])
		if _, quoted := cutQuoted(s[i:]); quoted > 0 && !startsWith(s[i+len(text.First(s[i:])):], " ") {
			size = quoted
		}
		hidden := size > 0 || depth > 0
		switch {
		case size > 0:
		case startsWith(s[i:], opening):
			depth++
		case startsWith(s[i:], closing):
			depth--
		}
		if depth < 0 || depth > deepest {
			return "", fmt.Errorf("the bracket at %s has no match", text.Quote(s[i:]))
		}
		for end := i + max(1, size); i < end; i++ {
			if hidden && (size > 0 || depth > 0) {
				masked[i] = 'x'
			}
		}
	}
	if depth > 0 {
		return "", errors.New("a bracket is not closed")
	}
	return string(masked), nil
}

func (l lexer) parse(s string) (g group, err error) {
	g.typed = strings.Trim(s, spaces+commas)
	masked, err := l.mask(g.typed)
	if err != nil {
		return g, err
	}
	if inner, size := cutQuoted(g.typed); size > 0 && size == len(g.typed) {
		if sign, n := text.Sign(inner); n > 0 && n == len(inner) && !strings.ContainsAny(sign, "?_*") {
			inner = "[" + sign + "]"
		}
		return l.parse(inner)
	}
	if startsWith(masked, opening) && strings.Trim(masked[1:], "x") == masked[len(masked)-1:] {
		g, err = l.parse(g.typed[1 : len(g.typed)-1])
		g.enclosed = len(g.faces) != 1 || len(g.faces[0]) < 2 // (6/9) is one face
		return g, err
	}
	for by, separator := range separators {
		gaps, start := separator().FindAllStringIndex(masked, -1), 0
		if gaps == nil {
			continue
		}
		for _, gap := range append(gaps, []int{len(masked), 0}) {
			if start == gap[0] {
				return g, notALetter(g.typed[max(0, start-1):], g.typed)
			}
			member, err := l.parse(g.typed[start:gap[0]])
			if err != nil {
				return g, err
			}
			g.members, g.by, start = append(g.members, member), by, gap[1]
		}
		return g, nil
	}
	g.faces, err = l.run(g.typed)
	return g, err
}

func notALetter(at, in string) error {
	return fmt.Errorf("%s in %s is not a letter; write a sign as [-], a tile as [Qu] and a picture as (heart)",
		text.Quote(text.First(at)), text.Quote(in))
}

// The 9 of "6(9)". A number after a letter is more likely copies.
var turned = text.Pattern(`(\d)\((\d)\)|(\pL)\((\pL)\)`)

// run reads faces that have no separator. An empty run is a blank.
func (l lexer) run(s string) (faces []Face, _ error) {
	if strings.Contains(s, "(") {
		s = turned().ReplaceAllString(s, "$1$3/$2$4")
	}
	for rest := s; rest != ""; {
		after, turns := strings.CutPrefix(rest, "/")
		face, size := l.letter(after)
		switch last := len(faces) - 1; {
		case size > 0 && !turns:
			faces = append(faces, face)
		case size > 0 && last >= 0 && isPainted(face) && isPainted(faces[last]):
			faces[last] = append(faces[last], face...)
		default:
			return nil, notALetter(rest, s)
		}
		rest = after[size:]
	}
	if faces == nil {
		return []Face{nil}, nil
	}
	return faces, nil
}

func isPainted(f Face) bool { return f != nil && f[0] != Wild }

// letter returns the face that s starts with and its size in s, or 0.
func (l lexer) letter(s string) (face Face, size int) {
	if inner, size := text.Bracketed(s); size > 0 {
		return Face{inner}, size
	}
	picture, size := text.Picture(s)
	if size > 0 && (l.isNamed(picture) || l.newPictures && text.HasSmallLetter(s[:size])) {
		return Face{picture}, size
	}
	switch sign, size := text.Sign(s); {
	case sign == "?" || sign == "_":
		return nil, size
	case sign == "*":
		return Face{Wild}, size
	case size > 0 && !strings.ContainsAny(sign, commas+opening+closing+`-/:"`):
		return Face{sign}, size
	case !text.IsLetter(s):
		return nil, 0
	}
	typed := text.First(s)
	for _, tile := range l.Named {
		if len(tile) > len(typed) && len(tile) <= len(s) && text.IsLetter(tile) && text.Fold(s[:len(tile)]) == tile {
			typed = s[:len(tile)]
		}
	}
	return Face{typed}, len(typed)
}

// runs returns the group's runs, in their order.
func (g group) runs() (runs []group) {
	if g.members == nil {
		return []group{g}
	}
	for _, m := range g.members {
		runs = append(runs, m.runs()...)
	}
	return runs
}

func (g group) isRun() bool { return g.members == nil && !g.enclosed }

func (g group) isFace() bool { return g.isRun() && len(g.faces) == 1 }

func (g group) isPicture() bool {
	return g.isFace() && isPainted(g.faces[0]) && len(g.faces[0][0]) > 1 && g.faces[0][0][0] == '('
}

// isFlat reports whether the group has at most one kind of separator, and no brackets inside.
func (g group) isFlat() bool { return all(g.members, group.isRun) }

func facesOf(runs []group) (faces []Face) {
	for _, run := range runs {
		faces = append(faces, run.faces...)
	}
	return faces
}

var tileInRun = text.Pattern(`^([\p{Lu}\d]*)(\p{Lu}\p{Ll})([\p{Lu}\d]*)$`)

// withTiles takes the Qu of "H I Qu", "Ch,Sh,Th" and "HIMNUQu" as one face.
func withTiles(runs []group) []group {
	runs = slices.Clone(runs)
	for i, run := range runs {
		m := tileInRun().FindStringSubmatch(run.typed)
		if m != nil && len(run.faces) == text.Length(run.typed) && (m[2] != run.typed || len(runs) > 1) {
			at := text.Length(m[1])
			runs[i].faces = slices.Replace(slices.Clone(run.faces), at, at+2, Face{m[2]})
		}
	}
	return runs
}

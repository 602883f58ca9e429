package shape

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Face is the letters that one side of a block can show, as they were typed. A blank has none.
type Face []string

// Wild stands for the face *, which no typed letter can be.
const Wild = "<any>"

// A run is faces with no separator between them.
type run struct {
	typed string
	faces []Face
	after int // the index of the separator before it
}

func (r run) isFace() bool { return len(r.faces) == 1 }

func (r run) isPicture() bool { return r.isFace() && strings.HasPrefix(r.typed, "(") }

// punctuation compiles a pattern in which Q is a quote, D a dash and C a comma.
func punctuation(expression string) pattern {
	return text.Pattern(strings.NewReplacer("Q", "["+text.Quotes+"]", "D", "["+text.Dashes+"]", "C", "[,、،·•]").
		Replace(expression))
}

var (
	// Where two kinds of separator meet, the earlier of these parts blocks, and the later their faces.
	separator = punctuation(`^(?:(Q?[ ,]*[)\]}][)\]} ,;]*[(\[{][(\[{ ,]*Q?)|(Q? *[;|] *Q?)|(Q *C?\s*Q)|( +/ +)|` +
		`( *C?\t *| *C +| +C)|( +D +)|( +)|(C)|(D))`)
	lineStart = punctuation(`^[\s,;|(\[{]*Q?`)
	lineEnd   = punctuation(`^Q?[\s,;|)\]}]*$`)
)

const (
	byBrackets = iota
	bySemicolon
	bySpace = 6
	byDash  = 8
)

// A lexer finds the faces of a line.
type lexer struct {
	Context
	newPictures bool // whether a name in small letters and round brackets is a picture even if it is not named
}

// The 9 of "6(9)". A number after a letter is more likely copies.
var turned = text.Pattern(`(\d)\((\d)\)|(\pL)\((\pL)\)`)

// lex returns a line's runs. Brackets and quotes stand round the whole, or round each of its parts.
func (l lexer) lex(line string) (runs []run, _ error) {
	rest := withoutStop(line)
	if strings.Contains(rest, "(") {
		rest = turned().ReplaceAllString(rest, "$1$3/$2$4")
	}
	start := lineStart().FindString(l.gap(rest))
	rest = rest[len(start):]
	for after := 0; rest != ""; {
		r := l.run(rest)
		r.after, rest = after, rest[len(r.typed):]
		runs = append(runs, r)
		m := separator().FindStringSubmatch(l.gap(rest))
		isClosed := strings.ContainsAny(start, opening) == strings.ContainsAny(rest, closing) &&
			strings.ContainsAny(start, text.Quotes) == strings.ContainsAny(rest, text.Quotes)
		switch isEnd := r.faces != nil && lineEnd().MatchString(rest); {
		case isEnd && isClosed:
			return runs, nil
		case isEnd:
			return nil, fmt.Errorf("a bracket or quote of %s has no match", text.Quote(line))
		case r.faces == nil || m == nil || m[0] == rest:
			return nil, notALetter(strings.TrimLeft(rest, " "), line)
		}
		after, rest = slices.Index(m[1:], m[0]), rest[len(m[0]):]
	}
	return runs, nil
}

// gap returns what s has before its first face.
func (l lexer) gap(s string) string {
	for i := range s {
		if _, size := l.letter(s[i:]); size > 0 {
			return s[:i]
		}
	}
	return s
}

func notALetter(at, in string) error {
	return fmt.Errorf("%s in %s is not a letter; write just the faces, with a sign as [-], a tile as [Qu] "+
		"and a picture as (heart)", text.Quote(text.First(at)), text.Quote(in))
}

// run reads the faces that s starts with.
func (l lexer) run(s string) (r run) {
	for {
		after, turns := strings.CutPrefix(s[len(r.typed):], "/")
		face, size := l.letter(after)
		switch last := len(r.faces) - 1; {
		case size > 0 && !turns:
			r.faces = append(r.faces, face)
		case size > 0 && last >= 0 && isPainted(face) && isPainted(r.faces[last]):
			r.faces[last] = append(r.faces[last], face...)
		default:
			return r
		}
		r.typed = s[:len(s)-len(after)+size]
	}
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
	case sign == "." && !l.isNamed(sign):
		return nil, 0
	case size > 0 && !strings.ContainsAny(sign, commas+opening+closing+text.Quotes+"-/:"):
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

// parts splits runs at their outer separator, and returns its index too.
func parts(runs []run) (found [][]run, outer int) {
	if len(runs) < 2 {
		return [][]run{runs}, byBrackets
	}
	outer = slices.MinFunc(runs[1:], func(a, b run) int { return a.after - b.after }).after
	for i, r := range runs {
		if i == 0 || r.after == outer {
			found = append(found, nil)
		}
		found[len(found)-1] = append(found[len(found)-1], r)
	}
	return found, outer
}

// isBlock reports whether runs can only be one block: one run, or faces with one kind of separator.
// A picture may stand beside a run.
func isBlock(runs []run) bool {
	found, outer := parts(runs)
	others := slices.DeleteFunc(withTiles(runs), run.isPicture)
	isFlat := len(found) == len(runs) && outer != byBrackets
	return len(runs) == 1 || isFlat && (len(others) < 2 || all(others, run.isFace))
}

func facesOf(runs []run) (faces []Face) {
	for _, r := range withTiles(runs) {
		faces = append(faces, r.faces...)
	}
	return faces
}

var tileInRun = text.Pattern(`^([\p{Lu}\d]*)(\p{Lu}\p{Ll})([\p{Lu}\d]*)$`)

// withTiles takes the Qu of "H I Qu", "Ch,Sh,Th" and "HIMNUQu" as one face.
func withTiles(runs []run) []run {
	runs = slices.Clone(runs)
	for i, r := range runs {
		m := tileInRun().FindStringSubmatch(r.typed)
		if m != nil && len(r.faces) == text.Length(r.typed) && (m[2] != r.typed || len(runs) > 1) {
			at := text.Length(m[1])
			runs[i].faces = slices.Replace(slices.Clone(r.faces), at, at+2, Face{m[2]})
		}
	}
	return runs
}

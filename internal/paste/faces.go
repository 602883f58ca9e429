package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A rank orders separators: where two kinds meet, the higher parts blocks and the lower their faces.
type rank int

const (
	touching rank = iota
	dash
	comma
	space
	spacedDash
	commaAndSpace
	spacedSlash
	semicolon
)

func rankOf(separator string) rank {
	spaced := strings.ContainsAny(separator, text.Spaces)
	hasComma, hasDash := strings.ContainsAny(separator, text.Commas), strings.ContainsAny(separator, text.Dashes)
	switch {
	case strings.ContainsAny(separator, ";|"):
		return semicolon
	case strings.Contains(separator, "/"):
		return spacedSlash
	case hasComma && spaced, strings.Contains(separator, "\t"):
		return commaAndSpace
	case hasDash && spaced:
		return spacedDash
	case spaced:
		return space
	case hasComma:
		return comma
	case hasDash:
		return dash
	}
	return touching
}

// A node is a run of faces with no separator, or a group of nodes in brackets or quotes.
type node struct {
	typed   string
	faces   []string // in the grammar: A, [Qu], 6/9, ?
	members []node
	before  rank
}

// A lexer finds the nodes of a line.
type lexer struct {
	named       []string
	newPictures bool // whether a name in small letters and round brackets is a picture even if it is not named
}

func (l lexer) lex(line string) ([]node, error) {
	if before, stopped := strings.CutSuffix(line, "."); stopped && !strings.HasSuffix(" "+before, " ") {
		line = before
	}
	nodes, rest, err := l.nodes(line, 0)
	if err == nil && rest != "" {
		err = fmt.Errorf("the bracket at %s was not opened", text.Quote(rest))
	}
	return nodes, err
}

const separators = text.Spaces + text.Commas + text.Dashes

// nodes reads up to a closing bracket or the end, and returns what is left.
func (l lexer) nodes(s string, depth int) (nodes []node, rest string, err error) {
	const deepest = 8 // no real array is so deep, and this recurses
	if depth > deepest {
		return nil, "", errors.New("too many brackets")
	}
	for {
		rest = strings.TrimLeft(s, separators)
		if after, slashed := strings.CutPrefix(rest, "/ "); slashed && len(nodes) > 0 {
			rest = strings.TrimLeft(after, separators)
		}
		if rest == "" || strings.ContainsAny(rest[:1], text.Closing) {
			return nodes, rest, nil
		}
		n := node{before: rankOf(s[:len(s)-len(rest)])}
		if s, err = l.node(&n, rest, depth); err != nil {
			return nil, "", err
		}
		n.typed = rest[:len(rest)-len(s)]
		// Quotes round one run, or brackets round a face that turns, make no group.
		if len(n.members) == 1 && n.members[0].faces != nil {
			only := n.members[0]
			turns := len(only.faces) == 1 && strings.Contains(only.typed, "/")
			if turns || !strings.ContainsAny(rest[:1], text.Opening) {
				n = node{typed: only.typed, faces: only.faces, before: n.before}
			}
		}
		if len(n.faces)+len(n.members) > 0 {
			nodes = append(nodes, n)
		}
	}
}

func (l lexer) node(n *node, s string, depth int) (rest string, err error) {
	if inner, size := text.CutQuoted(s); size > 0 && !strings.HasPrefix(inner, " ") {
		if sign, whole := text.Sign(inner); whole > 0 && whole == len(inner) && sign != "?" {
			inner = "[" + sign + "]"
		}
		if n.members, rest, err = l.nodes(inner, depth+1); rest != "" {
			err = fmt.Errorf("the bracket at %s was not opened", text.Quote(rest))
		}
		return s[size:], err
	}
	if _, size := l.face(s); size > 0 || !strings.ContainsAny(s[:1], text.Opening) {
		n.faces, rest, err = l.run(s)
		return rest, err
	}
	n.members, rest, err = l.nodes(s[1:], depth+1)
	if err == nil && rest == "" {
		return "", errors.New("a bracket is not closed")
	}
	return rest[min(1, len(rest)):], err
}

// The 9 of "6(9)". A number after a letter is more likely copies.
var turned = text.Pattern(`^(?:\d\((\d)\)|\pL\((\pL)\))`)

// run reads faces up to the next separator.
func (l lexer) run(s string) (faces []string, rest string, err error) {
	for rest = s; rest != ""; {
		after, turns := strings.CutPrefix(rest, "/")
		face, size := l.face(after)
		if strings.Contains(after[:min(len(after), 5)], "(") {
			if m := turned().FindStringSubmatch(after); m != nil {
				face, size = face+"/"+m[1]+m[2], len(m[0])
			}
		}
		switch {
		case size > 0 && !turns:
			faces = append(faces, face)
		case size > 0 && len(faces) > 0 && face != "?" && faces[len(faces)-1] != "?":
			faces[len(faces)-1] += "/" + face
		case len(faces) > 0 && strings.ContainsAny(text.First(rest), separators+text.Opening+text.Closing):
			return faces, rest, nil
		default:
			return nil, "", fmt.Errorf("%s in %s is not a letter", text.Quote(text.First(rest)), text.Quote(s))
		}
		rest = after[size:]
	}
	return faces, "", nil
}

// face returns the face that s starts with and its size in s, or 0.
func (l lexer) face(s string) (face string, size int) {
	if inner, size := text.Bracketed(s); size > 0 {
		if isSingle(inner) && text.IsLetter(inner) {
			return inner, size
		}
		return "[" + inner + "]", size
	}
	picture, size := text.Picture(s)
	if size > 0 && (slices.Contains(l.named, picture) || l.newPictures && text.HasSmallLetter(s[:size])) {
		return strings.ToLower(picture), size
	}
	switch sign, size := text.Sign(s); {
	case sign == "?" || sign == "_":
		return "?", size
	case sign == "*":
		return "*", size
	case size > 0 && !strings.ContainsAny(sign, separators+text.Opening+text.Closing+`/:"`):
		return "[" + sign + "]", size
	case !text.IsLetter(s):
		return "", 0
	}
	face = text.First(s)
	for _, tile := range l.named {
		if len(tile) > len(face) && len(tile) <= len(s) && text.IsLetter(tile) && text.Fold(s[:len(tile)]) == tile {
			face = s[:len(tile)]
		}
	}
	if isSingle(face) {
		return face, len(face)
	}
	return "[" + face + "]", len(face)
}

// A row is runs with one kind of separator between them.
type row []node

// rowsOf parts nodes by their highest separator, and then each part, until no part has another.
func rowsOf(nodes []node) (rows []row) {
	nodes = attachPictures(nodes)
	if len(nodes) == 1 && nodes[0].members != nil {
		return rowsOf(nodes[0].members)
	}
	highest, flat := touching, true
	for i, n := range nodes {
		if i > 0 {
			highest = max(highest, n.before)
		}
		flat = flat && n.members == nil && (i < 2 || n.before == nodes[1].before)
	}
	if flat && len(nodes) > 0 {
		return []row{nodes}
	}
	for start := 0; start < len(nodes); {
		end := start + 1
		for end < len(nodes) && nodes[end].before < highest {
			end++
		}
		rows, start = append(rows, rowsOf(nodes[start:end])...), end
	}
	return rows
}

func (n node) isPicture() bool { return len(n.faces) == 1 && n.faces[0][0] == '(' }

// attachPictures joins the picture of "CAT (moon)" to the run beside it, so that it never makes a block.
func attachPictures(nodes []node) (joined []node) {
	isRun := func(n node) bool { return len(n.faces) > 1 }
	for _, n := range nodes {
		last := len(joined) - 1
		followsRun := last >= 0 && n.isPicture() && isRun(joined[last])
		leadsRun := last == 0 && joined[0].isPicture() && isRun(n)
		if n.before == space && (followsRun || leadsRun) {
			joined[last].faces = slices.Concat(joined[last].faces, n.faces)
		} else {
			joined = append(joined, n)
		}
	}
	return joined
}

func (r row) faces() (faces []string) {
	for _, run := range r {
		faces = append(faces, run.faces...)
	}
	return faces
}

var capitalAndSmall = text.Pattern(`\p{Lu}\p{Ll}+`)

// withTiles takes the Qu of "H I Qu", "Ch,Sh,Th" and "HIMNUQu" as one face. A run such as "Ab" or "Cat"
// that stands alone may only have been typed on a phone.
func (r row) withTiles() row {
	r = slices.Clone(r)
	for i, run := range r {
		tile := capitalAndSmall().FindString(run.typed)
		at := strings.Index(run.typed, tile)
		isTile := text.Length(tile) == 2 && text.FirstNonLetter(run.typed) == "" &&
			len(run.faces) == text.Length(run.typed) && !text.HasSmallLetter(strings.Replace(run.typed, tile, "", 1))
		if isTile && (tile != run.typed || len(r) > 1) {
			n := text.Length(run.typed[:at])
			r[i].faces = slices.Concat(run.faces[:n], []string{"[" + tile + "]"}, run.faces[n+2:])
		}
	}
	return r
}

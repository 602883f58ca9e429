package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
)

// These find the runs of faces on a line, and the brackets and quotes round them.

// No real array is so deep, and the parser recurses.
const maxNesting = 8

// nodes reads up to a closing bracket or the end, and returns what is left.
func (p setParser) nodes(s string, depth int) (nodes []node, rest string, err error) {
	if depth > maxNesting {
		return nil, "", errors.New("too many brackets")
	}
	var next node
	for s != "" {
		c := text.First(s)
		inner, quoted := text.CutQuoted(s)
		afterRun := len(nodes) > 0 && !nodes[len(nodes)-1].isGroup
		// In "ABC / DEF" the slash is a comma, but in "5 6 / 9" it may not be.
		isSlash := c == "/" && next.afterSpace && afterRun && len(nodes[len(nodes)-1].faces) > 1
		switch {
		case strings.ContainsAny(c, text.Spaces):
			next.afterSpace, s = true, s[len(c):]
			continue
		case strings.ContainsAny(c, text.Commas+text.Dashes), isSlash:
			next.afterComma, s = true, s[len(c):]
			continue
		case strings.ContainsAny(c, text.Closing):
			return nodes, s, nil
		case quoted > 0:
			err = p.readQuoted(&next, inner, afterRun, depth)
			s = s[quoted:]
		case strings.ContainsAny(c, text.Opening) && bracketedLetter(s) == "" && !p.startsPicture(s, afterRun):
			s, err = p.readGroup(&next, s, afterRun, depth)
		default:
			next.faces, rest, err = p.run(s)
			next.typed, s = s[:len(s)-len(rest)], rest
		}
		if err != nil {
			return nil, "", err
		}
		if !next.isGroup || len(next.children) > 0 {
			nodes = append(nodes, next)
		}
		next = node{}
	}
	return nodes, "", nil
}

func (p setParser) readQuoted(n *node, inner string, afterRun bool, depth int) (err error) {
	if inner == "-" && p.inSet {
		inner = "[-]"
	}
	p.inCapitals = p.inCapitals || afterRun
	var rest string
	n.children, rest, err = p.nodes(inner, depth+1)
	if rest != "" {
		return fmt.Errorf("the bracket at %s was not opened", text.Quote(rest))
	}
	n.afterComma, n.isGroup = true, len(n.children) != 1 || n.children[0].isGroup
	if !n.isGroup {
		n.typed, n.faces = n.children[0].typed, n.children[0].faces
	}
	return err
}

func (p setParser) readGroup(n *node, s string, afterRun bool, depth int) (rest string, err error) {
	n.children, rest, err = p.nodes(s[1:], depth+1)
	if err != nil || rest == "" {
		return "", cmp.Or(err, errors.New("a bracket is not closed"))
	}
	n.isGroup, n.typed = true, s[:len(s)-len(rest)+1]
	only := n.children
	if afterRun && p.inSet && len(only) == 1 && len(only[0].faces) == 1 && len(only[0].faces[0]) > 1 {
		n.isGroup, n.faces = false, only[0].faces // "4 5 (6/9)"
	}
	return rest[1:], nil
}

// startsPicture tells the (moon) of "C A T (moon)" from the first block of "(cat) (dog)".
func (p setParser) startsPicture(s string, afterRun bool) bool {
	picture, size := cutPicture(s)
	switch {
	case size > 0 && slices.Contains(p.tiles, picture):
		return true
	case size == 0 || !p.inSet:
		return false
	}
	next := strings.TrimLeft(s[size:], text.Spaces+text.Commas)
	return afterRun || p.inCapitals && text.HasSmallLetter(s[:size]) ||
		text.IsLetter(next) || strings.HasPrefix(next, "/")
}

// bracketedLetter returns the Qu of a leading [Qu], or the sign of [#].
func bracketedLetter(s string) string {
	const longest = 256 // bytes, which bounds the search for a closing bracket
	if !strings.HasPrefix(s, "[") {
		return ""
	}
	inner, _, closed := strings.Cut(s[1:min(len(s), longest)], "]")
	if closed && (Letter(inner).isSign() || text.FirstNonLetter(inner) == "" && text.First(inner) != inner) {
		return inner
	}
	return ""
}

// turnedLetter returns the 9 of a "(9)" that follows a face. A number after a letter is more likely copies.
func turnedLetter(s string, faces Block) string {
	if len(faces) == 0 || len(faces[len(faces)-1]) == 0 || !strings.HasPrefix(s, "(") {
		return ""
	}
	c, before := text.First(s[1:]), string(faces[len(faces)-1][0])
	if !text.IsLetter(c) || !strings.HasPrefix(s[1+len(c):], ")") || text.IsNumber(c) && !text.IsNumber(before) {
		return ""
	}
	return c
}

// run reads faces up to the next separator.
func (p setParser) run(s string) (faces Block, rest string, err error) {
	const ends = text.Spaces + text.Commas + text.Dashes + text.Opening + text.Closing
	turns := false // whether a slash joins the next letter to the last face
	for rest = s; rest != ""; {
		typed, size := p.nextLetter(rest)
		if turned := turnedLetter(rest, faces); turned != "" && !turns {
			typed, size, turns = turned, len(turned)+len("()"), true
		}
		c := text.First(rest)
		switch {
		case typed != "" && turns:
			faces[len(faces)-1] = append(faces[len(faces)-1], p.letter(typed))
		case typed != "":
			faces = append(faces, Face{p.letter(typed)})
		case turns:
			return nil, "", notALetter("/", s)
		case c == "/" && len(faces) > 0 && len(faces[len(faces)-1]) > 0:
		case c == "?" || c == "_":
			faces = append(faces, nil)
		case len(faces) > 0 && strings.ContainsAny(c, ends):
			return faces, rest, nil
		default:
			return nil, "", notALetter(c, s)
		}
		turns, rest = c == "/", rest[max(size, len(c)):]
	}
	if turns {
		return nil, "", notALetter("/", s)
	}
	return faces, "", nil
}

// nextLetter returns the letter, tile, sign or picture that s starts with, and the bytes that it takes.
func (p setParser) nextLetter(s string) (typed string, size int) {
	symbol, size := cutPicture(s)
	switch inner := Letter(bracketedLetter(s)); {
	case inner.isSign():
		symbol, size = inner, len("[#]")
	case inner != "":
		return string(inner), len(inner) + len("[]")
	case Letter(text.First(s)).isSign() && s[0] != '-':
		symbol, size = Letter(s[:1]), 1
	}
	if size > 0 && (p.inSet || slices.Contains(p.tiles, symbol)) {
		return string(symbol), size
	}
	size = 0
	var ends []int
	var letters []Letter
	for c := range text.Characters(s) {
		if !text.IsLetter(c) || len(letters) == maxTile || len(letters) == 1 && len(p.tiles) == 0 {
			break
		}
		size += len(c)
		ends, letters = append(ends, size), append(letters, foldLetter(c))
	}
	if len(letters) == 0 {
		return "", 0
	}
	covered := 1
	tiles.Starting(letters, p.tiles, func(_ Letter, n int) { covered = max(covered, n) })
	return s[:ends[covered-1]], ends[covered-1]
}

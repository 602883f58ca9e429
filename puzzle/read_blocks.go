package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
)

// A setParser reads the many ways to write blocks on a line. It first finds
// runs of letters and the brackets round them, then decides if a run is a
// face or a block.
type setParser struct {
	tiles  []Letter
	letter func(typed string) Letter
}

func foldLetter(typed string) Letter { return Letter(text.Fold(typed)) }

// A setMode says what the context tells of a line.
type setMode int

const (
	blockLine    setMode = iota // one of several lines: a block, unless commas or brackets say otherwise
	onlyLine                    // spaces too may separate blocks
	spacedBlocks                // spaces do separate blocks
	oneBlock                    // a labelled line
	anyLetters                  // only the letters matter
)

// A node is a run of faces with no separator, or a bracketed group of nodes.
type node struct {
	typed      string
	faces      Block
	children   []node
	isGroup    bool
	afterSpace bool
	afterComma bool
}

const maxNesting = 8

func (p setParser) parse(s string, mode setMode) (Layout, error) {
	nodes, rest, err := p.nodes(strings.TrimSuffix(s, "."), 0)
	switch {
	case err != nil:
		return nil, err
	case rest != "":
		return nil, fmt.Errorf("the bracket at %s was not opened", text.Quote(rest))
	case mode == anyLetters:
		return p.interpret(nodes, mode)
	}
	if layout := spelledOut(nodes); layout != nil {
		return layout, nil
	}
	if mode != spacedBlocks {
		return p.interpret(nodes, mode)
	}
	var layout Layout
	for len(nodes) > 0 {
		n := 1
		for n < len(nodes) && !nodes[n].afterSpace {
			n++
		}
		blocks, err := p.interpret(nodes[:n], onlyLine)
		if err != nil {
			return nil, err
		}
		layout, nodes = append(layout, blocks...), nodes[n:]
	}
	return layout, nil
}

// spelledOut reads "A B C, D E F", where commas separate the blocks. It returns nil for any other form.
func spelledOut(nodes []node) (layout Layout) {
	for i, n := range nodes {
		if len(n.faces) != 1 {
			return nil
		}
		if i == 0 || n.afterComma {
			layout = append(layout, nil)
		}
		layout[len(layout)-1] = append(layout[len(layout)-1], n.faces[0])
	}
	if len(layout) < 2 || slices.ContainsFunc(layout, func(b Block) bool { return len(b) < 2 }) {
		return nil
	}
	return layout
}

// nodes reads up to a closing bracket or the end, and returns what is left.
func (p setParser) nodes(s string, depth int) (nodes []node, rest string, err error) {
	if depth > maxNesting {
		return nil, "", errors.New("too many brackets")
	}
	var next node
	for s != "" {
		c := text.First(s)
		inner, quoted := text.CutQuoted(s)
		switch {
		case strings.ContainsAny(c, text.Spaces):
			next.afterSpace, s = true, s[len(c):]
			continue
		case strings.ContainsAny(c, text.Commas+text.Dashes):
			next.afterComma, s = true, s[len(c):]
			continue
		case strings.ContainsAny(c, text.Closing):
			return nodes, s, nil
		case quoted > 0:
			if next.children, rest, err = p.nodes(inner, depth+1); rest != "" {
				err = fmt.Errorf("the bracket at %s was not opened", text.Quote(rest))
			}
			if next.isGroup = len(next.children) != 1 || next.children[0].isGroup; !next.isGroup {
				next.typed, next.faces = next.children[0].typed, next.children[0].faces
			}
			next.afterComma, s = true, s[quoted:]
		case strings.ContainsAny(c, text.Opening) && bracketedTile(s) == "":
			if next.children, s, err = p.nodes(s[1:], depth+1); err == nil && s == "" {
				err = errors.New("a bracket is not closed")
			}
			next.isGroup, s = true, s[min(1, len(s)):]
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

// bracketedTile returns the Qu of a leading [Qu].
func bracketedTile(s string) string {
	if !strings.HasPrefix(s, "[") {
		return ""
	}
	inner, _, closed := strings.Cut(s[1:min(len(s), 256)], "]")
	if !closed || text.FirstNonLetter(inner) != "" || text.First(inner) == inner {
		return ""
	}
	return inner
}

// run reads faces up to the next separator.
func (p setParser) run(s string) (faces Block, rest string, err error) {
	turns := false // whether a slash joins the next letter to the last face
	for rest = s; rest != ""; {
		typed, size := p.nextLetter(rest)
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
		case len(faces) > 0 && strings.ContainsAny(c, text.Spaces+text.Commas+text.Dashes+text.Opening+text.Closing):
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

// nextLetter returns the letter or tile that s starts with, and the bytes that it takes.
func (p setParser) nextLetter(s string) (typed string, size int) {
	if tile := bracketedTile(s); tile != "" {
		return tile, len(tile) + len("[]")
	}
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

func (p setParser) interpret(nodes []node, mode setMode) (Layout, error) {
	if !slices.ContainsFunc(nodes, func(n node) bool { return n.isGroup }) {
		return p.row(nodes, mode)
	}
	if mode != anyLetters && (mode != oneBlock || len(nodes) > 1) {
		mode = onlyLine
	}
	var layout Layout
	for _, n := range nodes {
		blocks := Layout{n.faces}
		if n.isGroup {
			var err error
			if blocks, err = p.interpret(n.children, mode); err != nil {
				return nil, err
			}
		}
		layout = append(layout, blocks...)
	}
	return layout, nil
}

// row decides if runs are the faces of one block, as in "H I Qu", or a block each, as in "BO, XK".
func (p setParser) row(runs []node, mode setMode) (Layout, error) {
	var separate Layout
	var long []node
	hasSingle := slices.ContainsFunc(runs, func(n node) bool { return len(n.faces) == 1 })
	for _, run := range runs {
		isTile := len(run.faces) == 2 && text.FirstNonLetter(run.typed) == "" &&
			styleOf(run.typed) == mixedCase && styleOf(text.First(run.typed)) == upperCase
		if hasSingle && isTile {
			run.faces = Block{{p.letter(run.typed)}}
		}
		if len(run.faces) > 1 {
			long = append(long, run)
		}
		separate = append(separate, run.faces)
	}
	switch {
	case len(runs) == 0:
		return nil, nil
	case len(runs) == 1, len(long) == 0, mode == anyLetters:
		return Layout{slices.Concat(separate...)}, nil
	case mode == onlyLine && len(long) > 1, mode != oneBlock && !hasSingle && runs[1].afterComma:
		return separate, nil
	case hasSingle:
		return nil, fmt.Errorf("cannot tell if %s is a tile, several faces or a label; write a tile as [Qu], and end a label with a colon", text.Quote(long[0].typed))
	}
	return nil, fmt.Errorf("cannot tell if %s and %s are one block or two; write one block a line", text.Quote(runs[0].typed), text.Quote(runs[1].typed))
}

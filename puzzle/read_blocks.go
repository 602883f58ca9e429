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

// A setParser reads the many ways to write blocks on a line. It first finds
// runs of letters and the brackets round them, then decides if a run is a
// face or a block.
type setParser struct {
	tiles  []Letter
	letter func(typed string) Letter
	// A set may have any sign or picture; a puzzle's keys, only those among the tiles.
	inSet bool
	// Whether the blocks are in capitals, so that (moon) is a picture even on a line of its own.
	inCapitals bool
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
	if err := p.checkBrackets(nodes); err != nil {
		return nil, err
	}
	if p.inSet {
		nodes = attachPictures(nodes)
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

// checkBrackets refuses brackets among a block's faces that are neither a picture nor a turn.
func (p setParser) checkBrackets(nodes []node) error {
	bracketed := slices.IndexFunc(nodes, func(n node) bool { return n.isGroup && n.typed != "" })
	if !p.inSet || bracketed < 0 || !slices.ContainsFunc(nodes, func(n node) bool { return !n.isGroup }) {
		return nil
	}
	return fmt.Errorf("cannot tell if %s is copies, a face or a block; write each block on a line of its own, "+
		"a face that turns as 6/9, a tile as [Qu] and a picture as (heart)", text.Quote(nodes[bracketed].typed))
}

// size is the number of a run's faces that tell if it is a face or a block.
func (n node) size() (size int) {
	for i := range n.faces {
		if !n.faces[i:].startsWithPicture() {
			size++
		}
	}
	return size
}

// attachPictures joins each picture to the run beside it, so that it never makes a block.
func attachPictures(nodes []node) (joined []node) {
	for _, n := range nodes {
		last := len(joined) - 1
		if last >= 0 && !n.isGroup && !joined[last].isGroup && (n.size() == 0 || last == 0 && joined[0].size() == 0) {
			joined[last].faces = append(joined[last].faces, n.faces...)
		} else {
			joined = append(joined, n)
		}
	}
	return joined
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
	return afterRun || p.inCapitals && text.HasSmallLetter(s[:size]) || text.IsLetter(next) || strings.HasPrefix(next, "/")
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
			blocks, err = p.interpret(attachPictures(n.children), mode)
			if err := cmp.Or(p.checkBrackets(n.children), err); err != nil {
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
	hasSingle := slices.ContainsFunc(runs, func(n node) bool { return n.size() == 1 })
	for _, run := range runs {
		isTile := run.size() == 2 && !run.faces.startsWithPicture() && text.FirstNonLetter(run.typed) == "" &&
			styleOf(run.typed) == mixedCase && styleOf(text.First(run.typed)) == upperCase
		if hasSingle && isTile {
			run.faces = append(Block{{p.letter(run.typed)}}, run.faces[2:]...)
		}
		if run.size() > 1 {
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
		return nil, fmt.Errorf("cannot tell if %s is a tile, several faces or a label; "+
			"write a tile as [Qu], and end a label with a colon", text.Quote(long[0].typed))
	}
	return nil, fmt.Errorf("cannot tell if %s and %s are one block or two; write one block a line",
		text.Quote(runs[0].typed), text.Quote(runs[1].typed))
}

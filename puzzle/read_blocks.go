package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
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
	isBare := func(n node) bool { return !n.isGroup && (len(n.faces) > 1 || bracketedLetter(n.typed) == "") }
	if !p.inSet || bracketed < 0 || !slices.ContainsFunc(nodes, isBare) {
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

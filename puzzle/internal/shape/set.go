package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxBlocks is the most blocks of a set.
const MaxBlocks = 1024

// An array of the most blocks, each with many faces, is shorter than this.
const mostLineBytes = 1 << 18

// A Block is one of a set.
type Block struct {
	At     text.Place
	Number string // of its label, if that has one
	Faces  []Face
}

// Set reads the lines of a set file that are no rules. The outer separator parts the blocks, and the inner their faces.
func (c Context) Set(lines []text.Line) ([]Block, error) {
	l, in := lexer{c, true}, Of(lines)
	if v, valid, _ := readJSON(in, in.head()); valid {
		return l.jsonBlocks(v)
	}
	found, err := l.blockLines(lines)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	if blocks, err := l.tableBlocks(found); blocks != nil || err != nil {
		return blocks, err
	}
	if found, err = l.cutLabels(found); err != nil {
		return nil, err
	}
	var blocks []Block
	for _, line := range found {
		more, err := l.lineBlocks(line, found)
		if err != nil {
			return nil, err
		}
		for _, faces := range more {
			blocks = append(blocks, Block{line.Place, line.number, faces})
		}
	}
	return blocks, nil
}

// lineBlocks reads one of a set's lines.
func (l lexer) lineBlocks(line blockLine, lines []blockLine) (blocks [][]Face, _ error) {
	const longestTile = 3
	runs, err := l.lex(conjunction().ReplaceAllString(line.Text, ", "))
	if err != nil {
		return nil, line.Errorf("%w", err)
	} else if runs == nil {
		return [][]Face{nil}, nil
	}
	if err := l.checkLine(runs, line, lines); err != nil {
		return nil, err
	}
	found, outer := parts(runs)
	for _, part := range found {
		blocks = append(blocks, facesOf(part))
	}
	isOnly, isFlat := len(lines) == 1 && !line.labelled, len(found) == len(runs)
	isEven := all(blocks, func(faces []Face) bool { return len(faces) == len(blocks[0]) })
	isGrid := !isWorded(line.Text) && isOneLength(wordsOf([]text.Line{line.Line, lines[len(lines)-1].Line}))
	switch {
	case isBlock(runs) && (!isOnly || len(runs) == 1 || outer == byDash):
		return [][]Face{facesOf(runs)}, nil
	case line.labelled || !all(found, isBlock):
	case outer == byBrackets, !isFlat && (isEven || outer == bySemicolon):
		return blocks, nil
	case isFlat && isOnly && all(withTiles(runs), run.isFace) && (outer != bySpace || !all(runs, run.isFace)):
		return nil, doubt(line.Line, "if %s is one block or several; for one, put Block: before it")
	case isFlat && isOnly && (all(runs, run.isFace) || !slices.ContainsFunc(runs, run.isPicture)),
		isFlat && isEven && len(blocks[0]) > longestTile && isGrid:
		return blocks, nil
	}
	return nil, doubt(line.Line, "how %s parts into blocks and faces; give each block a line, "+
		"with no points, copies or remarks, and write a tile as [Qu]")
}

var (
	slashedLetters = text.Pattern(`^[\pL\pN](/[\pL\pN])+$`)
	allInBrackets  = text.Pattern(`^(\[\p{Lu}{2,}\]|\(\p{Ll}+\)|[ ,])+$`)
)

// checkLine asks about slashes, brackets and words that may be read in two ways. What blocksat writes has none.
func (l lexer) checkLine(runs []run, line blockLine, lines []blockLine) error {
	const mostTurns = 4 // b, d, p and q
	isSlashed := func(b blockLine) bool { return strings.Contains(b.Text, "/") && slashedLetters().MatchString(b.Text) }
	isInBrackets := func(b blockLine) bool { return !b.labelled && allInBrackets().MatchString(b.Text) }
	isWorded := func(b blockLine) bool { return isWorded(b.Text) }
	isBareRun := !line.labelled && len(runs) == 1 && !runs[0].isFace()
	switch {
	case isSlashed(line) && (len(runs[0].faces[0]) > mostTurns || all(lines, isSlashed)),
		isBareRun && len(lines) == 1 && strings.Contains(line.Text, "/"):
		return doubt(line.Line, "if the / of %s separates; put spaces between faces, or a lone face in brackets: (6/9)")
	case all(lines, isInBrackets) && !l.isNamed(text.Fold(runs[0].faces[0][0])):
		return doubt(partOf(line.Line, runs[0].typed), "if %s is a block or one face; give each block a label")
	case isBareRun && text.IsWord(line.Text) && isWorded(line) && !all(lines, isWorded):
		return doubt(line.Line, "if %s is a block", comment(line.Line, "a title"))
	}
	return nil
}
